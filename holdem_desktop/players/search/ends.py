"""The ends of the present round, sorted into families that go on in the same way."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.engine.state import State
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.search.later_streets import Chips, LaterNode, LaterTree, later_rounds
from holdem_desktop.players.search.tree import Node
from holdem_desktop.players.search.worth import Stacks

_TOO_SHORT = 0.12  # Pots. A smaller stack is left out of the later betting.
Slots = frozenset[int]


class Outcome(NamedTuple):
    """Where a hand ends, for each lane of a family."""

    pots: list[Slots]
    """Those that are still contested, the main pot first."""
    stacks: Stacks
    """By slot, by the number of pots won from the last backward, by lane and by seat."""


class Family:
    """Ends with the same number of players, pots and later bets. Each end is a lane."""

    def __init__(
        self,
        ends: list[Node],
        bettors: tuple[int, ...],
        pots: dict[Slots, Chips],
        effort: Effort,
        *,
        crowded: bool,
    ) -> None:
        self.ends, self._pots = ends, pots
        state = ends[0].state
        self.seats: NDArray[np.intp] = np.array([end.state.live_seats for end in ends]).T
        """By slot and lane."""
        self._lanes = np.arange(len(ends))
        self._stacks = np.array([[p.stack for p in end.state.players] for end in ends], float)
        self.stacks: Chips = self._stacks[self._lanes, self.seats]
        """By slot and lane."""
        rounds = later_rounds(state.street, state.rules, len(bettors), effort, crowded=crowded)
        self._bettors = frozenset(bettors)
        stack = self.stacks[list(bettors) or [0]].min(axis=0)
        pot = np.sum(list(pots.values()), axis=0)
        self.later = LaterTree(state.rules, rounds, len(self.seats), bettors, pot, stack)

    def outcome(self, node: LaterNode) -> Outcome:
        pots: dict[Slots, Chips] = {}
        later = [(self._bettors, node.paid.sum(axis=0))] if self.later.rounds else []
        for slots, chips in [*self._pots.items(), *later]:
            pots[slots & node.live] = pots.get(slots & node.live, 0) + chips
        sure = self._stacks.copy()
        sure[self._lanes, self.seats] -= node.paid
        contested = [slots for slots in pots if len(slots) > 1]
        for slots in pots.keys() - contested:
            self._share(sure, slots, pots[slots])
        stacks = np.tile(sure, (len(self.seats), 1 + len(contested), 1, 1))
        for slot, by_wins in enumerate(stacks):
            for wins, each in enumerate(by_wins):
                for place, slots in enumerate(reversed(contested)):
                    won = place < wins and slot in slots
                    self._share(each, slots & {slot} if won else slots - {slot}, pots[slots])
        return Outcome(contested, stacks)

    def _share(self, stacks: Stacks, slots: Slots, chips: Chips) -> None:
        for slot in slots:
            stacks[self._lanes, self.seats[slot]] += chips / len(slots)


def families(ends: Sequence[Node], effort: Effort, *, crowded: bool) -> Iterator[Family]:
    found: dict[tuple[tuple[int, ...], tuple[Slots, ...]], list[tuple[Node, list[int]]]]
    found = defaultdict(list)
    for end in ends:
        state, live = end.state, end.state.live_seats
        pots, least = _pots(state, live), _TOO_SHORT * state.pot
        bettors = [slot for slot, seat in enumerate(live) if state.players[seat].stack > least]
        more_betting = len(bettors) > 1 and 0 < len(state.board) < 5
        found[tuple(bettors) if more_betting else (), tuple(pots)].append((end, [*pots.values()]))
    for (slots, contenders), members in found.items():
        amounts = np.array([chips for _, chips in members], float).T
        by_pot = dict(zip(contenders, amounts, strict=True))
        yield Family([end for end, _ in members], slots, by_pot, effort, crowded=crowded)


def _pots(state: State, live: list[int]) -> dict[Slots, int]:
    """The main pot first. A bet that nobody matched is a pot with one player."""
    paid = [player.committed + player.bet for player in state.players]
    highest = max(paid)
    covered = [highest if state.players[seat].stack else paid[seat] for seat in live]
    pots, counted = {}, 0
    for level in sorted(set(covered)):
        total = state.dead + sum([min(chips, level) for chips in paid])
        slots = frozenset([slot for slot, chips in enumerate(covered) if chips >= level])
        pots[slots], counted = total - counted, total
    return pots
