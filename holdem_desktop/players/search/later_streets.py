"""The betting after the present round, in a small tree that many of its ends share as lanes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.engine.rules import Rules, Street, Structure
from holdem_desktop.players.search.effort import Effort

Chips = NDArray[np.float64]
"""The last axis is the lanes."""

_RAISE = 0.65


class LaterRound(NamedTuple):
    street: Street
    sizes: tuple[float, ...]
    """Shares of the pot, or in limit the number of big bets."""
    raises: int

    @property
    def buckets(self) -> int:
        """Which of a deal's two sets of buckets it is played by."""
        return self.street - Street.TURN


@dataclass(eq=False, slots=True)
class LaterNode:
    live: frozenset[int]
    """Slots: the players who were in when the present round ended, in the order that they act."""
    paid: Chips
    """By slot, since then."""
    actor: int | None = None
    round: int = 0
    call: Chips | None = None
    """None where a check is free."""
    wagers: int = 0
    """So far in this round."""
    children: list["LaterNode"] = field(default_factory=list)


def later_rounds(
    street: Street, rules: Rules, bettors: int, effort: Effort, *, crowded: bool
) -> tuple[LaterRound, ...]:
    """Fewer bets as players are added. One large river bet can stand for two streets of them."""
    limit = rules.structure is Structure.LIMIT
    if street not in (Street.FLOP, Street.TURN) or not 2 <= bettors <= effort.value.later_players:
        return ()
    lean = bettors > 2 or effort is Effort.QUICK
    if street is Street.TURN:
        if lean or crowded:
            return (LaterRound(Street.RIVER, (1 if limit else 0.7,), int(not lean)),)
        return (LaterRound(Street.RIVER, (1,) if limit else (0.4, 1), 2 if limit else 1),)
    if lean:
        return (LaterRound(Street.RIVER, (1.5 if limit else 1,), 0),)
    size = 1 if limit else 0.7
    return (
        LaterRound(Street.TURN, (size,), int(not crowded)),
        LaterRound(Street.RIVER, (size,), int(limit and not crowded)),
    )


class LaterTree:
    """A bet never exceeds `stack`, so in a lane where all is in, the later bets are of nothing."""

    def __init__(
        self,
        rules: Rules,
        rounds: Sequence[LaterRound],
        slots: int,
        bettors: Sequence[int],
        pot: Chips,
        stack: Chips,
    ) -> None:
        self._rules, self.rounds, self._bettors = rules, rounds, bettors
        self.pot, self._stack = pot, stack
        self.nodes = [self._open(frozenset(range(slots)), np.zeros((slots, len(pot))), 0)]
        for node in self.nodes:
            self.nodes += node.children

    def _open(self, live: frozenset[int], paid: Chips, number: int) -> LaterNode:
        waiting = [slot for slot in self._bettors if slot in live]
        if number == len(self.rounds) or len(waiting) < 2:
            return LaterNode(live, paid)
        return self._turn(live, paid, number, waiting, 0)

    def _turn(
        self, live: frozenset[int], paid: Chips, number: int, waiting: list[int], wagers: int
    ) -> LaterNode:
        if not waiting:
            return self._open(live, paid, number + 1)
        actor, *others = waiting
        level, this_round = paid.max(axis=0), self.rounds[number]
        node = LaterNode(live, paid, actor, number, level - paid[actor] if wagers else None, wagers)

        def paying(total: Chips) -> Chips:
            changed = paid.copy()
            changed[actor] = total
            return changed

        if wagers:
            node.children.append(self._turn(live - {actor}, paid, number, others, wagers))
        called = paying(level)
        node.children.append(self._turn(live, called, number, others, wagers))
        if wagers > this_round.raises:
            return node
        still_in = [slot for slot in self._bettors if slot in live]
        place = still_in.index(actor)
        answering = still_in[place + 1 :] + still_in[:place]
        limit = self._rules.structure is Structure.LIMIT
        for size in this_round.sizes[:1] if wagers else this_round.sizes:
            if limit:
                total = level + size * self._rules.bet_size(this_round.street)
            else:
                total = level + (_RAISE if wagers else size) * (self.pot + called.sum(axis=0))
            raised = paying(np.minimum(total, self._stack))
            node.children.append(self._turn(live, raised, number, answering, wagers + 1))
        return node
