"""The lines of the charts on Progress, thinned to as many points as can be seen."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.stats.report import FEWEST_REVIEWED, Curve

_MOST_POINTS = 600


def running(amounts: NDArray[Any]) -> Curve:
    points = _points(0, len(amounts))
    return Curve(tuple(points.tolist()), tuple(np.r_[0, amounts.cumsum()][points].tolist()))


def trailing(places: NDArray[Any], losses: NDArray[Any], window: int) -> Curve:
    """Per 100 hands, over the last `window` of them. `places` says which hands these are."""
    if len(places) < FEWEST_REVIEWED:
        return Curve()
    ends = _points(max(FEWEST_REVIEWED, window * (len(places) >= 2 * window)), len(places))
    starts, totals = np.maximum(0, ends - window), np.r_[0, losses.cumsum()]
    rates = 100 * (totals[ends] - totals[starts]) / (ends - starts)
    return Curve(tuple((places[ends - 1] + 1).tolist()), tuple(rates.tolist()))


def _points(first: int, last: int) -> NDArray[np.intp]:
    return np.linspace(first, last, min(_MOST_POINTS, last - first + 1)).round().astype(np.intp)
