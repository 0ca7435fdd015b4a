"""Turns a user's fixed plays into what each row may do at each node."""

from collections.abc import Mapping, Sequence

import numpy as np

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.engine.state import State
from holdem_desktop.players.assumptions import FixedPlay, MoveKind, moves_of
from holdem_desktop.players.search.outlook import Floats, Indices
from holdem_desktop.players.search.tree import RoundTree


def allowed_moves(state: State, fixed: Sequence[FixedPlay]) -> Range | None:
    """By kind of move and holding, 1 or 0. None if nothing is fixed at this turn."""
    for play in fixed:
        if len(play.line) == len(state.history) and play.line == moves_of(state.history):
            bits = np.frombuffer(play.allowed, np.uint8)
            return np.array([bits >> move & 1 for move in MoveKind], float)
    return None


def allowed_in(
    tree: RoundTree,
    row_of_holding: Indices,
    ranges: Mapping[int, Range],
    fixed: Sequence[FixedPlay],
) -> Floats:
    """By node and row: 1 if the action that leads to the node may be taken, and otherwise 0."""
    allowed = np.ones((len(tree.nodes), row_of_holding.max() + 1), np.float32)
    for node in tree.nodes if fixed else ():
        if node.actor is None or (by_holding := allowed_moves(node.state, fixed)) is None:
            continue
        weights = ranges[node.actor]
        # A row that mixes kinds of hand goes by the greater part of it.
        by_move = [
            np.bincount(row_of_holding, weights * (2 * each - 1)) >= 0 for each in by_holding
        ]
        here = np.array([by_move[MoveKind.of(action)] for action in node.children])
        allowed[node.child_indices] = here | ~here.any(axis=0)
    return allowed
