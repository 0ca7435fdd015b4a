"""Ranks many hands at once, from 1 (seven high) to 7,462 (a royal flush).

A set of cards is a key and a mask, each the sum over its cards. The key indexes a table that
ignores suits; the mask, cut down to one suit, indexes a table of flushes. The greater wins.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.ranking import Strength, flush_strength, unsuited_strength

Ranks = NDArray[np.uint16]
Ints = NDArray[np.int64]

# Any seven of these, no more than four alike, have a sum of their own (K. Shackleton's figures).
_RANK_KEYS = (0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181)
_SUIT_SHIFT = 23
_RANK_BITS = (1 << _SUIT_SHIFT) - 1
_ONE_SUIT = (1 << 13) - 1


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
# For each count of a board's suits, where the one suit that could make a flush starts in a mask.
_FLUSH_SHIFT = 13 * np.argmax([(np.arange(4096) >> 3 * suit) & 7 for suit in range(4)], axis=0)


def card_sets(cards: Ints | tuple[int, ...]) -> CardSets:
    """One set from each row of cards."""
    rows = np.atleast_2d(np.asarray(cards, np.int64))
    return CardSets(SINGLES.key[rows].sum(axis=1), SINGLES.mask[rows].sum(axis=1))


def cards_outside(mask: int) -> CardSets:
    return SINGLES.take(SINGLES.mask & mask == 0)


def every_choice(deck: CardSets, size: int) -> CardSets:
    """All the ways to take `size` cards from `deck`; those among its first cards come first."""
    chosen = card_sets(())
    for taken in range(size):
        total = comb(len(deck.key), taken + 1)
        grown = CardSets(np.empty(total, np.int64), np.empty(total, np.int64))
        for card in range(taken, len(deck.key)):
            prefix, start = comb(card, taken), comb(card, taken + 1)
            for source, one, target in zip(chosen, deck, grown, strict=True):
                np.add(source[:prefix], one[card], out=target[start : start + prefix])
        chosen = grown
    return chosen


def finished_boards(board: Cards, most: int | None = None) -> CardSets:
    """Every way that a board can end, or a sample of `most` of them."""
    cards = card_sets(board)
    runouts = every_choice(cards_outside(int(cards.mask[0])), 5 - len(board))
    if most and len(runouts.key) > most:
        # Seeded by the board alone, so that no cache can change a decision.
        rng = np.random.default_rng(sorted(board))
        runouts = runouts.take(rng.choice(len(runouts.key), most, replace=False))
    return runouts.plus(cards)


class Boards:
    """Boards of three to five cards, made ready for ranking any pocket cards on them."""

    def __init__(self, boards: CardSets, size: int = 5) -> None:
        self._size = size + 2
        self._key = boards.key & _RANK_BITS
        self._shift = _FLUSH_SHIFT.take(boards.key >> _SUIT_SHIFT)
        self._suited = (boards.mask >> self._shift) & _ONE_SUIT

    def rank(self, pockets: CardSets) -> Ranks:
        """The arrays broadcast. A pocket that shares a card with its board ranks as nonsense."""
        unsuited = _unsuited_ranks(self._key + (pockets.key & _RANK_BITS), self._size)
        suited = pockets.mask >> self._shift
        suited &= _ONE_SUIT
        suited |= self._suited
        ranks: Ranks = np.maximum(unsuited, _flush_table().take(suited, mode="clip"))
        return ranks


def _rank_sets(size: int) -> list[tuple[int, ...]]:
    every = combinations_with_replacement(range(2, 15), size)
    return [ranks for ranks in every if all(map(int.__ne__, ranks, ranks[4:]))]


@cache
def strengths() -> tuple[Strength, ...]:
    """Every strength that five cards can have. A rank is its place here, counted from 1."""
    flushes = map(flush_strength, combinations(range(2, 15), 5))
    return tuple(sorted([*map(unsuited_strength, _rank_sets(5)), *flushes]))


@cache
def _rank_of() -> dict[Strength, int]:
    return {strength: rank for rank, strength in enumerate(strengths(), start=1)}


def _unsuited_ranks(keys: Ints, size: int) -> Ranks:
    """Five or six cards are seldom ranked, so they are searched for: a table would take 12 MB."""
    if size == 7:
        return _unsuited_table().take(keys, mode="clip")
    known, ranks = _unsuited_list(size)
    return ranks.take(known.searchsorted(keys), mode="clip")


@cache
def _unsuited_list(size: int) -> tuple[Ints, Ranks]:
    rank_sets, rank_of = _rank_sets(size), _rank_of()
    keys = np.array(_RANK_KEYS)[np.array(rank_sets) - 2].sum(axis=1)
    ranks = np.array([rank_of[unsuited_strength(ranks)] for ranks in rank_sets], np.uint16)
    order = keys.argsort()
    return keys[order], ranks[order]


@cache
def _unsuited_table() -> Ranks:
    keys, ranks = _unsuited_list(7)
    table = np.zeros(keys[-1] + 1, np.uint16)
    table[keys] = ranks
    return table


@cache
def _flush_table() -> Ranks:
    table, rank_of = np.zeros(_ONE_SUIT + 1, np.uint16), _rank_of()
    for size in (5, 6, 7):
        for ranks in combinations(range(2, 15), size):
            table[sum(1 << rank - 2 for rank in ranks)] = rank_of[flush_strength(ranks)]
    return table


def build_tables() -> None:
    """Do now what the first ranking would otherwise have to wait for."""
    _flush_table()
    _unsuited_table()
    for size in (5, 6):
        _unsuited_list(size)
