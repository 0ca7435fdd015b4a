"""Checks arrays before C gets them. A fault here is the caller's bug, so it is not translated."""

from collections.abc import Container
from ctypes import c_void_p
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

CARD_COUNT = 52
HOLDING_COUNT = 1326


def pointer(array: NDArray[Any]) -> c_void_p:
    """The array's address. The caller keeps the array until C returns."""
    if not (array.flags.c_contiguous and array.flags.aligned):
        raise ValueError("the kernel needs a contiguous, aligned array")
    return c_void_p(array.ctypes.data)


def card_rows(cards: ArrayLike, sizes: Container[int]) -> NDArray[np.uint8]:
    """Rows of distinct cards, as C takes them. Their length must be one of `sizes`."""
    rows = np.asarray(cards)
    if rows.ndim != 2 or rows.shape[1] not in sizes:
        raise ValueError(f"expected rows of {sizes} cards, not the shape {rows.shape}")
    if rows.size:
        if rows.dtype.kind not in "iu":
            raise ValueError(f"cards are integers, not {rows.dtype}")
        ordered = np.sort(rows, axis=1)
        if ordered.min() < 0 or ordered.max() >= CARD_COUNT:
            raise ValueError("cards are numbered from 0 to 51")
        if (ordered[:, 1:] == ordered[:, :-1]).any():
            raise ValueError("a row has the same card twice")
    return np.ascontiguousarray(rows, np.uint8)


def amounts(values: ArrayLike, dimensions: int) -> NDArray[np.float64]:
    """Finite numbers, none negative, as C takes them."""
    array = np.require(values, np.float64, ("C", "A"))
    if array.ndim != dimensions:
        raise ValueError(f"expected {dimensions} dimensions, not the shape {array.shape}")
    if array.size and not 0 <= array.min() <= array.max() < np.inf:
        raise ValueError("expected finite numbers that are not negative")
    return array
