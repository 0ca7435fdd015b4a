"""A trained blueprint: for each situation and bucket, what to do and what each move is worth."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.evaluator import Ints
from holdem_desktop.analysis.ranges import KIND_NAMES
from holdem_desktop.players.expert.buckets import COARSE, FINE
from holdem_desktop.players.search.tables import table
from holdem_desktop.players.expert.situation import (
    FIELD_BITS,
    FIELDS,
    SIZES,
    Betting,
    situation,
    size_class,
)

CHANCE_STEPS = 20
_SHIFTS = FIELD_BITS * np.arange(len(FIELDS))[::-1]
_STREET, _WAGERS, _SIZE, _DEPTH = map(FIELDS.index, ("street", "wagers", "size", "depth"))
# What a step in each field costs, when the nearest known situation has to stand in.
_COSTS = np.array([1000, 9, 5, 4, 2, 1, 1, 1.5, 0.5, 0.5, 0.6, 0.5, 0.8])

Table = NDArray[np.float64]
"""A row for each move."""


class Page(NamedTuple):
    chances: Table
    gains: Table
    """For each move but the fold, the pots that it adds to a plain call and showdown."""
    moves: int
    """A bit for each move that was trained."""
    evidence: float
    """About how many hands each bucket was learned from."""


def unpack_keys(keys: Ints) -> Ints:
    return np.asarray(keys[..., None] >> _SHIFTS & (1 << FIELD_BITS) - 1)


def pack_gains(pots: NDArray[np.float32]) -> NDArray[np.int8]:
    """Fine steps near 0, and coarse ones for the many pots that an all-in can lose."""
    return np.round(14 * np.arcsinh(5 * pots)).clip(-127, 127).astype(np.int8)


def _unpack_gains(steps: NDArray[np.int8]) -> Table:
    return np.asarray(np.sinh(steps / 14) / 5)


class Book:
    def __init__(self, name: str, buckets: int) -> None:
        self.buckets = buckets
        self._stored = table(name, "keys", "menus", "evidence", "chances", "gains")
        self._fields = unpack_keys(self._stored["keys"]).astype(np.int8)
        widths = np.where(self._fields[:, _STREET], buckets, len(KIND_NAMES))
        self._starts = np.concatenate([[0], widths.cumsum()])

    def page(self, betting: Betting) -> Page:
        """A wager between two trained sizes is answered with a mix of the two answers."""
        wanted = unpack_keys(np.array(situation(betting)))
        (own, _), *others = (
            (self._nearest(wanted, size), share) for size, share in _translated(betting)
        )
        page = self._read(own[0])
        for (number, distance), share in others:
            if distance <= own[1]:
                other = self._read(number)
                page = page._replace(
                    chances=page.chances + share * (other.chances - page.chances),
                    moves=page.moves | other.moves & 1,
                )
        return page

    def _nearest(self, wanted: Ints, size: int) -> tuple[int, float]:
        wanted = wanted.copy()
        wanted[_SIZE] = size
        if size > 1 and wanted[_STREET]:
            wanted[_DEPTH] = 0  # The only overbets that were trained are all in.
        keys, key = self._stored["keys"], int((wanted << _SHIFTS).sum())
        if (number := int(np.searchsorted(keys, key))) < len(keys) and keys[number] == key:
            return number, 0
        gaps = np.abs(self._fields - wanted.astype(np.int8))
        if not wanted[_DEPTH]:
            gaps[:, _DEPTH] = 3 * (gaps[:, _DEPTH] > 0)
        elif size > 1:
            gaps[self._fields[:, _DEPTH] == 0, _DEPTH] = 1
        else:
            gaps[self._fields[:, _DEPTH] == 0, _DEPTH] = 6
        gaps[(self._fields[:, _WAGERS] > 0) != (wanted[_WAGERS] > 0), _STREET] += 1
        distances = gaps @ _COSTS - 0.1 * np.log(self._stored["evidence"].astype(float) + 1)
        number = int(distances.argmin())
        return number, float(gaps[number] @ _COSTS)

    def _read(self, number: int) -> Page:
        rows, stored = slice(*self._starts[number : number + 2]), self._stored
        chances = stored["chances"][:, rows]
        return Page(
            chances / chances.sum(axis=0),
            _unpack_gains(stored["gains"][:, rows]),
            int(stored["menus"][number]),
            float(stored["evidence"][number]),
        )


def _translated(betting: Betting) -> list[tuple[int, float]]:
    """The class of the last wager's size, then its neighbour with a pseudo-harmonic share."""
    wagers, size = betting.wagers[betting.street], betting.size
    if betting.limit or not wagers:
        return [(0, 1)]
    if betting.players == 2 and not betting.street and wagers == 1 and size < SIZES[2]:
        size *= 0.7  # Heads-up, the two trained raises are this much larger than their classes.
    own = size_class(size)
    other = own + (1 if size > SIZES[own] else -1)
    if wagers > 1 or not 0 <= other < len(SIZES):
        return [(own, 1)]
    low, high = sorted((SIZES[own], SIZES[other]))
    lower = (high - size) * (1 + low) / ((high - low) * (1 + size))
    share = lower if other < own else 1 - lower
    return [(own, 1 - share), (other, share)]


@cache
def book(*, limit: bool, heads_up: bool) -> Book:
    name = f"{'limit' if limit else 'no-limit'}-{'heads-up' if heads_up else 'ring'}"
    return Book(name, FINE if heads_up else COARSE)
