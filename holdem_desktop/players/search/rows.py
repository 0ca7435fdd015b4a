"""Rows: groups of holdings that the search plays alike, weakest first, and how each is dealt."""

from functools import cache
from typing import NamedTuple

import numpy as np

from holdem_desktop.analysis.ranges import HOLDING_CARDS, KIND_INDEX, Range
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.rules import Street
from holdem_desktop.kernel.cfr import BUCKETS, Deals
from holdem_desktop.players.search.outlook import (
    POTENTIALS,
    Floats,
    Indices,
    Outlook,
    places_in,
    steps_of,
)
from holdem_desktop.players.starting_hands import percentiles

_RANKS, _SUITS = np.divmod(HOLDING_CARDS, 4)
_BLUFFING = np.array([0.5, 1.0, 2.0], np.float32)  # By potential: draws are the usual bluffs.


class Rows(NamedTuple):
    of_holding: Indices
    """A holding that the board blocks has row 0, and no weight in any range."""
    weights: Floats
    """By player and row."""
    bluffing: Floats
    """By row, how readily it is chosen for a bluff; 1 is average."""


def bluffing_of(outlook: Outlook) -> Floats:
    """By holding. On the river, the hands that cannot win a showdown."""
    if len(outlook.board) == 5:
        return np.asarray(0.15 + 2.2 * (1 - np.sqrt(outlook.strength)) ** 2, np.float32)
    return _BLUFFING[outlook.potential]


@cache
def starting_rows() -> Indices:
    """By holding: one row for each of the 169 starting hands."""
    return np.unique(-percentiles(), return_inverse=True)[1]


def rows_before_the_flop(ranges: list[Range]) -> Rows:
    row = starting_rows()
    return Rows(row, _by_row(row, ranges), np.ones(row.max() + 1, np.float32))


def deal_before_the_flop(rows: Rows) -> Deals:
    """Ranks stand for cards: a rank blocks a quarter of what its four cards do together."""
    count = rows.weights.shape[1]
    cards = np.zeros((count, 2), np.uint8)
    cards[rows.of_holding] = _RANKS
    return Deals(
        weights=rows.weights[None],
        cards=cards[None],
        ranks=np.ones((1, count), np.uint16),
        buckets=np.zeros((1, 2, count), np.uint8),
        same_row=(1 / np.bincount(rows.of_holding)).astype(np.float32),
        card_share=0.25,
    )


def rows_on(outlook: Outlook, ranges: list[Range], most: int) -> Rows:
    """The finest grouping that has no more than `most` rows."""
    possible = np.flatnonzero(np.sum(ranges, axis=0))
    keys = _suit_classes(outlook.board)[possible]
    if len(outlook.board) == 5 and most >= len(HOLDING_CARDS):
        keys = possible
    elif len(np.unique(keys)) > most:
        # Some weight for every holding, so that one outside the ranges is still among its equals.
        scale = np.sum(ranges, axis=0)[possible] + 0.4 * len(ranges) / len(possible)
        places = places_in(scale, outlook.strength[possible])
        kinds = 1 if len(outlook.board) == 5 else POTENTIALS
        keys = steps_of(places, most * 4 // (3 * kinds + 1)) * kinds + outlook.potential[possible]
    group = np.unique(keys, return_inverse=True)[1]
    sizes = np.bincount(group)
    order = np.argsort(np.bincount(group, outlook.strength[possible]) / sizes, kind="stable")
    row = np.zeros(len(HOLDING_CARDS), np.intp)
    row[possible] = order.argsort()[group]
    bluffing = (np.bincount(group, bluffing_of(outlook)[possible]) / sizes)[order]
    return Rows(row, _by_row(row, ranges), bluffing.astype(np.float32))


def _suit_classes(board: Cards) -> Indices:
    """Holdings differ only by their ranks, by being suited, and by suits that can make a flush."""
    on_board = np.bincount([card.suit for card in board], minlength=4)[_SUITS]
    held = 1 + (_SUITS[:, :1] == _SUITS[:, 1:])
    suits = np.where(on_board + held + 5 - len(board) >= 5, _SUITS + 1, 0)
    pairs = _RANKS[:, 0] == _RANKS[:, 1]
    suits[pairs] = np.sort(suits[pairs], axis=1)
    return np.asarray(KIND_INDEX * 25 + suits[:, 0] * 5 + suits[:, 1])


def _by_row(row: Indices, ranges: list[Range]) -> Floats:
    return np.array([np.bincount(row, each) for each in ranges], np.float32)


def deal_on(
    outlook: Outlook, rows: Rows, ranges: list[Range], count: int, streets: set[Street]
) -> Deals:
    """Each deal has one runout, and one holding drawn from each row to stand for it."""
    pool = np.sum(ranges, axis=0)
    members = np.flatnonzero(pool)
    members = members[np.argsort(rows.of_holding[members], kind="stable")]
    row, shares = rows.of_holding[members], pool[members]
    shares = shares / np.bincount(row, shares)[row]
    sizes = np.bincount(row)
    if len(outlook.ranks) == 1 and sizes.max() == 1:
        count = 1

    # Steps of the golden ratio spread each row's draws evenly over its holdings.
    starts = np.random.default_rng(0).random((len(sizes), 1))
    draws = np.arange(len(sizes))[:, None] + (starts + 0.6180339887 * np.arange(count)) % 1
    drawn = np.minimum(shares.cumsum().searchsorted(draws.T), sizes.cumsum() - 1)
    held = members[drawn]

    number = np.arange(count)[:, None]
    runout = number % len(outlook.ranks)
    ranks = outlook.ranks[runout, held]
    by_member = (np.array(ranges)[:, members] / shares).astype(np.float32)
    buckets = np.zeros((count, 2, len(sizes)), np.uint8)
    if Street.RIVER in streets:
        buckets[:, 1] = steps_of(outlook.standings[runout, held], BUCKETS)
    if Street.TURN in streets:
        size = outlook.round_size
        # The second time through the runouts, the turn and the river change places.
        swapped = number // len(outlook.ranks) % 2
        turn = (runout + swapped * (runout // size + 1)) % size
        buckets[:, 0] = outlook.turn_buckets[turn, held]
    return Deals(
        weights=by_member[:, drawn].transpose(1, 0, 2) * (ranks > 0)[:, None],
        cards=HOLDING_CARDS.astype(np.uint8)[held],
        ranks=ranks,
        buckets=buckets,
        same_row=1 + _apart(row, members, shares),
        card_share=1,
    )


def _apart(row: Indices, members: Indices, shares: Range) -> Floats:
    """By row, the chance that two of its holdings have no card in common."""
    cells = (row[:, None] * 52 + HOLDING_CARDS[members]).ravel()
    by_card = np.bincount(cells, shares.repeat(2), 52 * (row[-1] + 1)).reshape(-1, 52)
    clash = (by_card**2).sum(axis=1) - np.bincount(row, shares**2)
    return np.asarray(np.maximum(0, 1 - clash), np.float32)
