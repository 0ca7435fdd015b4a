"""Sorts the holdings on a board into buckets that play alike."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.evaluator import card_sets
from holdem_desktop.analysis.ranges import HOLDING_CARDS, KIND_INDEX, any_two, parse_range
from holdem_desktop.analysis.showdowns import Showdowns
from holdem_desktop.analysis.strength import standing_now
from holdem_desktop.engine.cards import DECK, Card, Cards
from holdem_desktop.players.search.tables import table

FINE, COARSE = 256, 64
"""Buckets a street: heads-up, and at a larger table, where each situation is met less often."""

Buckets = NDArray[np.uint8]
Features = NDArray[np.float32]

_STRONG = parse_range("55+,A2s+,K9s+,Q9s+,J9s+,T9s,ATo+,KJo+,QJo") + 1e-3


def features(board: Cards) -> Features:
    """A row for each holding. High powers tell draws from made hands, and the nuts from both."""
    showdowns = Showdowns(board)
    final = (showdowns.standing(any_two()) * showdowns.possible).astype(np.float32)
    strong = showdowns.standing(_STRONG) * showdowns.possible
    cubed = final * final * final
    # Cut off below, since tiny floats are slow to multiply.
    twelfth = np.square(np.square(cubed * (cubed > 0.01)))
    top = np.square(np.square(twelfth * (twelfth > 0.01)))
    runouts = np.maximum(1, showdowns.possible.sum(axis=0))
    means = [grid.sum(axis=0) / runouts for grid in (final, strong, cubed, twelfth, top)]
    return np.column_stack([*means, 0.5 * standing_now(board)]).astype(np.float32)


def nearest(points: Features, centres: Features) -> Buckets:
    closeness = points @ centres.T
    closeness -= np.square(centres).sum(axis=1) / 2
    return np.asarray(closeness.argmax(axis=1), np.uint8)


def plain_suits(board: Cards) -> tuple[Cards, NDArray[np.intp]]:
    """The one board that stands for all that differ only in suits, and each holding's twin."""
    mask = int(card_sets(board).mask[0])
    order = sorted(range(4), key=lambda suit: mask >> 13 * suit & 0x1FFF)
    suits = tuple(order.index(suit) for suit in range(4))
    return tuple(sorted(Card(card - card % 4 + suits[card % 4]) for card in board)), _twins(suits)


@cache
def _twins(suits: tuple[int, ...]) -> NDArray[np.intp]:
    index = np.zeros((len(DECK), len(DECK)), np.intp)
    index[*HOLDING_CARDS.T] = index[*HOLDING_CARDS.T[::-1]] = range(len(HOLDING_CARDS))
    moved = HOLDING_CARDS - HOLDING_CARDS % 4 + np.array(suits)[HOLDING_CARDS % 4]
    return np.asarray(index[*moved.T])


@lru_cache(maxsize=16)
def buckets(board: Cards, count: int = FINE) -> Buckets:
    """By holding. Before the flop, each starting hand has a bucket of its own."""
    if not board:
        return KIND_INDEX.astype(np.uint8)
    stored, street = table("buckets", "centres", "coarse", "flops", "on_flop"), len(board) - 3
    if count == COARSE:
        return np.asarray(stored["coarse"][street][buckets(board)])
    if street:
        return nearest(features(board), stored["centres"][street])
    plain, twins = plain_suits(board)
    return np.asarray(
        stored["on_flop"][np.searchsorted(stored["flops"], card_sets(plain).mask[0])][twins]
    )
