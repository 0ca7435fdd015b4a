"""The kernel's sums again, slowly and by other means, to check it against."""

from functools import cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np

from holdem_desktop.engine.ranking import flush_strength, unsuited_strength

PAIRS = np.array(list(combinations(range(52), 2)))
_DIGITS = 13 ** np.arange(5)


@cache
def five_card_ranks():
    """By whether five cards are of one suit, and their sorted ranks as a number in base 13."""
    strengths = {}
    for ranks in combinations_with_replacement(range(2, 15), 5):
        number = (np.array(ranks) - 2) @ _DIGITS
        if len(set(ranks)) > 1:
            strengths[0, number] = unsuited_strength(ranks)
        if len(set(ranks)) == 5:
            strengths[1, number] = flush_strength(ranks)
    table = np.zeros((2, 13**5), np.uint16)
    for rank, place in enumerate(sorted(strengths, key=strengths.get), start=1):
        table[place] = rank
    return table


def rank_cards(cards):
    """The best five of each row, found by trying every five."""
    fives = np.sort(cards)[..., list(combinations(range(cards.shape[-1]), 5))]
    suited = (fives % 4 == fives[..., :1] % 4).all(axis=-1)
    return five_card_ranks()[suited.astype(int), fives // 4 @ _DIGITS].max(axis=-1)


def rank_holdings(board):
    ranks = rank_cards(np.column_stack([np.tile(board, (len(PAIRS), 1)), PAIRS]))
    return np.where(np.isin(PAIRS, board).any(axis=1), 0, ranks)


def equity(ranges, board, dead=()):
    """Each seat's share over every deal, and the number of showdowns."""
    won, count = np.zeros(len(ranges)), 0
    for deal in product(*map(np.flatnonzero, ranges)):
        used = [*board, *dead, *PAIRS[list(deal)].ravel()]
        if len(set(used)) < len(used):
            continue
        rests = combinations(sorted(set(range(52)) - set(used)), 5 - len(board))
        boards = [(*board, *rest) for rest in rests]
        ranks = rank_cards(np.array([[(*b, *PAIRS[held]) for held in deal] for b in boards]))
        best = ranks == ranks.max(axis=1, keepdims=True)
        weight = np.prod([each[held] for each, held in zip(ranges, deal, strict=True)])
        won += weight * (best / best.sum(axis=1, keepdims=True)).sum(axis=0)
        count += len(boards)
    return won / won.sum(), count
