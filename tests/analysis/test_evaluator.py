from collections import Counter
from itertools import chain, combinations

import numpy as np
import pytest

from holdem_desktop.analysis.evaluator import Boards, card_sets, strengths
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.ranking import Category, best_hand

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


def rank_cards(cards):
    """Rank each row of five, six or seven cards."""
    return Boards(card_sets(cards[:, 2:]), cards.shape[1] - 2).rank(card_sets(cards[:, :2]))


def test_all_five_card_hands():
    hands = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.int64).reshape(-1, 5)
    ranks, first, counts = np.unique(rank_cards(hands), return_index=True, return_counts=True)
    assert (len(hands), ranks.tolist()) == (2_598_960, list(range(1, 7_463)))
    total, distinct = Counter(), Counter()
    for rank, index, count in zip(ranks, first, counts, strict=True):
        strength = best_hand([DECK[card] for card in hands[index]]).strength
        assert strength == strengths()[rank - 1]
        total[strength.category] += count
        distinct[strength.category] += 1
    assert {category: (total[category], distinct[category]) for category in Category} == COUNTS


@pytest.mark.parametrize("size", [6, 7])
@pytest.mark.parametrize("deck", [range(52), range(24), range(0, 52, 2)], ids=str)
def test_more_cards_rank_as_their_best_five(size, deck):
    rng = np.random.default_rng(size)
    hands = rng.permuted(np.tile(list(deck), (40_000, 1)), axis=1)[:, :size]
    fives = [rank_cards(hands[:, list(five)]) for five in combinations(range(size), 5)]
    ranks = rank_cards(hands)
    assert np.array_equal(ranks, np.max(fives, axis=0))
    for hand, rank in zip(hands[:1500], ranks, strict=False):
        assert best_hand([DECK[card] for card in hand]).strength == strengths()[rank - 1]
