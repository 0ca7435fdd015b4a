"""Finds the card buckets by k-means: `python -m holdem_desktop.training.buckets`."""

from itertools import combinations

import numpy as np

from holdem_desktop.analysis.evaluator import card_sets
from holdem_desktop.analysis.ranges import any_two, without
from holdem_desktop.engine.cards import DECK, Cards
from holdem_desktop.players.expert.buckets import (
    COARSE,
    FINE,
    Features,
    features,
    nearest,
    plain_suits,
)
from holdem_desktop.training.archive import write_table

_BOARDS, _FROM_EACH, _ROUNDS = 2500, 60, 40


def random_board(rng: np.random.Generator, size: int) -> Cards:
    return tuple(DECK[card] for card in rng.choice(len(DECK), size, replace=False))


def _some(board: Cards, rows: Features, rng: np.random.Generator) -> Features:
    """Strong holdings are drawn more often: they play the large pots."""
    odds = without(any_two(), board) * (0.25 + rows[:, 2] + 2 * rows[:, 3])
    return rows[rng.choice(len(rows), _FROM_EACH, p=odds / odds.sum())]


def _centres(points: Features, count: int, rng: np.random.Generator) -> Features:
    """From the weakest to the strongest. The first guesses are spread out as in k-means++."""
    centres, gaps = np.empty((count, points.shape[1]), np.float32), np.full(len(points), 9.0)
    for place in range(count):
        centres[place] = points[rng.choice(len(points), p=gaps / gaps.sum())]
        gaps = np.minimum(gaps, np.square(points - centres[place]).sum(axis=1))
    for _ in range(_ROUNDS):
        owners = nearest(points, centres)
        sizes = np.bincount(owners, minlength=count)
        sums = np.column_stack([np.bincount(owners, column, count) for column in points.T])
        centres[sizes > 0] = sums[sizes > 0] / sizes[sizes > 0, None]
    return centres[np.argsort(centres[:, :5].sum(axis=1))]


def main() -> None:
    rng = np.random.default_rng(0)
    flops = sorted(
        {plain_suits(flop)[0] for flop in combinations(DECK, 3)},
        key=lambda flop: int(card_sets(flop).mask[0]),
    )
    on_flop = {flop: features(flop) for flop in flops}
    centres, coarse = [], []
    for size in (3, 4, 5):
        boards = [plain_suits(random_board(rng, size))[0] for _ in range(_BOARDS)]
        points = np.concatenate(
            [_some(b, on_flop[b] if size == 3 else features(b), rng) for b in boards]
        )
        centres.append(fine := _centres(points, FINE, rng))
        coarse.append(nearest(fine, _centres(fine[nearest(points, fine)], COARSE, rng)))
    write_table(
        "buckets",
        centres=np.stack(centres),
        coarse=np.stack(coarse),
        flops=card_sets(np.array(flops)).mask,
        on_flop=np.stack([nearest(on_flop[flop], centres[0]) for flop in flops]),
    )


if __name__ == "__main__":
    main()
