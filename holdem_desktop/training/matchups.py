"""Every starting hand against every other: `python -m holdem_desktop.training.matchups`."""

import numpy as np

from holdem_desktop.analysis.equity import equity
from holdem_desktop.analysis.ranges import (
    HOLDING_SETS,
    HOLDINGS,
    KIND_INDEX,
    KIND_NAMES,
    Range,
    any_two,
    exactly,
)
from holdem_desktop.kernel.ranking import rank_holdings
from holdem_desktop.training.archive import write_table

_BATCHES, _BOARDS = 400, 250  # A batch's counts fit in a byte.
_TRIALS = 500_000


def main() -> None:
    rng, masks = np.random.default_rng(0), HOLDING_SETS.mask
    wins, met = np.zeros((2, len(masks), len(masks)))
    for _ in range(_BATCHES):
        boards = rng.permuted(np.tile(np.arange(52), (_BOARDS, 1)), axis=1)[:, :5]
        ranks = rank_holdings(boards).astype(np.int16)
        counted = np.zeros(wins.shape, np.uint8)
        for each in ranks:
            counted += (each[:, None] > np.where(each, each, 9999)).view(np.uint8)
        possible = (ranks > 0).astype(np.float32)
        wins += counted
        met += possible.T @ possible
    kinds, apart = np.eye(len(KIND_NAMES))[KIND_INDEX], masks[:, None] & masks == 0
    shares = ((met + wins - wins.T) / (2 * met)) * apart
    pairs = kinds.T @ apart @ kinds
    write_table(
        "matchups",
        equity=(kinds.T @ shares @ kinds / pairs).astype(np.float16),
        pairs=pairs.astype(np.uint8),
        crowd=_crowd(rng).astype(np.float16),
    )


def _crowd(rng: np.random.Generator) -> Range:
    """By kind: how far its equity among six lies above what adding heads-up odds would give."""
    gains = []
    for index in np.unique(KIND_INDEX, return_index=True)[1]:
        one, five = (
            equity([exactly(HOLDINGS[index]), *[any_two()] * rivals], trials=_TRIALS, rng=rng)
            for rivals in (1, 5)
        )
        gains.append(five.shares[0] * (1 + 5 * (1 / one.shares[0] - 1)) - 1)
    return np.array(gains)


if __name__ == "__main__":
    main()
