import numpy as np
import pytest

from holdem_desktop.analysis.equity import equity
from holdem_desktop.analysis.hand_order import BEST_FIRST
from holdem_desktop.analysis.holdings import weights_text
from holdem_desktop.analysis.ranges import KIND_INDEX, KIND_NAMES, RangeError, any_two, parse_range


def test_a_range_past_the_limit_is_refused():
    with pytest.raises(RangeError, match="at most 20,000"):
        parse_range("AA, " * 6000)


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        ("QQ:0.25", "QQ:0.25"),
        ("AhKh: 1", "AhKh"),
        ("A♥ K♥ : .5, 10s 10d:0.10", "AhKh:0.5, TsTd:0.1"),
        ("JJ+:10%", "AA-JJ:0.1"),
        ("QQ+, KK:0.5, AA:0", "KK:0.5, QQ"),
        ("[50]AA,KK[/50]", "AA-KK:0.5"),
        ("22,[10] AKs [/10],[100.0]A10o[/100]", "22, AKs:0.1, ATo"),
        ("[50]AA:0.5, [Ks Kh][/50]", "AA:0.25, KsKh:0.5"),
        ("[As Kd]", "AsKd"),
        ("[AsKd][ Qh, Jh ]:0.5", "AsKd, QhJh:0.5"),
        ("76s+", "76s"),
        ("KTs+", "KQs-KTs"),
        ("0.1%", "AA"),
        ("1 %:0.5", "AA-KK:0.5"),
        ("100%", "random"),
        ("random:0.5", "random:0.5"),
    ],
)
def test_how_a_range_is_read(text, read_as):
    assert weights_text(parse_range(text)) == read_as


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((f"QQ:{bad}", "from 0 to 1,") for bad in ("", "25", "-1", "x", "nan", "1e999", "1:1")),
        ("QQ:101%", "from 0 to 1,"),
        ("QQ:0,25", "'0,25' with a point"),
        ("22,5%", "'22,5%' with a point"),
        ("QQ:0", "every weight"),
        (":0.5", "two cards"),
        ("[150]AA[/150]", "from 0 to 100"),
        ("[-5]AA[/-5]", "from 0 to 100"),
        ("[55]AA", "a start and an end"),
        ("AA[/50]", "a start and an end"),
        ("[50]AA[/25]", "a start and an end"),
        ("[50][25]AA[/25][/50]", "a start and an end"),
        ("[AsKd", "cannot read"),
        ("[]", "empty"),
        *((share, "above 0 and at most 100") for share in ("0%", "101%", "%", "-5%")),
    ],
)
def test_a_bad_weight_or_share_is_refused_with_its_cause(text, cause):
    with pytest.raises(RangeError, match=cause):
        parse_range(text)


@pytest.mark.parametrize("seed", range(5))
def test_a_range_that_is_written_out_reads_back_the_same(seed):
    rng = np.random.default_rng(seed)
    weights = rng.choice([0, 0.25, 1, 1], 169)[KIND_INDEX]
    weights[rng.choice(1326, 20)] = 0.00001
    assert np.array_equal(parse_range(weights_text(weights)), weights)


def test_a_larger_share_adds_hands_and_is_near_its_size():
    shares = np.array([parse_range(f"{share}%") for share in range(1, 101)])
    assert (np.diff(shares, axis=0) >= 0).all()
    assert shares.mean(axis=1) == pytest.approx(np.arange(1, 101) / 100, abs=6 / 1326)


def test_the_best_hands_are_those_with_most_equity_against_three_random_ones():
    assert sorted(BEST_FIRST) == KIND_NAMES.tolist()
    rng, rivals = np.random.default_rng(0), [any_two()] * 3
    shares = [
        equity([parse_range(kind), *rivals], trials=60_000, rng=rng).shares[0]
        for kind in BEST_FIRST
    ]
    assert (shares - np.minimum.accumulate(shares)).max() < 0.01
