"""How every holding stands on one board."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from holdem_desktop.analysis.evaluator import (
    Boards,
    CardSets,
    card_sets,
    cards_outside,
    every_choice,
)
from holdem_desktop.analysis.ranges import HOLDING_SETS, Range
from holdem_desktop.engine.cards import Cards

_RUNOUTS = 96


@dataclass(frozen=True, slots=True)
class Standing:
    """By holding; 0 for one that uses a board card."""

    now: Range
    """The share of holdings that it beats or ties as the board lies: 1 is the nuts."""
    outlook: Range
    """Its mean squared standing at the river. Squaring favours draws over weak made hands."""
    draw: Range
    """Its chance of rising from a middling hand to one of the best tenth."""


@lru_cache(maxsize=16)
def standing(board: Cards) -> Standing:
    cards = card_sets(board)
    now = _standings(cards, len(board))[0]
    runouts = every_choice(cards_outside(int(cards.mask[0])), 5 - len(board))
    if len(runouts.key) > _RUNOUTS:
        # Seeded by the board alone, so that the cache cannot change a decision.
        rng = np.random.default_rng(sorted(board))
        runouts = runouts.take(rng.choice(len(runouts.key), _RUNOUTS, replace=False))
    later = _standings(runouts.plus(cards), 5)
    possible = np.maximum(1, np.count_nonzero(later, axis=0))
    rises = np.count_nonzero(later > 0.9, axis=0) / possible
    return Standing(now, (later**2).sum(axis=0) / possible, np.where(now < 0.75, rises, 0.0))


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
