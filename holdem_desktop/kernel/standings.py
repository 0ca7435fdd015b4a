"""How each holding stands against a range, on many boards at once."""

from ctypes import c_size_t

import numpy as np
from numpy.typing import ArrayLike, NDArray

from holdem_desktop.kernel import library
from holdem_desktop.kernel.arguments import HOLDING_COUNT, amounts, pointer
from holdem_desktop.kernel.ranking import Ranks

_HIGHEST_RANK = 7462


def standings(ranks: Ranks, weights: ArrayLike) -> NDArray[np.float32]:
    """For each of `rank_holdings`' ranks, the share of the range that it beats, ties halved."""
    held = amounts(weights, 1).astype(np.float32)
    if ranks.dtype != np.uint16 or (*ranks.shape[1:], len(held)) != (HOLDING_COUNT,) * 2:
        raise ValueError("expected a rank and a weight for each holding")
    if ranks.max(initial=0) > _HIGHEST_RANK:
        raise ValueError("no hand has such a rank")
    found = np.empty(ranks.shape, np.float32)
    library.load().find_standings(
        pointer(ranks), c_size_t(len(ranks)), pointer(held), pointer(found)
    )
    return found
