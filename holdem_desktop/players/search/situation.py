"""The one question: in this state, with this read of the table, what is each action worth?

Nobody's cards are part of it, so one answer serves every holding, and all who ask share it.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from holdem_desktop.analysis.ranges import Range, any_two, parse_range, without
from holdem_desktop.engine.actions import FOLD, Action
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.retrace import retrace
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State
from holdem_desktop.players.search.answer import Answer, answer_at
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.search.likelihood import likelihood_by_habit
from holdem_desktop.players.search.solver import Solution, solve
from holdem_desktop.players.search.tree import RoundTree, as_searched
from holdem_desktop.players.search.worth import Worth
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.players.tendencies import BALANCED, Tendencies

_SURPRISE = 0.004
"""The share of any action that is taken with any cards, so that no holding is ever ruled out."""
_OUTSIDE = 1e-6  # The same for a holding outside a range that was given.
Line = tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class Situation:
    state: State
    read: TableRead
    prizes: tuple[int, ...] = ()
    effort: Effort = Effort.COACH

    def answer(self, also: Action | None = None) -> Answer:
        """For the seat to act. A bet or raise in `also` is among the actions."""
        state = self.state
        assert state.to_act is not None
        also = as_searched(state, state.to_act, also) if also and also.aggressive else None
        return _answer(self, also)

    def ranges(self) -> dict[int, Range]:
        """By seat still in, the chance of each holding, from what the whole table has seen."""
        return _ranges(self)

    def at(self, state: State) -> "Situation":
        return replace(self, state=state)

    def tendencies(self) -> dict[int, Tendencies]:
        """By seat still in. The seat to act is free to make its best play."""
        state = self.state
        return {s: BALANCED if s == state.to_act else self.read.of(s) for s in state.live_seats}

    def tree(self, line: Line) -> RoundTree:
        return _tree(self, line)

    def solution(self, line: Line) -> Solution:
        """Of this round from here on, in a tree that has `line` and every option at its end."""
        if len(self.state.live_seats) == 2 and self.state.board:
            # The solution that served earlier in the line is kept while play stays in its tree.
            known = next(line[:n] for n in range(len(line) + 1) if self.tree(line[:n]).has(line))
            return _solution(self, known)
        return _solution(self, line)


@lru_cache(maxsize=16)
def _tree(root: Situation, line: Line) -> RoundTree:
    players, ends = len(root.state.live_seats), root.effort.value.ends
    return RoundTree(root.state, line, root.tendencies(), ends * min(players - 1, 6) * int(__import__("os").environ.get("ENDS",1)))


@lru_cache(maxsize=8)
def _solution(root: Situation, line: Line) -> Solution:
    worth = Worth(root.state, root.prizes, root.read.other_stacks)
    return solve(root.tree(line), root.ranges(), root.tendencies(), worth, root.effort)


@lru_cache(maxsize=1024)
def _answer(situation: Situation, also: Action | None) -> Answer:
    state = situation.state
    this_round = [turn for turn in retrace(state) if turn[1].street is state.street]
    root, line = situation, tuple[Action, ...]()
    if this_round and _is_solved_whole(situation.at(this_round[0][0])):
        root, line = situation.at(this_round[0][0]), _line(this_round)
    solution = root.solution(line)
    if also and not solution.tree.follow((*line, also)):
        solution = root.solution((*line, also))
    node = solution.tree.follow(line)
    assert node is not None
    return answer_at(solution, node)


def _is_solved_whole(start: Situation) -> bool:
    """Between two balanced players, a round after the flop is solved from its start.

    An action's range then comes from the same solution as the reply to it, so the reply stays
    sound whatever the rival really holds.
    """
    seats = start.state.live_seats
    balanced = all(start.read.of(seat) == BALANCED for seat in seats)
    return bool(start.state.board) and len(seats) == 2 and balanced


def _line(turns: list[tuple[State, Acted]]) -> Line:
    return tuple(as_searched(past, acted.seat, acted.action) for past, acted in turns)


@lru_cache(maxsize=64)
def _ranges(situation: Situation) -> dict[int, Range]:
    state, given = situation.state, situation.read.ranges
    stated = {seat for seat, text in enumerate(given) if text}
    ranges = {
        seat: parse_range(given[seat]) + _OUTSIDE if seat in stated else any_two()
        for seat in state.live_seats
    }
    turns = list(retrace(state))
    for street in Street:
        this_round = [turn for turn in turns if turn[1].street is street]
        if not this_round:
            continue
        start = situation.at(this_round[0][0])
        ranges = {seat: without(each, start.state.board) for seat, each in ranges.items()}
        solved = _solved_likelihoods(start, this_round) if _is_solved_whole(start) else None
        for place, (past, acted) in enumerate(this_round):
            seat = acted.seat
            if seat not in ranges or (seat in stated and street is Street.PREFLOP):
                continue
            before = ranges[seat]
            chances = solved[place] if solved else _likelihood(situation.at(past), acted, before)
            ranges[seat] = before * (chances + _SURPRISE * np.average(chances, weights=before) + 1e-9)
    ranges = {seat: without(each, state.board) for seat, each in ranges.items()}
    return {seat: each / each.sum() for seat, each in ranges.items()}


def _solved_likelihoods(start: Situation, turns: list[tuple[State, Acted]]) -> list[Range]:
    # A fold with a free check is in no tree, and tells nothing about those who stay.
    line = _line([turn for turn in turns if turn[1].action != FOLD])
    solution = start.solution(line)
    nodes = (solution.tree.follow(line[: place + 1]) for place in range(len(line)))
    return [solution.strategy[node.index, solution.row_of_holding] for node in nodes if node]


def _likelihood(past: Situation, acted: Acted, weights: Range) -> Range:
    state, tendencies = past.state, past.read.of(acted.seat)
    by_habit = likelihood_by_habit(state, acted, tendencies, weights)
    if tendencies != BALANCED or state.board:
        return by_habit
    answer = past.answer(acted.action)
    taken = answer.actions.index(as_searched(state, acted.seat, acted.action))
    return np.asarray(answer.chances_by_holding()[taken] + tendencies.by_habit * by_habit)
