"""Deals weighted ranges out to the river, in every way or at random, and counts who wins."""

from collections.abc import Sequence
from ctypes import Structure, byref, c_int, c_int64, c_uint64, c_void_p
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from holdem_desktop.kernel import library
from holdem_desktop.kernel.arguments import CARD_COUNT, HOLDING_COUNT, amounts, card_rows, pointer

_MOST_SEATS = 10  # As in equity.h.
_TRIES_A_CALL = 1 << 22  # Python cannot be interrupted during a call.


class _Question(Structure):
    _fields_ = (
        ("weights", c_void_p),
        ("seen", c_void_p),
        ("seats", c_int),
        ("board_size", c_int),
        ("seen_size", c_int),
    )


class PotsWon(NamedTuple):
    by_seat: NDArray[np.float64]
    """A tie counts as a share. Only the proportions mean anything."""
    showdowns: int

    @property
    def shares(self) -> list[float]:
        return list((self.by_seat / self.by_seat.sum()).tolist())


class Matchup:
    """A range for each seat, a board of up to five cards, and `dead` cards that nobody can get."""

    def __init__(self, ranges: ArrayLike, board: Sequence[int], dead: Sequence[int] = ()) -> None:
        weights = amounts(ranges, 2)
        seats = len(weights)
        if not 1 <= seats <= _MOST_SEATS or weights.shape[1] != HOLDING_COUNT:
            raise ValueError(f"expected 1 to {_MOST_SEATS} ranges, not the shape {weights.shape}")
        if len(board) > 5 or len(dead) + 2 * seats + 5 > CARD_COUNT:
            raise ValueError("expected up to five board cards, and enough live cards for a deal")
        # With 1 as each range's greatest weight, no sum or product can overflow.
        greatest = weights.max(axis=1, keepdims=True)
        self._weights = weights / np.where(greatest > 0, greatest, 1)
        self._seen = card_rows([[*board, *dead]], range(CARD_COUNT))
        self._question = byref(
            _Question(
                pointer(self._weights), pointer(self._seen), seats, len(board), self._seen.size
            )
        )

    def count_deals(self, most_deals: int, most_tries: int) -> int | None:
        """The ways to deal the holdings. None if over `most_deals`, or `most_tries` for a seat."""
        count = library.load().count_deals
        count.restype = c_int64
        deals: int = count(self._question, c_int64(most_deals), c_int64(most_tries))
        return None if deals < 0 else deals

    def play_every_deal(self) -> PotsWon:
        """With wide ranges this may never end, so ask `count_deals` first."""
        play, won = library.load().play_every_deal, np.zeros(len(self._weights))
        play.restype = c_int64
        return PotsWon(won, play(self._question, pointer(won)))

    def play_random_deals(self, trials: int, rng: np.random.Generator) -> PotsWon:
        """Stops short of `trials` if millions of tries in a row all put a card in two hands."""
        play, won, done = library.load().play_random_deals, np.zeros(len(self._weights)), 0
        play.restype = c_int64
        while done < trials:
            wanted, tries = c_int64(min(trials - done, _TRIES_A_CALL)), c_int64(_TRIES_A_CALL)
            seed = c_uint64(int(rng.integers(1 << 64, dtype=np.uint64)))
            played = play(self._question, wanted, tries, seed, pointer(won))
            if played < 0:
                raise MemoryError
            if not played:
                break
            done += played
        return PotsWon(won, done)
