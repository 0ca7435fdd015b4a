from itertools import permutations

import numpy as np
import pytest

from holdem_desktop.analysis.prize_equity import prize_equities, prize_equity
from holdem_desktop.kernel.finishing import integrate_prizes

pytestmark = pytest.mark.usefixtures("variant")


def by_every_order(stacks, prizes):
    equities = np.zeros(len(stacks))
    for order in map(list, permutations(range(len(stacks)))):
        chance = np.prod(stacks[order] / stacks[order][::-1].cumsum()[::-1])
        equities[order[: len(prizes)]] += chance * prizes[: len(stacks)]
    return equities


def falling_prizes(places):
    return 100 / np.arange(1, places + 1)


@pytest.mark.parametrize(("players", "places"), [(1, 1), (2, 3), (4, 1), (6, 3), (6, 6)])
def test_the_exact_answer_is_the_mean_over_every_order(players, places):
    stacks, prizes = np.random.default_rng(players).lognormal(8, 2, players), falling_prizes(places)
    result = prize_equity(stacks, prizes)
    assert result.exact
    assert result.amounts == pytest.approx(by_every_order(stacks, prizes), abs=1e-10)


@pytest.mark.parametrize("places", [1, 3, 9, 20])
@pytest.mark.parametrize(("seats", "elsewhere"), [(1, 0), (2, 0), (10, 0), (3, 9), (9, 4)])
def test_the_integral_agrees_with_the_exact_answer(seats, elsewhere, places):
    rng, prizes = np.random.default_rng(seats), falling_prizes(places)
    tables = rng.lognormal(8, 2, (8, seats)) * (rng.random((8, seats)) > 0.2)
    others = rng.lognormal(8, 1, elsewhere) * (np.arange(elsewhere) != 2)
    exact = [prize_equity([*row, *others], prizes).amounts[:seats] for row in tables]
    assert prize_equities(tables, prizes, others) == pytest.approx(np.array(exact), abs=2e-4)


@pytest.mark.parametrize("prizes", [falling_prizes(150), np.full(100, 100.0), falling_prizes(990)])
@pytest.mark.parametrize("stack", [0.01, 1, 30])
def test_one_stack_against_a_thousand_equal_ones(stack, prizes):
    takes = stack / (stack + 1000 - np.arange(len(prizes)))
    expected = prizes @ (takes * np.cumprod([1, *(1 - takes[:-1])]))
    equity = prize_equities([[stack, 1, 1]], prizes, [1] * 998)[0, 0]
    assert equity == pytest.approx(expected, abs=2e-4)


def test_a_large_field_is_an_estimate_that_pays_out_every_prize():
    stacks, prizes = np.sort(np.random.default_rng(0).lognormal(8, 1, 200)), falling_prizes(30)
    result = prize_equity(stacks, prizes)
    assert (result.exact, result) == (False, prize_equity(stacks, prizes))
    assert sum(result.amounts) == pytest.approx(prizes.sum(), rel=1e-6)
    assert (np.diff(result.amounts) > 0).all()


def test_seats_with_no_chips_share_the_lowest_places():
    equities = prize_equities([[0, 0, 90], [0, 45, 45]], [40, 30, 20, 10], [10])
    assert equities[:, 0].tolist() == [15, 10]
    assert equities[0] == pytest.approx([15, 15, 39])


def test_one_more_chip_is_always_worth_a_little_more():
    moved = np.arange(1.0, 2000)
    tables = np.column_stack([moved, 2000 - moved, np.full(len(moved), 5000)])
    gains = np.diff(prize_equities(tables, falling_prizes(12), np.linspace(500, 9000, 40))[:, 0])
    assert (gains > 0).all()
    assert (np.diff(gains) < 0).all()


@pytest.mark.parametrize(
    "change",
    [
        {"stacks": [1, 2]},
        {"stacks": [[]]},
        {"stacks": [[1] * 2001]},
        {"stacks": [[1, -1]]},
        {"prizes": [np.nan]},
        {"other_stacks": [np.inf]},
        {"widths": [1]},
    ],
    ids=lambda change: str(change)[:30],
)
def test_bad_arrays_never_reach_c(change):
    good = {"stacks": [[1]], "prizes": [1], "other_stacks": [], "times": [1, 2], "widths": [1, 1]}
    integrate_prizes(**good)
    with pytest.raises(ValueError, match=r"expected|shape"):
        integrate_prizes(**good | change)
