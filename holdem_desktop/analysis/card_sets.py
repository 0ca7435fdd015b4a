"""Sets of cards as arrays. A set is a key and a mask, each the sum over its cards."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]

# Any seven of these, no more than four alike, have a sum of their own (K. Shackleton's figures).
_RANK_KEYS = (0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181)
_SUIT_SHIFT = 23


class CardSets(NamedTuple):
    """Many sets of cards, all of one size."""

    key: Ints
    """The sum of the rank keys, and above it three bits a suit that count its cards."""
    mask: Ints
    """Thirteen bits a suit."""

    def take(self, which: Ints | NDArray[np.bool_] | slice) -> "CardSets":
        return CardSets(self.key[which], self.mask[which])

    def plus(self, other: "CardSets") -> "CardSets":
        return CardSets(self.key + other.key, self.mask + other.mask)


SINGLES = CardSets(
    np.array([_RANK_KEYS[c // 4] + (1 << _SUIT_SHIFT + 3 * (c % 4)) for c in range(52)], np.int64),
    np.array([1 << (c // 4 + 13 * (c % 4)) for c in range(52)], np.int64),
)


def card_sets(cards: Ints | tuple[int, ...]) -> CardSets:
    """One set from each row of cards."""
    rows = np.atleast_2d(np.asarray(cards, np.int64))
    return CardSets(SINGLES.key[rows].sum(axis=1), SINGLES.mask[rows].sum(axis=1))
