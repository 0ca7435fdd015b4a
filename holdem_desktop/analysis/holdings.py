"""The 1,326 holdings, and the notation for a weight on each. The window reads this: no NumPy."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, groupby

from holdem_desktop.engine.cards import DECK, RANK_LETTERS, Cards, kind_of, spell

HOLDINGS: tuple[Cards, ...] = tuple(combinations(DECK, 2))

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


@cache
def holdings_by_kind() -> dict[str, list[int]]:
    """By starting hand, such as `AKs`, the places of its holdings in `HOLDINGS`."""
    found: dict[str, list[int]] = {}
    for index, holding in enumerate(HOLDINGS):
        found.setdefault(kind_of(holding), []).append(index)
    return found


def rounded_weight(weight: float) -> float:
    """To a twentieth. An estimate is no finer, and neighbours can then share a span."""
    return round(weight * 20) / 20


def weights_text(weights: Sequence[float]) -> str:
    """As `parse_range` reads it, with both ends of every span: `AA-QQ, AKs:0.5, KhQh`."""
    if len(set(weights)) == 1:
        return _weighted("random", weights[0])
    terms, left = [], {index for index, weight in enumerate(weights) if weight}
    for row in _ROWS:
        for weight, alike in groupby(row, lambda kind: _common_weight(weights, kind)):
            if weight:
                kinds = list(alike)
                terms.append(_weighted("-".join(dict.fromkeys((kinds[0], kinds[-1]))), weight))
                left.difference_update(*(holdings_by_kind()[kind] for kind in kinds))
    for index in sorted(left, reverse=True):
        cards = sorted(HOLDINGS[index], key=lambda card: -card.rank)
        terms.append(_weighted(spell(cards), weights[index]))
    return ", ".join(terms)


def _common_weight(weights: Sequence[float], kind: str) -> float:
    """0 unless every holding of this starting hand has the same."""
    own = {weights[index] for index in holdings_by_kind()[kind]}
    return own.pop() if len(own) == 1 else 0


def _weighted(term: str, weight: float) -> str:
    return term if weight == 1 else f"{term}:{weight:g}"
