import numpy as np
import pytest

from holdem_desktop.analysis.ranges import any_two, parse_range
from holdem_desktop.engine.cards import DECK, parse_cards
from holdem_desktop.kernel.equity import Matchup
from tests.kernel import twin

pytestmark = pytest.mark.usefixtures("variant")

MANY = 10**9


def ranges_of(hands):
    return [parse_range(hand) for hand in hands.split()]


def sampled(matchup, trials, seed=0):
    return matchup.play_random_deals(trials, np.random.default_rng(seed))


@pytest.mark.parametrize("uneven", [False, True])
@pytest.mark.parametrize(
    ("hands", "board", "dead"),
    [
        ("AhKh QsQd 7c8c", "Qh9h6c", "2h3h4h5d"),
        ("AKs QQ+ AsQs,JJ", "Ks9h6s2d", "Kh"),
        ("random AsKh", "Ks9h6s2d2c", "2h2sKd"),
        ("AA,KK AK KK,AKs", "Th9h8c2d2c", ""),
        ("2s2h 3s3h 4s4h 5s5h 6s6h 7s7h 8s8h 9s9h TsTh JJ", "AcKcQc", ""),
        # So few cards are left that the twin can deal them in every way.
        ("AsAh KK", "", " ".join(map(str, DECK[:38]))),
        ("random AKs,QQ random", "2s3h4d5c", " ".join(map(str, DECK[:43]))),
    ],
    ids=lambda text: text[:20],
)
def test_exact_and_sampled_equity_agree_with_the_twin(hands, board, dead, uneven):
    board = parse_cards(board)
    dead = [card for card in parse_cards(dead) if card not in board]
    weights = np.random.default_rng(1).random((10, 1326)) ** (3 * uneven)
    live = ~np.isin(twin.PAIRS, dead).any(axis=1)
    ranges = [each * weights[seat] for seat, each in enumerate(ranges_of(hands))]
    shares, showdowns = twin.equity([each * live for each in ranges], board, dead)
    matchup = Matchup(ranges, board, dead)
    exact, sample = matchup.play_every_deal(), sampled(matchup, 300_001)
    assert (exact.showdowns, sample.showdowns) == (showdowns, 300_001)
    assert exact.shares == pytest.approx(shares)
    assert sample.shares == pytest.approx(shares, abs=0.004)


def test_a_seed_repeats_and_another_does_not():
    matchup = Matchup(ranges_of("AsKs 22+ random"), ())
    first, again, other = (sampled(matchup, 3000, seed).shares for seed in (1, 1, 2))
    assert first == again != other


def test_small_samples_are_unbiased_and_their_deals_independent():
    matchup = Matchup(ranges_of("AsKs QhQd"), ())
    share = matchup.play_every_deal().shares[0]
    samples = [sampled(matchup, 200, seed).shares[0] for seed in range(2000)]
    assert np.mean(samples) == pytest.approx(share, abs=0.003)
    assert np.std(samples) == pytest.approx((share * (1 - share) / 200) ** 0.5, rel=0.06)


def test_the_last_cards_of_the_deck_can_be_dealt():
    won = sampled(Matchup([any_two()] * 10, (), DECK[:27]), 50_000)
    assert won.shares == pytest.approx([0.1] * 10, abs=0.006)


def test_counting_deals_stops_at_either_limit():
    matchup = Matchup(ranges_of("AA AK"), ())
    assert matchup.count_deals(48, 96) == 48
    assert matchup.count_deals(47, MANY) is matchup.count_deals(MANY, 95) is None


@pytest.mark.parametrize(
    ("hands", "dead"), [("AA AA AA", ""), ("AsKs AsQs", ""), ("AsKs random", "As")]
)
def test_hands_that_cannot_be_dealt_give_no_showdown(hands, dead):
    matchup = Matchup(ranges_of(hands), (), parse_cards(dead))
    assert matchup.count_deals(MANY, MANY) == 0
    assert matchup.play_every_deal().showdowns == sampled(matchup, 10).showdowns == 0


def test_only_the_proportions_of_weights_matter():
    ranges, board = np.array(ranges_of("AK,22 QQ+")), parse_cards("Ks9h6s2d")
    shares = [Matchup(ranges * n, board).play_every_deal().shares for n in (1, 1e300, 1e-300)]
    assert shares[0] == shares[1] == shares[2]


@pytest.mark.parametrize(
    ("ranges", "board", "dead", "cause"),
    [
        (np.ones((11, 1326)), (), (), "1 to 10 ranges"),
        (np.ones((0, 1326)), (), (), "1 to 10 ranges"),
        (np.ones((2, 1325)), (), (), "1 to 10 ranges"),
        (np.ones(1326), (), (), "dimensions"),
        (-np.ones((2, 1326)), (), (), "not negative"),
        (np.full((2, 1326), np.nan), (), (), "finite"),
        (np.ones((2, 1326)), range(6), (), "five board cards"),
        (np.ones((2, 1326)), (), range(44), "enough live cards"),
        (np.ones((2, 1326)), (0, 1, 52), (), "0 to 51"),
        (np.ones((2, 1326)), (0, 1, 2), (2,), "twice"),
    ],
)
def test_bad_arguments_never_reach_c(ranges, board, dead, cause):
    with pytest.raises(ValueError, match=cause):
        Matchup(ranges, board, dead)
