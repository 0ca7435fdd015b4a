"""How every holding stands on one board."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.evaluator import Boards, CardSets, card_sets, finished_boards
from holdem_desktop.analysis.ranges import HOLDING_SETS, Range
from holdem_desktop.engine.cards import Cards

_RUNOUTS = 96
_BEST_TO_COMPARE = 102  # Two cards block no more than 101 holdings.


@dataclass(frozen=True, slots=True)
class BoardStanding:
    """By holding; 0 for one that uses a board card."""

    now: Range
    """The share of holdings that it beats or ties as the board lies: 1 is the nuts."""
    outlook: Range
    """Its mean squared standing at the river. Squaring favours draws over weak made hands."""
    draw: Range
    """Its chance of rising from a middling hand to one of the best tenth."""


def standing_now(board: Cards) -> Range:
    return np.asarray(_standings(card_sets(board), len(board))[0])


@lru_cache(maxsize=16)
def unbeaten(board: Cards) -> NDArray[np.bool_]:
    """By holding, whether no other that could be dealt with it is better as the board lies."""
    now = standing_now(board)
    best = np.argsort(-now)[:_BEST_TO_COMPARE]
    apart = HOLDING_SETS.mask[:, None] & HOLDING_SETS.mask[best] == 0
    return np.asarray((now >= now[best][apart.argmax(axis=1)]) & (now > 0))


@lru_cache(maxsize=16)
def standing(board: Cards) -> BoardStanding:
    now, later = standing_now(board), _standings(finished_boards(board, _RUNOUTS), 5)
    possible = np.maximum(1, np.count_nonzero(later, axis=0))
    rises = np.count_nonzero(later > 0.9, axis=0) / possible
    return BoardStanding(now, (later**2).sum(axis=0) / possible, np.where(now < 0.75, rises, 0.0))


def _standings(boards: CardSets, size: int) -> Range:
    """A row for each board."""
    column = CardSets(boards.key[:, None], boards.mask[:, None])
    possible = column.mask & HOLDING_SETS.mask == 0
    ranks = np.where(possible, Boards(column, size).rank(HOLDING_SETS), 0)
    standings = np.zeros(ranks.shape)
    for row, (rank, fits) in enumerate(zip(ranks, possible, strict=True)):
        counts = np.bincount(rank)
        counts[0] = 0
        standings[row] = counts.cumsum()[rank] / np.count_nonzero(fits)
    return standings
