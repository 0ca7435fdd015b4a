"""The one question: in this state, with this read of the table, what is each action worth?

Nobody's cards are part of it, so one answer serves every holding, and all who ask share it.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import dropwhile

import numpy as np

from holdem_desktop.analysis.ranges import Range, any_two, parse_range, without
from holdem_desktop.engine.actions import FOLD, Action, Kind
from holdem_desktop.engine.betting import next_to_bet
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.retrace import retrace
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State
from holdem_desktop.players.search.answer import Answer, answer_at
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.search.fixed_play import allowed_moves
from holdem_desktop.players.search.likelihood import likelihood_by_habit
from holdem_desktop.players.search.solver import Solution, solve
from holdem_desktop.players.search.tree import RoundTree, as_searched
from holdem_desktop.players.search.worth import Worth
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.players.tendencies import BALANCED, STRANGER, Tendencies

_SURPRISE = 0.004
"""The share of any action that is taken with any cards, so that no holding is ever ruled out."""
_WHIMS = 0.05
"""How often a person plays a whole hand, from the flop on, with no regard for the cards."""
_WHIMS_PER_RAISE = 1.6  # Each raise after a player's first makes that so much likelier.
_OUTSIDE = 1e-6  # The weight of a holding outside a range that was given.
_LONGEST_LINE = 20  # A longer war of raises is read by habit.
Line = tuple[Action, ...]
PastTurn = tuple[State, Acted]
"""An action, with the state in which it was chosen."""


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
        """Without the assumptions that cannot count there, so that its solution is shared."""
        held = tuple(each for each in self.read.held if each.after <= len(state.history))
        fixed = tuple(each for each in self.read.fixed if each.street <= state.street)
        return replace(self, state=state, read=replace(self.read, held=held, fixed=fixed))

    def tendencies(self) -> dict[int, Tendencies]:
        """By seat still in. The seat to act is free to make its best play."""
        state = self.state
        return {s: BALANCED if s == state.to_act else self.read.of(s) for s in state.live_seats}

    def tree(self, line: Line) -> RoundTree:
        return _tree(self, line)

    def solution(self, line: Line) -> Solution:
        """Of this round from here on, in a tree that has `line` and every option at its end.

        The solution from earlier in the line is kept while play stays in its tree.
        """
        prefixes = (line[:length] for length in range(len(line) + 1))
        return _solution(self, next((p for p in prefixes if self.tree(p).serves(line)), line))


@lru_cache(maxsize=20)
def _tree(root: Situation, line: Line) -> RoundTree:
    players, ends = len(root.state.live_seats), root.effort.value.ends
    return RoundTree(root.state, line, root.tendencies(), ends * min(players - 1, 6))


@lru_cache(maxsize=8)
def _solution(root: Situation, line: Line) -> Solution:
    worth = Worth(root.state, root.prizes, root.read.other_stacks)
    return solve(
        root.tree(line), root.ranges(), root.tendencies(), worth, root.effort, root.read.fixed
    )


@lru_cache(maxsize=1024)
def _answer(situation: Situation, also: Action | None) -> Answer:
    state = situation.state
    this_round = [turn for turn in retrace(state) if turn[1].street is state.street]
    solved = _solved_whole(situation, this_round)
    root, line = situation.at(solved[0][0]) if solved else situation, _line(solved)
    solution = root.solution(line)
    if also and not solution.tree.follow((*line, also)):
        solution = root.solution((*line, also))
    node = solution.tree.follow(line)
    assert node is not None
    own_range = situation.ranges()[state.to_act or 0]
    return answer_at(solution, node, own_range, for_advice=situation.effort is Effort.COACH)


def _solved_whole(situation: Situation, this_round: list[PastTurn]) -> list[PastTurn]:
    """The turns that are solved together with what follows them, from the first that is no fold.
    A limp from outside the blinds is passed over too: balanced play has none to give it a meaning.

    Among balanced players, an action's range then comes from the same solution as the reply to it,
    so the reply stays sound whatever the rival really holds. After the flop that is done only for
    two players, and a range that is given already allows for its actions.
    """
    turns = list(dropwhile(lambda turn: turn[1].action == FOLD or _is_limp(*turn), this_round))
    if not 0 < len(turns) <= _LONGEST_LINE:
        return []
    start, read = turns[0][0], situation.read
    given = situation.state.street is Street.PREFLOP and any(read.ranges)
    given |= any(len(start.history) < h.after <= len(situation.state.history) for h in read.held)
    balanced = all(read.of(seat) == BALANCED for seat in start.live_seats)
    small = not start.board or len(start.live_seats) == 2
    # Some rooms let a player fold out of turn.
    in_turn = all(acted.seat == next_to_bet(past) for past, acted in turns)
    return turns if balanced and small and in_turn and not given else []


def _is_limp(past: State, acted: Acted) -> bool:
    unraised = not past.board and not any(each.action.aggressive for each in past.history)
    return unraised and acted.action.kind is Kind.CALL and not past.players[acted.seat].bet


def _line(turns: list[PastTurn]) -> Line:
    return tuple(as_searched(past, acted.seat, acted.action) for past, acted in turns)


@lru_cache(maxsize=64)
def _ranges(situation: Situation) -> dict[int, Range]:
    state, read = situation.state, situation.read
    ranges = {seat: any_two() for seat in state.live_seats}
    given = {
        s: parse_range(read.ranges[s]) + _OUTSIDE for s in ranges if any(read.ranges[s : s + 1])
    }
    ranges |= given
    held = {
        each.seat: each
        for each in sorted(read.held, key=lambda each: each.after)
        if each.seat in ranges and each.after <= len(state.history)
    }
    ranges |= {seat: parse_range(each.text) + _OUTSIDE for seat, each in held.items()}
    assumed = set(held)
    turns = list(retrace(state))
    on_the_flop = ranges
    for street in Street:
        if street is Street.FLOP:
            on_the_flop = dict(ranges)
        unknown = ranges.keys() - given if street is Street.PREFLOP else ranges.keys()
        this_round = [turn for turn in turns if turn[1].street is street]
        telling = [
            (past, acted)
            for past, acted in this_round
            if acted.seat in unknown
            and (acted.seat not in held or held[acted.seat].after <= len(past.history))
        ]
        if not telling:
            continue
        ranges = {seat: without(each, this_round[0][0].board) for seat, each in ranges.items()}
        solved = _solved_likelihoods(situation, _solved_whole(situation, this_round))
        for past, acted in telling:
            before, chances = ranges[acted.seat], solved.get(len(past.history))
            if (allowed := allowed_moves(past, read.fixed)) is not None:
                assumed.add(acted.seat)
            if chances is None:
                habits = read.of(acted.seat)
                habits = STRANGER if habits == BALANCED and _is_limp(past, acted) else habits
                chances = likelihood_by_habit(past, acted, habits, before, allowed)
            usual = np.average(chances, weights=before) + 1e-9
            surprise = _SURPRISE if allowed is None else _OUTSIDE
            ranges[acted.seat] = before * (chances / usual + surprise)

    after_the_flop = [acted for acted in state.history if acted.street is not Street.PREFLOP]

    def with_whims(seat: int) -> Range:
        tendencies = read.of(seat)
        whims = 0 if tendencies == BALANCED or seat in assumed else _WHIMS * tendencies.bluffs**0.5
        raises = sum(a.seat == seat and a.action.kind is Kind.RAISE for a in after_the_flop)
        whims *= _WHIMS_PER_RAISE ** min(_LONGEST_LINE, max(0, raises - 1))
        read_so, any_way = (without(each[seat], state.board) for each in (ranges, on_the_flop))
        return np.asarray((read_so / read_so.sum() + whims * any_way / any_way.sum()) / (1 + whims))

    return {seat: with_whims(seat) for seat in ranges}


def _solved_likelihoods(situation: Situation, turns: list[PastTurn]) -> dict[int, Range]:
    """By the number of actions before each turn."""
    if not turns:
        return {}
    solved = _likelihoods_along(situation.at(turns[0][0]), _line(turns))
    return {len(past.history): each for (past, _), each in zip(turns, solved, strict=True)}


@lru_cache(maxsize=128)
def _likelihoods_along(root: Situation, line: Line) -> list[Range]:
    solution = root.solution(line)
    nodes = (solution.tree.follow(line[: place + 1]) for place in range(len(line)))
    return [solution.strategy[node.index, solution.row_of_holding] for node in nodes if node]
