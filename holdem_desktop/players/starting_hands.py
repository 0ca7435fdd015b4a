"""Where each holding stands before the flop, and how many hands each seat can afford to play."""

import json
from functools import cache

import numpy as np

from holdem_desktop.analysis.ranges import KINDS, Range
from holdem_desktop.paths import resource
from holdem_desktop.players.usual_play import SHORT_STACK, opening_share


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


def shoving_share(behind: int, players: int, big_blinds: float) -> float:
    """The share of hands that a short stack goes all in with: the shorter, the less it can wait."""
    share = min(0.55, opening_share(behind, players) * (1.25 if behind == 1 else 0.8))
    return float(min(1, share * (SHORT_STACK / max(1, big_blinds)) ** 0.55))
