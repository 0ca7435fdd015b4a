"""What stacks are worth: their chips in a cash game, and their prize equity in a tournament."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.prize_equity import prize_equities
from holdem_desktop.engine.state import State

Stacks = NDArray[np.float64]
"""A row for each outcome, and a column for each seat."""


def scale_of(state: State) -> int:
    """What values are measured against: the pot, which a recorded hand can begin without."""
    return state.pot or state.rules.unit


class Worth:
    """Counts from each seat's stack at the root, in chips at what a chip is worth to it there."""

    def __init__(self, root: State, prizes: Sequence[int], other_stacks: Sequence[int]) -> None:
        self._seats = [seat for seat, stack in enumerate(root.setup.stacks) if stack]
        entrants = len(self._seats) + len(other_stacks)
        self._prizes, self._other_stacks = [*prizes, *[0] * entrants][:entrants], other_stacks
        self._start = np.array([player.stack for player in root.players], float)
        # Where only the first place pays more than the last, every chip is worth the same.
        self._linear = self._prizes[1] == self._prizes[-1]
        chips = sum(root.setup.stacks) + sum(other_stacks)
        mean_rate = (sum(self._prizes) - entrants * self._prizes[-1]) / chips
        self.rates = np.full(len(self._start), mean_rate if any(prizes) else 1.0)
        """By seat, the prize money for a chip."""
        if not self._linear:
            live = root.live_seats
            winners = self._equities(self._start + scale_of(root) * np.eye(len(self._start))[live])
            lost = (winners.sum(axis=0)[live] - winners[:, live].diagonal()) / (len(live) - 1)
            won = winners[:, live].diagonal()
            # A seat that is sure of a prize and can win no more still needs a scale.
            self.rates[live] = np.maximum((won - lost) / scale_of(root), 1e-3 * mean_rate)
            self._start[live] = lost

    def of(self, stacks: Stacks, seats: NDArray[np.intp]) -> NDArray[np.float64]:
        """For one seat in each outcome."""
        outcomes = np.arange(len(stacks))
        if self._linear:
            return np.asarray(stacks[outcomes, seats] - self._start[seats])
        distinct, which = np.unique(stacks, axis=0, return_inverse=True)
        equities = self._equities(distinct)[which, seats]
        return np.asarray((equities - self._start[seats]) / self.rates[seats])

    def _equities(self, stacks: Stacks) -> Stacks:
        equities = np.zeros(stacks.shape)
        dealt_in = np.maximum(stacks[:, self._seats], 0)
        equities[:, self._seats] = prize_equities(dealt_in, self._prizes, self._other_stacks)
        return equities


def after_folding(state: State, seat: int) -> list[float]:
    """The stacks that a fold leads to, with the pot shared by what the others have put in."""
    paid = [
        (player.committed + player.bet + 1e-9) * (player.live and other != seat)
        for other, player in enumerate(state.players)
    ]
    scale = state.pot / sum(paid)
    return [player.stack + chips * scale for player, chips in zip(state.players, paid, strict=True)]
