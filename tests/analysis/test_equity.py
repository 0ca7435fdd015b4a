from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

from holdem_desktop.analysis.draws import name_draws
from holdem_desktop.analysis.equity import EquityError, equity
from holdem_desktop.analysis.ranges import HOLDINGS, KINDS, RangeError, parse_range
from holdem_desktop.engine.cards import DECK, CardError, parse_cards
from holdem_desktop.engine.ranking import best_hand


def run(hands, board="", **how):
    ranges = [parse_range(hand) for hand in hands.split()]
    return equity(ranges, parse_cards(board), rng=np.random.default_rng(1), **how)


def brute_force(ranges, board):
    won, count = np.zeros(len(ranges)), 0
    for deal in product(*(np.flatnonzero(each) for each in ranges)):
        pockets = [HOLDINGS[holding] for holding in deal]
        used = sum(pockets, board)
        if len(set(used)) < len(used):
            continue
        weight = np.prod([each[holding] for each, holding in zip(ranges, deal, strict=True)])
        for rest in combinations([card for card in DECK if card not in used], 5 - len(board)):
            hands = [best_hand(board + rest + pocket).strength for pocket in pockets]
            winners = np.array([hand == max(hands) for hand in hands])
            won += weight * winners / winners.sum()
            count += 1
    return won / won.sum(), count


def test_aces_against_kings():
    result = run("AhAs KdKc")
    assert (result.exact, result.trials) == (True, 1_712_304)
    assert result.shares == pytest.approx((0.812555, 0.187445), abs=5e-7)


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        ("AhKh QsQd 7c8c", "Qh9h6c"),
        ("AKs QQ+ AsQs,JJ", "Ks9h6s2d"),
        ("random AsKh", "Ks9h6s2d2c"),
        ("AsKd AhKc", "2c3d4h"),
    ],
)
def test_exact_and_sampled_equity_agree_with_brute_force(hands, board):
    shares, count = brute_force([parse_range(hand) for hand in hands.split()], parse_cards(board))
    exact, sampled = run(hands, board), run(hands, board, trials=200_000)
    assert (exact.exact, exact.trials, sampled.exact, sampled.trials) == (
        True,
        count,
        False,
        200_000,
    )
    assert exact.shares == pytest.approx(shares)
    assert sampled.shares == pytest.approx(shares, abs=0.004)


def test_weights_count():
    ranges = [parse_range("AA") + 0.2 * parse_range("72s,KK"), parse_range("QQ,AKs")]
    board = parse_cards("Qs8h3d2c")
    shares, _ = brute_force(ranges, board)
    assert equity(ranges, board).shares == pytest.approx(shares)
    sampled = equity(ranges, board, trials=200_000, rng=np.random.default_rng(0))
    assert sampled.shares == pytest.approx(shares, abs=0.004)


def test_no_seat_is_favoured_among_ten_random_hands():
    assert run("random " * 10, trials=200_000).shares == pytest.approx([0.1] * 10, abs=0.003)


def test_ranges_that_crowd_each_other_are_still_sampled():
    assert run("QQ+ " * 5, trials=5000).shares == pytest.approx([0.2] * 5, abs=0.03)


@pytest.mark.parametrize("trials", [None, 10])
@pytest.mark.parametrize(
    ("hands", "board", "reason"),
    [
        ("AsKs AsQd", "", "As appears twice"),
        ("AsKs QdQc", "As2c3d", "As appears twice"),
        ("AsKs", "", "give 2 to 10 hands"),
        ("AsKs QdQc", "2c3d", "three, four or five cards"),
        ("AA AA AA", "", "from one deck"),
        ("AA KsKd", "AsAhAd", "every holding of hand 1"),
    ],
)
def test_impossible_deals_are_refused(hands, board, reason, trials):
    with pytest.raises((EquityError, CardError), match=reason):
        run(hands, board, trials=trials)


def test_the_1326_holdings_are_169_kinds():
    kinds = Counter(KINDS.tolist())
    assert Counter(kinds.values()) == {6: 13, 4: 78, 12: 78}


@pytest.mark.parametrize(
    ("text", "kinds", "count"),
    [
        ("QQ+,AKs,A5s-A2s", "QQ KK AA AKs A5s A4s A3s A2s", 38),
        ("qq+ aks, a2s - a5s", "QQ KK AA AKs A5s A4s A3s A2s", 38),
        ("KA", "AKs AKo", 16),
        ("KJo+", "KJo KQo", 24),
        ("66-88", "66 77 88", 18),
        ("T9s-76s", "T9s 98s 87s 76s", 16),
        ("1010, A10s", "TT ATs", 10),
        ("A♠ K♦", "AKo", 1),
        ("As,Kd", "AKo", 1),
        ("AsKs, QhQd, AKs", "AKs QQ", 5),
    ],
)
def test_range_notation(text, kinds, count):
    weights = parse_range(text)
    assert (set(KINDS[weights > 0]), weights.sum()) == (set(kinds.split()), count)


@pytest.mark.parametrize("text", ["", "As", "AsKsQs", "AsAs", "AAs", "A5s-K2s", "A5s-A2o", "xyz"])
def test_bad_ranges_are_refused(text):
    with pytest.raises((RangeError, CardError)):
        parse_range(text)


@pytest.mark.parametrize(
    ("pocket", "board", "draws"),
    [
        ("AhJh", "Kh9h4c", ["nut flush draw"]),
        ("Kh3h", "Ah9h4c", ["nut flush draw"]),
        ("QhJh", "Kh9h4c", ["flush draw", "inside straight draw"]),
        ("8s9d", "ThJc2c", ["straight draw"]),
        ("2s2d", "8h9hThJh", []),
        ("AhJh", "Kh9h4c2c3d", []),
        ("AhJh", "Kh9h4h", []),
    ],
)
def test_draws(pocket, board, draws):
    assert name_draws(parse_cards(pocket), parse_cards(board)) == draws
