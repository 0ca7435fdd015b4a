"""One decision of a solution: what every holding does there, and what each action is worth."""

from typing import NamedTuple

import numpy as np

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.engine.actions import FOLD, Action
from holdem_desktop.players.search.outlook import Floats, Indices
from holdem_desktop.players.search.solver import Solution
from holdem_desktop.players.search.tree import Node

_CLOSE, _FAR = 0.006, 0.02
"""In pots. An average keeps traces of early iterations; one that is worse by more fades out."""
_RAREST = 0.03


class Answer(NamedTuple):
    actions: tuple[Action, ...]
    """The fold unless a check is free, the check or call, then wagers from the smallest."""
    row_of_holding: Indices
    chances: Floats
    """By action and row, as is the next."""
    values: Floats
    """The chips gained over folding now."""
    staying: dict[Action, dict[int, Floats]]
    """By wager and rival: each row's chance of not folding, if those before have folded."""
    prize_per_chip: float
    iterations: int

    def chances_by_holding(self) -> Range:
        return np.asarray(self.chances[:, self.row_of_holding], float)


def answer_at(solution: Solution, node: Node) -> Answer:
    assert node.actor is not None
    values = solution.values_at(node)
    behind = (values.max(axis=0) - values) / node.state.pot
    chances = (solution.chances_at(node) + 1e-4) * ((_FAR - behind) / (_FAR - _CLOSE)).clip(0, 1)
    chances *= chances >= _RAREST * chances.sum(axis=0)
    return Answer(
        tuple(node.children),
        solution.row_of_holding,
        chances / chances.sum(axis=0),
        values,
        {a: _staying(solution, child) for a, child in node.children.items() if a.aggressive},
        float(solution.worth.rates[node.actor]),
        solution.iterations,
    )


def _staying(solution: Solution, node: Node) -> dict[int, Floats]:
    staying = {}
    while node.actor is not None and FOLD in node.children:
        staying[node.actor] = 1 - solution.strategy[node.children[FOLD].index]
        node = node.children[FOLD]
    return staying
