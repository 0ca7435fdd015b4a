"""One decision of a solution: what every holding does there, and what each action is worth."""

from collections.abc import Mapping
from math import prod
from typing import NamedTuple

import numpy as np

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.engine.actions import CALL, FOLD, Action
from holdem_desktop.players.search.effort import CROWD_ERROR, GROWTH_ERROR, Effort
from holdem_desktop.players.search.kickers import level_kickers
from holdem_desktop.players.search.outlook import Floats, Indices
from holdem_desktop.players.search.solver import Solution
from holdem_desktop.players.search.tree import Node
from holdem_desktop.players.search.worth import scale_of

_FOR_ADVICE, _FOR_PLAY = (0.006, 0.02), (0.03, 0.08)
"""In pots. An average keeps traces of early iterations, and an action fades out as its loss goes
from the first figure to the second. Play keeps more, since its mixes are what keep a rival honest.
"""
_RAREST = 0.03


class Answer(NamedTuple):
    actions: tuple[Action, ...]
    """The fold unless a check is free, the check or call, then wagers from the smallest."""
    row_of_holding: Indices
    chances: Floats
    """By action and row, as is the next."""
    values: Floats
    """The chips gained over folding now."""
    replies: dict[Action, dict[int, Floats]]
    """By action and rival, each row's chance of staying in against a wager, or of betting after
    a check, if nobody before has."""
    prize_per_chip: float

    def chances_by_holding(self) -> Range:
        return np.asarray(self.chances[:, self.row_of_holding], float)

    def chance_of_reply(self, action: Action, ranges: Mapping[int, Range]) -> float:
        """That any rival replies so."""
        each = (ranges[s] @ rows[self.row_of_holding] for s, rows in self.replies[action].items())
        return float(1 - prod(1 - chance for chance in each))


def answer_at(solution: Solution, node: Node, own_range: Range, *, for_advice: bool) -> Answer:
    assert node.actor is not None
    values, scale = solution.values_at(node), scale_of(node.state)
    if for_advice and _may_limp_first(node):
        limp = list(node.children).index(CALL)
        values[limp] = _low_estimate(values[limp], node.state.pot, node.state.round.to_match)
    close, far = _FOR_ADVICE if for_advice else _FOR_PLAY
    allowed = solution.allowed[node.child_indices]
    open_values = np.where(allowed, values, -np.inf)
    kept = ((far - (open_values.max(axis=0) - open_values) / scale) / (far - close)).clip(0, 1)
    chances = _without_rare((solution.chances_at(node) + 1e-4) * kept)
    if for_advice and not node.state.board and FOLD in node.children and allowed.all():
        weights = np.bincount(solution.row_of_holding, own_range).astype(np.float32)
        level_kickers(chances, values, weights)
    if for_advice:
        # The likeliest action is the advice, so it must be about the best, and not below a fold.
        best = np.where(allowed, values, -np.inf).max(axis=0)
        sound = allowed & (values >= np.maximum(best - close * scale, np.minimum(best, 0)))
        likeliest = np.maximum((chances * sound).max(axis=0), 1e-4)
        chances = _without_rare(
            np.where(sound, chances + 1e-4, np.minimum(chances, 0.9 * likeliest))
        )
    return Answer(
        tuple(node.children),
        solution.row_of_holding,
        chances,
        values,
        {action: _replies(solution, child) for action, child in node.children.items()},
        float(solution.worth.rates[node.actor]),
    )


def _may_limp_first(node: Node) -> bool:
    assert node.actor is not None
    state = node.state
    first_in = not state.board and all(acted.action == FOLD for acted in state.history)
    may_raise = any(action.aggressive for action in node.children)
    return first_in and may_raise and not state.players[node.actor].bet


def _low_estimate(values: Floats, pot: int, call: int) -> Floats:
    """A first limp from outside the blinds counts at the low end of its error.

    Published solutions do not make it. Its gain here comes from the lines that we know least:
    many players on the flop, and how rivals answer a limper who then raises.
    """
    error = Effort.COACH.value.error * CROWD_ERROR * (pot + call)
    return np.asarray(values - error - GROWTH_ERROR * np.maximum(0, values - pot), np.float32)


def _without_rare(chances: Floats) -> Floats:
    common = chances * (chances >= _RAREST * chances.sum(axis=0))
    return np.asarray(common / common.sum(axis=0), np.float32)


def _replies(solution: Solution, node: Node) -> dict[int, Floats]:
    replies = {}
    while node.actor is not None:
        passed = next(iter(node.children.values()))  # The fold, or the check.
        replies[node.actor] = 1 - solution.strategy[passed.index]
        node = passed
    return replies
