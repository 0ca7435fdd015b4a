"""Which hands of a range to ask about: those that get there, are not trivial, and get missed."""

from collections.abc import Mapping

import numpy as np

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.coach.hand_groups import groups_on
from holdem_desktop.coach.range_strategy import RARE, RangeStrategy
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.state import State
from holdem_desktop.players.assumptions import MoveKind
from holdem_desktop.players.search.outlook import Indices
from holdem_desktop.practice.questions import least_loss
from holdem_desktop.practice.ratings import keenness

_NEAR = 0.15  # A share of the range, on each side of a hand in the order of strength.
_TRIVIAL = 0.05
"""A hand is trivial if no more than this share of its neighbours is played in another way."""
_FACING_A_BET, _UNBET = (0.4, 0.85), (-1, 0.6)
"""The places in a range above which strength alone suggests staying in, and a bet or raise."""
_SURPRISING = 0.25
_LEAST_WEIGHT = 0.01  # For a trivial hand, and for one that cannot be played wrongly.


def best_moves(strategy: RangeStrategy) -> Indices:
    """By holding, the kind of move that the coach makes most."""
    return np.asarray(_by_move(strategy).argmax(axis=0))


def trivial(strategy: RangeStrategy) -> Range:
    """By holding: 1 or 0."""
    return np.asarray(_contrast(strategy) <= _TRIVIAL, float)


def draw_weights(strategy: RangeStrategy, state: State, weaknesses: Mapping[str, float]) -> Range:
    """By holding. It is 0 outside the range."""
    weights, moves = np.array(strategy.weights), best_moves(strategy)
    weights[weights < RARE] = 0
    weights *= _LEAST_WEIGHT + _contrast(strategy)
    weights *= _LEAST_WEIGHT + _share_wrong(strategy, least_loss(state)) ** 2
    # Most hands fold, or check. The rarer moves come up more, so that no one answer will do.
    totals = np.bincount(moves, weights, len(MoveKind))
    weights /= np.sqrt(totals[moves] + 1e-12)
    groups = [keenness(weaknesses, [each.name]) if each else 0 for each in groups_on(state.board)]
    by_move = np.array([keenness(weaknesses, [move.name]) for move in MoveKind])
    return np.asarray(weights * groups * by_move[moves])


def _by_move(strategy: RangeStrategy) -> Range:
    """By kind of move and holding."""
    kinds = np.array([[MoveKind.of(a) is move for a in strategy.actions] for move in MoveKind])
    return np.asarray((kinds @ np.array(strategy.chances).T)[:, list(strategy.rows)])


def _share_wrong(strategy: RangeStrategy, least_loss: float) -> Range:
    """By holding: of the kinds of move besides the best, the share that are wrong."""
    values, kinds = np.array(strategy.values).T, np.array([*map(MoveKind.of, strategy.actions)])
    losses = [values.max(axis=0) - values[kinds == move].max(axis=0) for move in set(kinds)]
    wrong = (np.array(losses) > least_loss).sum(axis=0) / max(1, len(losses) - 1)
    return np.asarray(wrong[list(strategy.rows)])


def _contrast(strategy: RangeStrategy) -> Range:
    """By holding: of the hands near it in strength, the share that make another move.

    After the flop a move also counts if strength alone would not suggest it, as with a bluff.
    """
    rows, weights, moves = np.array(strategy.rows), np.array(strategy.weights), best_moves(strategy)
    by_row = np.array([np.bincount(rows, weights * (moves == move)) for move in MoveKind])
    below = np.hstack([np.zeros((len(MoveKind), 1)), by_row.cumsum(axis=1) / by_row.sum()])
    edges = below.sum(axis=0)  # The search's rows run from the weakest.
    middles = (edges[:-1] + edges[1:]) / 2
    near = np.array(
        [np.interp(middles + _NEAR, edges, b) - np.interp(middles - _NEAR, edges, b) for b in below]
    )
    contrast = np.asarray(1 - (near / near.sum(axis=0))[moves, rows]).clip(0)
    if not strategy.groups:
        return contrast
    calls, wagers = _FACING_A_BET if FOLD in strategy.actions else _UNBET
    obvious = (middles > calls).astype(int) + (middles > wagers)
    return np.asarray(np.maximum(contrast, _SURPRISING * (moves != obvious[rows])))
