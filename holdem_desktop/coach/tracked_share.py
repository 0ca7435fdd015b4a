"""A hand's equity against tracked ranges, which need not fit into one deck. It loads NumPy."""

from contextlib import suppress

import numpy as np

from holdem_desktop.analysis.equity import EquityError, equity
from holdem_desktop.analysis.ranges import Range, exactly
from holdem_desktop.engine.cards import Cards

_DOUBTS = (0, 0.01)
"""The weight that every holding gets, as a share of a range's largest."""


def tracked_share(pocket: Cards, board: Cards, rivals: list[Range], trials: int | None) -> float:
    """Nine players cannot all hold aces or kings. Then some have other cards, so ranges widen."""

    def share(doubt: float) -> float:
        wider = [r + doubt * r.max() if np.count_nonzero(r) > 1 else r for r in rivals]
        hands, rng = [exactly(pocket), *wider], np.random.default_rng(0)
        return equity(hands, board, trials=trials, rng=rng).shares[0]

    for doubt in _DOUBTS:
        with suppress(EquityError):
            return share(doubt)
    return share(1)
