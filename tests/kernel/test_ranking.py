from collections import Counter
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest

from holdem_desktop.analysis.ranges import HOLDING_CARDS, HOLDINGS
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.kernel.ranking import holding_percentiles, rank_holdings
from tests.kernel import twin

pytestmark = pytest.mark.usefixtures("variant")

COUNTS = {
    # Hands, and distinct ranks among them.
    Category.STRAIGHT_FLUSH: (40, 10),
    Category.FOUR_OF_A_KIND: (624, 156),
    Category.FULL_HOUSE: (3_744, 156),
    Category.FLUSH: (5_108, 1_277),
    Category.STRAIGHT: (10_200, 10),
    Category.THREE_OF_A_KIND: (54_912, 858),
    Category.TWO_PAIR: (123_552, 858),
    Category.PAIR: (1_098_240, 2_860),
    Category.HIGH_CARD: (1_302_540, 1_277),
}


def test_all_five_card_hands():
    flops = np.array(list(combinations(range(52), 3)))
    # Each hand once: its two highest cards are the pocket.
    rows, columns = np.nonzero(flops[:, 2:] < HOLDING_CARDS[:, 0])
    ranks = rank_holdings(flops)[rows, columns]
    ranks, first, counts = np.unique(ranks, return_index=True, return_counts=True)
    assert (len(rows), ranks.tolist()) == (2_598_960, list(range(1, 7_463)))
    hands = ([DECK[card] for card in (*flops[rows[n]], *HOLDINGS[columns[n]])] for n in first)
    strengths = [best_hand(hand).strength for hand in hands]
    assert strengths == sorted(set(strengths))
    total, distinct = Counter(), Counter()
    for strength, count in zip(strengths, counts, strict=True):
        total[strength.category] += count
        distinct[strength.category] += 1
    assert {category: (total[category], distinct[category]) for category in Category} == COUNTS


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("deck", [range(52), range(12), range(1, 52, 2), range(0, 52, 4)], ids=str)
def test_every_holding_ranks_as_its_best_five(size, deck):
    boards = np.random.default_rng(size).permuted(np.tile(deck, (30, 1)), axis=1)[:, :size]
    assert np.array_equal(rank_holdings(boards), [twin.rank_holdings(board) for board in boards])


def test_a_river_of_any_ranks_in_any_order():
    every = [r for r in combinations_with_replacement(range(13), 5) if len(set(r)) > 1]
    rng = np.random.default_rng(0)
    boards = rng.permuted(np.array(every) * 4 + np.arange(5) % 4, axis=1)
    ranks = rank_holdings(boards)
    for _ in range(8):
        held = (rng.random(ranks.shape) * (ranks > 0)).argmax(axis=1)
        expected = twin.rank_cards(np.column_stack([boards, HOLDING_CARDS[held]]))
        assert np.array_equal(ranks[np.arange(len(boards)), held], expected)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_a_percentile_is_the_share_of_holdings_beaten_or_tied(size):
    boards = np.array([[48, 44, 40, 1, 2], [0, 5, 10, 23, 51]])[:, :size]
    for board, shares in zip(boards, holding_percentiles(boards), strict=True):
        ranks = twin.rank_holdings(board)
        assert shares == pytest.approx((ranks[:, None] >= ranks[ranks > 0]).mean(axis=1))


def test_no_boards_give_no_rows():
    assert rank_holdings(np.zeros((0, 5), int)).shape == (0, 1326)


@pytest.mark.parametrize(
    ("boards", "cause"),
    [
        ([0, 1, 2], "shape"),
        ([[0, 1]], "shape"),
        ([[0, 1, 2, 3, 4, 5]], "shape"),
        ([[0.0, 1.0, 2.0]], "integers"),
        ([[0, 1, 52]], "0 to 51"),
        ([[0, 1, 258]], "0 to 51"),
        ([[-1, 1, 2]], "0 to 51"),
        ([[0, 1, 2], [7, 1, 7]], "twice"),
    ],
)
@pytest.mark.parametrize("function", [rank_holdings, holding_percentiles])
def test_bad_boards_never_reach_c(function, boards, cause):
    with pytest.raises(ValueError, match=cause):
        function(boards)
