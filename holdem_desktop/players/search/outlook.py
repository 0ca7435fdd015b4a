"""How every holding fares against the ranges in play, over the ways that the board can end."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.engine.cards import DECK, Cards
from holdem_desktop.kernel.cfr import BUCKETS
from holdem_desktop.kernel.ranking import rank_holdings
from holdem_desktop.kernel.standings import standings

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

POTENTIALS = 3
_SPREADS = (0.13, 0.24)  # Of the standing at the river: a made hand, a weak draw, a good draw.
_FEW_ROUNDS = 2


def steps_of(places: NDArray[np.floating], steps: int) -> Indices:
    """From a place between 0 and 1. The steps are finer at the top, where the big pots are."""
    return np.minimum(steps * (1 - np.maximum(0, 1 - places) ** 0.62), steps - 1).astype(np.intp)


def places_in(weights: Range, strengths: NDArray[np.floating] | Indices) -> Range:
    """By holding, the share of this range that is weaker, ties halved."""
    level = np.unique(strengths, return_inverse=True)[1]
    at = np.bincount(level, weights)
    return np.asarray(((at.cumsum() - at / 2) / at.sum())[level])


class Outlook:
    """The runouts come in rounds, and each card is the river once in a round.

    From the flop, round d pairs each card with the one d places on, so that a few rounds are
    already a fair sample. Unless `whole` is set, only a few are looked at.
    """

    def __init__(self, board: Cards, pool: Range, *, whole: bool) -> None:
        self.board, self._pool = board, pool
        # Seeded by the board alone, so that no cache can change a decision.
        deck = np.random.default_rng(sorted(board)).permutation([c for c in DECK if c not in board])
        if len(board) == 3:
            rounds = range(1, 1 + (len(deck) // 2 if whole else _FEW_ROUNDS))
            to_come = np.concatenate([np.stack([deck, np.roll(deck, -d)], 1) for d in rounds])
        else:
            to_come = deck[:, None] if len(board) == 4 else np.empty((1, 0), int)
        self.round_size = len(deck) if len(board) < 5 else 1
        self.ranks = rank_holdings(np.hstack([np.tile(board, (len(to_come), 1)), to_come]))
        self.standings = standings(self.ranks, pool)
        self._moments = (self.ranks > 0, self.standings, self.standings**2)
        self.strength, self.potential = _summarise(
            *(each.sum(axis=0, dtype=np.float32) for each in self._moments)
        )
        """By holding: its mean squared standing, which favours draws, and its kind of draw."""

    @cached_property
    def turn_buckets(self) -> Indices:
        """From the flop: by the turn card's place in a round, and by holding."""
        strength, potential = _summarise(*map(self._by_turn, self._moments))
        order = strength.argsort(axis=1)
        weights = np.take_along_axis(self._pool * (strength > 0), order, axis=1)
        places = np.empty_like(weights)
        np.put_along_axis(places, order, weights.cumsum(1) / weights.sum(1)[:, None], axis=1)
        return steps_of(places, BUCKETS // POTENTIALS) * POTENTIALS + potential

    def _by_turn(self, by_runout: NDArray[np.generic]) -> Floats:
        rounds = by_runout.reshape(-1, self.round_size, by_runout.shape[1])
        sums: Floats = rounds.sum(axis=0, dtype=np.float32)
        for distance, each in enumerate(rounds, start=1):
            sums += np.roll(each, distance, axis=0)
        return sums


def _summarise(count: Floats, total: Floats, squares: Floats) -> tuple[Floats, Indices]:
    count = np.maximum(count, 1)
    spread = np.sqrt(np.maximum(0, squares / count - (total / count) ** 2))
    return squares / count, np.digitize(spread, _SPREADS)
