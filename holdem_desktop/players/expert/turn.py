"""A turn of a hand as the whole table sees it: everyone's range, and what the expert would do."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from holdem_desktop.analysis.ranges import Range, any_two, without
from holdem_desktop.analysis.showdowns import Showdowns
from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import FOLD, Action
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.retrace import retrace
from holdem_desktop.engine.rules import Street, Structure
from holdem_desktop.engine.state import State
from holdem_desktop.players import range_estimation
from holdem_desktop.players.expert import push_fold
from holdem_desktop.players.expert.blueprint import blueprint
from holdem_desktop.players.expert.facts import betting_of
from holdem_desktop.players.expert.matchups import preflop_equities
from holdem_desktop.players.expert.plan import FOLDS, STAYS, Plan
from holdem_desktop.players.expert.river import RiverSolution
from holdem_desktop.players.expert.river_tree import Node, RiverTree, wagers_in
from holdem_desktop.players.expert.situation import Betting


class _Doubts(NamedTuple):
    """How far a rival is suspected of not playing like the expert."""

    human: float
    """The share of each choice that is put down to an ordinary person's habits."""
    wild: float = 0
    """The chance that such a person wagers with anything. A surer read invites bluffs."""
    reckless: float = 0
    """The chance of one who never stops raising. It counts for more with every raise."""


_AT_A_TABLE = _Doubts(0.12)
_HEADS_UP_LIMIT, _HEADS_UP = _Doubts(0.2, 0.4, 0.01), _Doubts(0.45, 0, 0.003)
_LEAST_WEIGHT = 1e-5
"""Of any holding, beside the likeliest."""
_RUNOUTS = 64


def equities_against(ranges: Sequence[Range], board: Cards) -> Range:
    """By holding."""
    return _showdowns(board).equities(ranges) if board else preflop_equities(ranges)


@lru_cache(maxsize=4)
def _showdowns(board: Cards) -> Showdowns:
    return Showdowns(board, _RUNOUTS)


class Turn:
    """It need not be anyone's turn, if only the ranges are wanted."""

    def __init__(self, state: State, prizes: tuple[int, ...], previous: "Turn | None") -> None:
        self.state, self.prizes, self._previous = state, prizes, previous
        self._reaches: dict[int, Range] = {}
        self._equities: dict[tuple[int, ...], Range] = {}
        self._rivers: dict[Action | None, tuple[RiverSolution, Node]] = {}

    @property
    def seat(self) -> int:
        if self.state.to_act is None:
            raise ValueError("it is nobody's turn")
        return self.state.to_act

    @cached_property
    def rivals(self) -> tuple[int, ...]:
        return tuple(self.state.rivals_of(self.seat))

    @cached_property
    def betting(self) -> Betting:
        return betting_of(self.state, self.seat)

    @property
    def solvable(self) -> bool:
        return self.state.street is Street.RIVER and len(self.state.live_seats) == 2

    @property
    def _doubts(self) -> _Doubts:
        if len(self.state.setup.dealing_order) > 2:
            return _AT_A_TABLE
        return _HEADS_UP_LIMIT if self.state.rules.structure is Structure.LIMIT else _HEADS_UP

    def range_of(self, seat: int) -> Range:
        """By Bayes' rule over all that the seat has done. The likeliest holding has weight 1."""
        passive = sum(a.seat == seat and not a.action.aggressive for a in self.state.history)
        weights = self._reach(seat) + self._doubts.reckless * 0.1**passive
        weights = without(weights, self.state.board)
        return without(np.maximum(weights / weights.max(), _LEAST_WEIGHT), self.state.board)

    def equities(self, rivals: tuple[int, ...]) -> Range:
        """By holding, against the ranges of these seats."""
        if rivals not in self._equities:
            ranges = [self.range_of(seat) for seat in rivals]
            self._equities[rivals] = equities_against(ranges, self.state.board)
        return self._equities[rivals]

    def _reach(self, seat: int) -> Range:
        """By holding, the chance of playing as the seat has."""
        if seat not in self._reaches:
            weights = self._previous._reach(seat) if self._previous else any_two()
            if self._previous and (acted := self.state.history[-1]).seat == seat:
                weights = weights * self._previous._likelihood(acted)
            self._reaches[seat] = np.maximum(weights, 1e-200)
        return self._reaches[seat]

    def solved(self, also: Action | None = None) -> Plan:
        solution, node = self._river(also)
        return solution.plan(node)

    @cached_property
    def by_the_book(self) -> Plan:
        """With values as `blueprint` gives them."""
        plan = blueprint(self.state, self.betting, betting.options(self.state, self.seat))
        if self.pushing:
            plan.chances[:] = 0
            plan.chances[FOLDS], plan.chances[-1] = 1 - self.pushing[0], self.pushing[0]
        return plan

    @cached_property
    def pushing(self) -> tuple[Range, Range] | None:
        if not push_fold.applies(self.state, self.betting):
            return None
        own = self.state.players[self.seat]
        return push_fold.push_or_fold(self.state, self.seat, own.bet + own.stack, self.prizes)

    def _likelihood(self, acted: Acted) -> Range:
        action, price = acted.action, self.state.round.to_match
        plan = self.solved(action) if self.solvable else self.by_the_book
        if action.aggressive:
            # A size says something, but people do not keep to the expert's.
            raises = np.array([wager.to - price for wager in plan.actions[2:]])
            ratios = raises / (action.to - price)
            expected = (0.1 + 0.9 * np.minimum(ratios, 1 / ratios) ** 2) @ plan.chances[2:]
        else:
            expected = plan.chances[FOLDS if action == FOLD else STAYS]
        human = range_estimation.likelihood(
            self.state, acted, self.state.history, self.range_of(acted.seat)
        )
        if action.aggressive and self.state.board:
            human = np.maximum(human, self._doubts.wild)
        return np.asarray(expected + self._doubts.human * (human - expected))

    def _river(self, also: Action | None) -> tuple[RiverSolution, Node]:
        """An earlier turn's solution goes on being used for as long as play stays in its tree."""
        also = also if also and also.aggressive else None
        if also in self._rivers:
            return self._rivers[also]
        found = None
        if self._previous and self._previous.solvable:
            taken = self.state.history[-1].action
            solution, node = self._previous._river(taken)
            child = node.children.get(taken)
            found = (solution, child) if child and (not also or also in child.actions) else None
        if not found:
            if also and also in wagers_in(self.state, self.seat):
                return self._river(None)
            tree = RiverTree(self.state, self.seat, also)
            ranges = self.range_of(tree.seats[0]), self.range_of(tree.seats[1])
            found = RiverSolution(tree, self.state.board, ranges), tree.root
        self._rivers[also] = found
        return found


def turn_at(state: State, prizes: tuple[int, ...] = ()) -> Turn:
    turn = None
    for past, _ in retrace(state):
        turn = _turn(past, prizes, turn)
    return _turn(state, prizes, turn)


@lru_cache(maxsize=96)
def _turn(state: State, prizes: tuple[int, ...], previous: Turn | None) -> Turn:
    return Turn(state, prizes, previous)
