"""Writes a range out in the notation that `parse_range` reads, with both ends of every span."""

from itertools import groupby

import numpy as np

from holdem_desktop.analysis.ranges import HOLDINGS, KINDS, Range
from holdem_desktop.engine.cards import RANK_LETTERS, spell

_DOWN = RANK_LETTERS[::-1]
_ROWS = [
    [rank * 2 for rank in _DOWN],
    *(
        [high + kicker + suits for kicker in _DOWN[place + 1 :]]
        for suits in "so"
        for place, high in enumerate(_DOWN)
    ),
]
"""The starting hands that a span can join, the best first."""


def range_text(weights: Range) -> str:
    """Such as `AA-QQ, AKs:0.5, KhQh`."""
    if np.ptp(weights) == 0:
        return _weighted("random", weights[0])
    terms, left = [], weights.copy()
    for row in _ROWS:
        for weight, alike in groupby(row, lambda kind: _common_weight(weights, kind)):
            if weight:
                kinds = list(alike)
                terms.append(_weighted("-".join(dict.fromkeys((kinds[0], kinds[-1]))), weight))
                left[np.isin(KINDS, kinds)] = 0
    for holding in np.flatnonzero(left)[::-1]:
        cards = sorted(HOLDINGS[holding], key=lambda card: -card.rank)
        terms.append(_weighted(spell(cards), left[holding]))
    return ", ".join(terms)


def _common_weight(weights: Range, kind: str) -> float:
    """0 unless every holding of this starting hand has the same."""
    own = weights[kind == KINDS]
    return 0.0 if np.ptp(own) else float(own[0])


def _weighted(term: str, weight: float) -> str:
    return term if weight == 1 else f"{term}:{weight:g}"
