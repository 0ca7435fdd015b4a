"""How every holding stands on one board."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.engine.cards import DECK, Cards
from holdem_desktop.kernel.ranking import holding_percentiles

_RUNOUTS, _ROUGH_RUNOUTS = 96, 16
_PAIRS = np.column_stack(np.tril_indices(len(DECK) - 3, -1))


@dataclass(frozen=True)
class BoardStanding:
    """By holding; 0 for one that uses a board card."""

    now: Range
    """The share of holdings that it beats or ties as the board lies: 1 is the nuts."""
    outlook: Range
    """Its mean squared standing at the river. Squaring favours draws over weak made hands."""
    draw: Range
    """Its chance of rising from a middling hand to one of the best tenth."""

    @cached_property
    def best_first(self) -> NDArray[np.intp]:
        """The holdings, by their outlook."""
        return np.argsort(-self.outlook, kind="stable")


@lru_cache(maxsize=16)
def standing(board: Cards, *, rough: bool = False) -> BoardStanding:
    now = holding_percentiles([board])[0]
    finished = _finished_boards(board, _ROUGH_RUNOUTS if rough else _RUNOUTS)
    later = now[None] if len(board) == 5 else holding_percentiles(finished)
    possible = np.maximum(1, np.count_nonzero(later, axis=0))
    rises = np.count_nonzero(later > 0.9, axis=0) / possible
    return BoardStanding(now, (later**2).sum(axis=0) / possible, np.where(now < 0.75, rises, 0.0))


def _finished_boards(board: Cards, most: int) -> NDArray[np.int64]:
    """A row for each way that the board can end, or for a sample of them."""
    deck = np.delete(np.arange(len(DECK)), board)
    if len(board) == 3:
        runouts = deck[_PAIRS]
    else:
        runouts = deck[:, None] if len(board) == 4 else np.empty((1, 0), np.int64)
    if len(runouts) > most:
        # Seeded by the board alone, so that no cache can change a decision.
        rng = np.random.default_rng(sorted(board))
        runouts = runouts[rng.choice(len(runouts), most, replace=False)]
    return np.column_stack([np.tile(board, (len(runouts), 1)), runouts])
