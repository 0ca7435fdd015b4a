"""Ranks many hands at once, from 1 (seven high) to 7,462 (a royal flush)."""

from ctypes import c_int64

import numpy as np
from numpy.typing import ArrayLike, NDArray

from holdem_desktop.kernel import library
from holdem_desktop.kernel.arguments import HOLDING_COUNT, card_rows, pointer

Ranks = NDArray[np.uint16]


def rank_holdings(boards: ArrayLike) -> Ranks:
    """A row for each board of three to five cards, and a column for each of the 1,326 holdings.

    The columns are in the order of `analysis.ranges.HOLDINGS`. A holding that uses a board card
    has 0.
    """
    cards = card_rows(boards, range(3, 6))
    count, size = cards.shape
    ranks = np.empty((count, HOLDING_COUNT), np.uint16)
    library.load().rank_holdings(pointer(cards), c_int64(count), size, pointer(ranks))
    return ranks


def holding_percentiles(boards: ArrayLike) -> NDArray[np.float64]:
    """As `rank_holdings`, but the share of the board's holdings that each one beats or ties."""
    cards = card_rows(boards, range(3, 6))
    count, size = cards.shape
    shares = np.empty((count, HOLDING_COUNT))
    library.load().holding_percentiles(pointer(cards), c_int64(count), size, pointer(shares))
    return shares
