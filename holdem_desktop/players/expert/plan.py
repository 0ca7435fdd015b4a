"""What one seat would do at one turn, with every holding."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from holdem_desktop.engine.actions import Action

Rows = NDArray[np.float64]
"""A row for each action, and a column for each holding."""

FOLDS, STAYS, WAGERS = 0, 1, slice(2, None)
"""The rows."""


class Plan(NamedTuple):
    actions: tuple[Action, ...]
    """The fold, the check or call, then wagers from the smallest."""
    chances: Rows
    values: Rows
    """The chips gained over folding now."""
    doubt: float
    """How far off a value may be, as a share of the pot."""


def move_chances(chances: Rows, source: int | slice, target: int, share: ArrayLike) -> None:
    """For each holding, hand this share of some actions' probability to another."""
    moved = chances[source] * np.asarray(share)
    chances[source] -= moved
    chances[target] += moved if moved.ndim == 1 else moved.sum(axis=0)


def first_by(order: Rows, weights: Rows, mass: float) -> NDArray[np.bool_]:
    """The holdings that are highest in `order`, as many as weigh no more than `mass`."""
    ranked = np.argsort(-order, kind="stable")
    beyond = min(len(order) - 1, int(np.searchsorted(weights[ranked].cumsum(), mass)))
    return np.asarray((order > order[ranked[beyond]]) & (mass > 1e-3))
