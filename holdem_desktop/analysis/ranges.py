"""Ranges: a weight for each of the 1,326 holdings, and the notation that players write them in."""

import re

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.card_sets import card_sets
from holdem_desktop.analysis.hand_order import BEST_FIRST
from holdem_desktop.analysis.holdings import HOLDINGS as HOLDINGS
from holdem_desktop.analysis.range_terms import RangeError as RangeError
from holdem_desktop.analysis.range_terms import share_of, weighted_terms
from holdem_desktop.engine.cards import (
    RANK_LETTERS,
    CardError,
    Cards,
    kind_of,
    parse_cards,
    require_distinct,
)
from holdem_desktop.text.translation import tr

Range = NDArray[np.float64]

HOLDING_CARDS = np.array(HOLDINGS)
HOLDING_SETS = card_sets(HOLDING_CARDS)
_INDEX = {holding: index for index, holding in enumerate(HOLDINGS)}

_RANKS = RANK_LETTERS.lower()
_KIND = rf"([{_RANKS}])([{_RANKS}])([so]?)"
_TERM = re.compile(rf"{_KIND}(?:(\+)|-{_KIND})?")
_LONGEST = 20_000  # Enough to list every holding with a weight.

KINDS = np.array([kind_of(holding) for holding in HOLDINGS])
"""By holding."""
KIND_NAMES, KIND_INDEX = np.unique(KINDS, return_inverse=True)
"""The 169 starting hands, and by holding its place among them."""
_PLACES = np.array([BEST_FIRST.index(kind) for kind in KIND_NAMES.tolist()])[KIND_INDEX]


def holding_index(pocket: Cards) -> int:
    return _INDEX[tuple(sorted(pocket))]


def any_two() -> Range:
    return np.ones(len(HOLDINGS))


def exactly(pocket: Cards) -> Range:
    weights = np.zeros(len(HOLDINGS))
    weights[holding_index(pocket)] = 1
    return weights


def containing(known: Cards, elsewhere: Cards = ()) -> Range:
    """Every holding that has these cards, two, one or none, and no other card of `elsewhere`."""
    mask = card_sets(known).mask
    others = tuple(card for card in elsewhere if card not in known)
    return without(np.where(HOLDING_SETS.mask & mask == mask, 1.0, 0.0), others)


def without(weights: Range, cards: Cards) -> Range:
    """The range less every holding that uses one of these cards."""
    return np.where(HOLDING_SETS.mask & card_sets(cards).mask, 0.0, weights)


def parse_range(text: str) -> Range:
    """Read two cards, `random`, or a list such as `QQ+, AKs:0.5, A5s-A2s, KhQh, 15%`.

    Where terms overlap, the last one gives the weight.
    """
    if len(text) > _LONGEST:
        raise RangeError(tr("a range can be at most {most} characters long", most=_LONGEST))
    terms = list(weighted_terms(text))
    if not terms:
        raise RangeError(tr("a hand is empty: give two cards, a range or 'random'"))
    weights = np.zeros(len(HOLDINGS))
    for term, weight in terms:
        if term == "random":
            weights[:] = weight
        elif term.endswith("%"):
            weights[_best_share(term)] = weight
        elif found := _TERM.fullmatch(term):
            weights[np.isin(KINDS, _kinds(found))] = weight
        else:
            weights[holding_index(_pocket(term, text))] = weight
    if not weights.any():
        raise RangeError(tr("every weight in the hand {hand} is 0", hand=repr(text[:60])))
    return weights


def _best_share(term: str) -> NDArray[np.bool_]:
    """By holding: the best starting hands, as many as come nearest to this percentage."""
    if not (share := share_of(term)):
        raise RangeError(
            tr("{term}: a share of hands is above 0 and at most 100", term=repr(term[:40]))
        )
    totals = np.bincount(_PLACES).cumsum()
    return np.asarray(np.abs(totals - share * len(HOLDINGS)).argmin() >= _PLACES)


def _pocket(term: str, text: str) -> Cards:
    try:
        cards = parse_cards(term)
    except CardError:
        raise RangeError(
            tr(
                "cannot read {term} in the hand {hand}: give two cards (AsKd), "
                "a range (QQ+,AKs,A5s-A2s) or 'random'",
                term=repr(term[:40]),
                hand=repr(text[:60]),
            )
        ) from None
    if len(cards) != 2:
        raise RangeError(
            tr(
                "a hand is two cards, and {hand} has {cards}",
                hand=repr(text[:60]),
                cards=len(cards),
            )
        )
    require_distinct(cards)
    return cards


def _kinds(term: re.Match[str]) -> list[str]:
    low, high = sorted(_RANKS.index(letter) for letter in term.group(1, 2))
    suits = term[3]
    if high == low and suits:
        raise RangeError(tr("{term}: a pair is neither suited nor offsuit", term=repr(term[0])))
    if term[4]:
        pairs = [(rank, rank) for rank in range(low, 13)]
        ranks = pairs if high == low else [(high, kicker) for kicker in range(low, high)]
    elif term[5]:
        ranks = _span(term, high, low)
    else:
        ranks = [(high, low)]
    endings = [""] if high == low else [suits] if suits else ["s", "o"]
    return [RANK_LETTERS[a] + RANK_LETTERS[b] + ending for a, b in ranks for ending in endings]


def _span(term: re.Match[str], high: int, low: int) -> list[tuple[int, int]]:
    last_low, last_high = sorted(_RANKS.index(letter) for letter in term.group(5, 6))
    lows = range(min(low, last_low), max(low, last_low) + 1)
    if term[7] == term[3] and high - low == last_high - last_low:
        return [(rank + high - low, rank) for rank in lows]
    if term[7] == term[3] and high == last_high and high not in lows:
        return [(high, kicker) for kicker in lows]
    raise RangeError(
        tr(
            "{term} is no span: its ends must be alike, as in 99-66, A5s-A2s or T9s-65s",
            term=repr(term[0]),
        )
    )
