"""Equity before the flop, from a table of every starting hand against every other."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.ranges import KIND_INDEX, Range
from holdem_desktop.players.search.tables import table

Matrix = NDArray[np.float64]


@cache
def matchups() -> tuple[Matrix, Matrix]:
    """By own and rival's kind: the chance of being dealt against it, and that times the equity."""
    stored = table("matchups", "equity", "pairs")
    meets = stored["pairs"] / stored["pairs"].sum(axis=1, keepdims=True)
    return meets, meets * stored["equity"]


def preflop_equities(rivals: Sequence[Range]) -> Range:
    """By holding. Against several, the odds against each are added, which is a fair guess."""
    meets, wins = matchups()
    odds = np.zeros(len(meets))
    for weights in rivals:
        kinds = np.bincount(KIND_INDEX, weights) / np.bincount(KIND_INDEX)
        odds += (meets @ kinds) / (wins @ kinds) - 1
    return np.asarray(1 / (1 + odds))[KIND_INDEX]
