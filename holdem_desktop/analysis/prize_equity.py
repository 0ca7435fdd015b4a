"""What tournament stacks are worth in prize money, by the model of Malmuth and Harville (ICM).

Each place goes to one of the players who remain, with a chance in proportion to the stack.
Players with no chips share the lowest places, and prizes beyond the last place are left out.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from holdem_desktop.kernel.arguments import amounts
from holdem_desktop.kernel.finishing import integrate_prizes

Floats = NDArray[np.float64]

MOST_EXACT = 16  # Stacks with chips. Each one more doubles the work.
_SMALLEST_STACK = 1e-12  # Of all the chips. It bounds the length of the integral.
_LOG_STEP = 0.4
_ROOT_STEP = 0.45
_EARLIEST, _LATEST = 5e-3, 18.0  # In mean waits: for the first clock, and the last that matters.


@dataclass(frozen=True, slots=True)
class PrizeEquity:
    amounts: tuple[float, ...]
    exact: bool


def prize_equity(stacks: Sequence[float], prizes: Sequence[float]) -> PrizeEquity:
    """For all the players of a tournament. `prizes` starts with that for first place."""
    chips, paid = amounts(stacks, 1), amounts(prizes, 1)
    chips = chips / (chips.max() or 1)
    alive = chips > 0
    if alive.sum() > MOST_EXACT:
        return PrizeEquity(tuple(prize_equities([chips], prizes)[0].tolist()), exact=False)
    equities = np.full(len(chips), _lowest_places(paid, int(alive.sum()), len(chips)))
    equities[alive] = _exact(chips[alive], paid)
    return PrizeEquity(tuple(equities.tolist()), exact=True)


def prize_equities(
    stacks: ArrayLike, prizes: Sequence[float], other_stacks: Sequence[float] = ()
) -> Floats:
    """For each row of one table's stacks, every seat's expected prize.

    A numerical integral: it repeats, is smooth in the stacks, and is right to about a millionth
    of the first prize.
    """
    tables, others, paid = amounts(stacks, 2), amounts(other_stacks, 1), amounts(prizes, 1)
    alive = np.count_nonzero(tables, axis=1, keepdims=True) + np.count_nonzero(others)
    busted = _lowest_places(paid, alive, tables.shape[1] + len(others))
    if not (tables.any() and paid.any()):
        return np.where(tables > 0, 0.0, busted)
    total = tables.sum(axis=1).max() + others.sum()
    tables, others = _shares(tables, total), _shares(others[others > 0], total)
    smallest = min(tables[tables > 0].min(), others.min(initial=1))
    times, widths = _moments(smallest, min(len(paid), alive.max()))
    return np.where(tables > 0, integrate_prizes(tables, paid, others, times, widths), busted)


def _shares(stacks: Floats, total: float) -> Floats:
    return np.where(stacks > 0, np.maximum(stacks / total, _SMALLEST_STACK), 0.0)


def _lowest_places(prizes: Floats, alive: int | NDArray[np.intp], players: int) -> Floats:
    """The mean prize of the places below those of the players who have chips."""
    by_place = np.pad(prizes, (0, players))[:players]
    from_here_on = np.append(by_place[::-1].cumsum()[::-1], 0)
    return np.asarray(from_here_on.take(alive) / np.maximum(players - alive, 1))


def _moments(smallest_stack: float, places: int) -> tuple[Floats, Floats]:
    """The times and widths of a trapezoid rule, for stacks that add up to 1.

    By time t about t clocks have rung, give or take its root. So the steps are even in log t at
    first, then in the root of t while prizes are being taken, and then in log t again.
    """
    step, bend = _LOG_STEP / 2, np.sqrt(places + 4)
    scale = _ROOT_STEP / step
    last = bend / scale * np.arcsinh(np.sqrt(_LATEST / smallest_stack) / bend)
    even = np.arange(np.log(np.sqrt(_SMALLEST_STACK) / scale), last + step, step)
    bent = scale * np.logaddexp(0, even) / bend
    root = bend * np.sinh(bent)
    widths = 2 * root * np.cosh(bent) * scale / (1 + np.exp(-even)) * step
    times = root**2
    # Little happens early on, so one moment stands for all of those.
    early = times < _EARLIEST
    first = np.average(times[early], weights=widths[early])
    return np.append(first, times[~early]), np.append(widths[early].sum(), widths[~early])


def _exact(stacks: Floats, prizes: Floats) -> Floats:
    """Goes through every set of players that could hold the top places."""
    bits = 1 << np.arange(len(stacks))
    equities = np.zeros(len(stacks))
    placed, chances = np.zeros(1, np.int64), np.ones(1)
    for prize in prizes[: len(stacks)]:
        left = np.where(placed[:, None] & bits, 0.0, stacks)
        takes = chances[:, None] * (left / left.sum(axis=1, keepdims=True))
        equities += prize * takes.sum(axis=0)
        placed, which = np.unique((placed[:, None] | bits)[left > 0], return_inverse=True)
        chances = np.bincount(which, takes[left > 0]).astype(float)
    return equities
