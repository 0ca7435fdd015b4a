"""Expected prizes, as an integral over the time at which each player's clock rings."""

from ctypes import c_int64

import numpy as np
from numpy.typing import ArrayLike, NDArray

from holdem_desktop.kernel import library
from holdem_desktop.kernel.arguments import amounts, pointer

MOST_PLAYERS = 2000  # The work space grows with the square of this, to 256 MB.
_MOMENTS = 8  # As in finishing.c.
_NEGLIGIBLE = 1e-10  # Of the largest prize.


def integrate_prizes(
    stacks: ArrayLike,
    prizes: ArrayLike,
    other_stacks: ArrayLike,
    times: ArrayLike,
    widths: ArrayLike,
) -> NDArray[np.float64]:
    """For rows of stacks, each one's expected prize, summed over rising `times` of these `widths`.

    Every row plays against the same `other_stacks`. A stack of nothing gets nothing.
    """
    tables, others, paid = amounts(stacks, 2), amounts(other_stacks, 1), amounts(prizes, 1)
    rows, seats = tables.shape
    if not 1 <= seats <= MOST_PLAYERS:
        raise ValueError(f"expected 1 to {MOST_PLAYERS} seats, not {seats}")
    grid = np.stack([amounts(times, 1), amounts(widths, 1)])
    grid = np.pad(grid, ((0, 0), (0, -grid.shape[1] % _MOMENTS)))
    paid = np.append(paid[: seats + len(others)], 0)
    places, kernel = min(seats, len(paid) - 1), library.load()
    equities = np.zeros(tables.shape)
    work = np.zeros((seats + (seats + 1) * (places + 1), _MOMENTS))
    for some_times, some_widths in zip(*grid.reshape(2, -1, _MOMENTS), strict=True):
        expected = paid.repeat(_MOMENTS)
        spare = np.zeros_like(expected)
        kernel.allow_for_rivals(
            pointer(others), len(others), pointer(some_times), len(paid) - 1,
            pointer(expected), pointer(spare),
        )  # fmt: skip
        if expected.max() <= _NEGLIGIBLE * paid.max():  # The other tables have taken every prize.
            break
        kernel.add_prize_equities(
            pointer(tables), c_int64(rows), seats, pointer(some_times), pointer(some_widths),
            places, pointer(expected), pointer(work), pointer(equities),
        )  # fmt: skip
    return equities
