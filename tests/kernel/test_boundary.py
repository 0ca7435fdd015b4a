"""Odd arguments for every binding. It must refuse them or answer, and never leave its arrays.

Only `python -m tests.kernel.sanitize` sees a stray read or write.
"""

import os
import random
from contextlib import suppress

import numpy as np
import pytest

from holdem_desktop.kernel import cfr
from holdem_desktop.kernel.equity import Matchup
from holdem_desktop.kernel.finishing import integrate_prizes
from holdem_desktop.kernel.ranking import holding_percentiles, rank_holdings
from holdem_desktop.kernel.standings import standings
from tests.kernel.test_cfr import SPOTS, game_of

CASES = int(os.environ.get("HOLDEM_TEST_EXAMPLES", "200"))
REFUSALS = (ValueError, TypeError, IndexError, KeyError, OverflowError, AttributeError)
WHOLE = (-1, 0, 1, 2, 3, 5, 10, 51, 52, 255, 1326, 7462, 7463, 2**31 - 1)
REAL = (0.0, -1.0, 1e-320, 1e-30, 1e30, 1e308, np.inf, np.nan)

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def spoilt(value, rng):
    """With one thing wrong, however deep it lies."""
    if hasattr(value, "_fields"):
        field = rng.choice(value._fields)
        return value._replace(**{field: spoilt(getattr(value, field), rng)})
    if isinstance(value, np.ndarray) and value.size:
        return _spoilt_array(value.copy(), rng)
    if isinstance(value, list | tuple) and len(value):
        items, at = list(value), rng.randrange(len(value))
        items[at : at + 1] = rng.choice([[], [items[at]] * 2, *[[spoilt(items[at], rng)]] * 4])
        return items
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return rng.choice([value - 1, value + 1, *WHOLE])
    return rng.choice(REAL) if isinstance(value, float) else value


def _spoilt_array(array, rng):
    axis, luck = rng.randrange(array.ndim), rng.random()
    if luck < 0.2:
        return np.delete(array, slice(rng.choice([1, None])), axis)
    if luck < 0.3:
        return np.flip(array, axis)
    odd = np.array(rng.choice(REAL if array.dtype.kind == "f" else WHOLE)).astype(array.dtype)
    array.flat[rng.choice([rng.randrange(array.size), slice(None)])] = odd
    return array


def answered(call, sound, cases):
    """How many spoilt calls C was given."""
    rng, count = random.Random(cases), 0
    call(*sound)
    for _ in range(cases):
        arguments, at = list(sound), rng.randrange(len(sound))
        arguments[at] = spoilt(arguments[at], rng)
        with suppress(*REFUSALS):
            call(*arguments)
            count += 1
    return count


def equities(ranges, board, dead):
    matchup = Matchup(ranges, board, dead)
    if matchup.count_deals(50, 1000) is not None and len(board) > 2:
        matchup.play_every_deal()
    if matchup.count_deals(10**6, 10**6) != 0:
        matchup.play_random_deals(20, np.random.default_rng(1))


BOARDS = np.array([[0, 9, 18, 27, 51], [1, 2, 3, 4, 5]])
NARROW = np.zeros((3, 1326))
NARROW[(0, 0, 1, 1, 2), (100, 700, 300, 1325, 900)] = 1
CALLS = {
    "ranks": (rank_holdings, [BOARDS]),
    "percentiles": (holding_percentiles, [BOARDS[:, :3]]),
    "standings": (standings, [np.arange(1326, dtype=np.uint16)[None], np.ones(1326)]),
    "equities": (equities, [NARROW, [0, 9, 18], [33]]),
    "prizes": (
        integrate_prizes,
        [np.ones((2, 3)), np.array([5.0, 3, 2]), np.ones(4), np.linspace(0.1, 2, 9), np.ones(9)],
    ),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_binding_refuses_or_answers(variant, name):
    assert 0 < answered(*CALLS[name], CASES) < CASES


@pytest.mark.parametrize("name", SPOTS)
def test_the_search_refuses_or_answers(variant, monkeypatch, name):
    assert 0 < answered(cfr.run_cfr, game_of(name, monkeypatch), CASES // 4) < CASES // 4
