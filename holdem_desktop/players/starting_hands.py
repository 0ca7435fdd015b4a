"""Where each holding stands before the flop, and how many hands each seat can afford to play."""

import json
from functools import cache

import numpy as np

from holdem_desktop.analysis.ranges import KINDS, Range
from holdem_desktop.paths import resource

SHORT_STACK = 12
"""Big blinds at or below which a raise may as well be all in."""

# By the number of players left to act.
_OPENING_SHARES = (0.45, 0.45, 0.44, 0.28, 0.21, 0.17, 0.15, 0.13, 0.12, 0.11)


@cache
def percentiles(*, all_in: bool = False) -> Range:
    """By holding, the share of holdings that are better: aces are near 0."""
    table = json.loads(resource("tables", "starting-hands.json").read_text(encoding="utf-8"))
    places, better = np.zeros(len(KINDS)), 0.0
    for kind in table["all_in" if all_in else "deep"].split():
        holdings = kind == KINDS
        places[holdings] = better + holdings.mean() / 2
        better += holdings.mean()
    return places


def opening_share(behind: int, players: int) -> float:
    """The share of hands that a sound player raises when first in."""
    return 0.8 if players == 2 else _OPENING_SHARES[behind]


def shoving_share(behind: int, players: int, big_blinds: float) -> float:
    """The same for a short stack's all-in: the shorter, the less it can wait."""
    share = min(0.55, opening_share(behind, players) * (1.25 if behind == 1 else 0.8))
    return float(min(1, share * (SHORT_STACK / max(1, big_blinds)) ** 0.55))
