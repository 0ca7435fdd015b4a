"""Every starting hand against every other: `python -m holdem_desktop.training.matchups`."""

import numpy as np

from holdem_desktop.analysis.evaluator import Boards, card_sets
from holdem_desktop.analysis.ranges import HOLDING_SETS, KIND_INDEX, KIND_NAMES
from holdem_desktop.training.archive import write_table
from holdem_desktop.training.buckets import random_board

_BATCHES, _BOARDS = 200, 250  # A batch's counts fit in a byte.


def main() -> None:
    rng, masks = np.random.default_rng(0), HOLDING_SETS.mask
    wins, met = np.zeros((2, len(masks), len(masks)))
    for _ in range(_BATCHES):
        boards = card_sets(np.array([random_board(rng, 5) for _ in range(_BOARDS)]))
        possible = boards.mask[:, None] & masks == 0
        counted = np.zeros(wins.shape, np.uint8)
        for number, fits in enumerate(possible):
            ranks = (
                Boards(boards.take(slice(number, number + 1))).rank(HOLDING_SETS).astype(np.int16)
            )
            counted += (np.where(fits, ranks, 0)[:, None] > np.where(fits, ranks, 9999)).view(
                np.uint8
            )
        wins += counted
        met += possible.T.astype(np.float32) @ possible.astype(np.float32)
    kinds, apart = np.eye(len(KIND_NAMES))[KIND_INDEX], masks[:, None] & masks == 0
    shares = ((met + wins - wins.T) / (2 * met)) * apart
    pairs = kinds.T @ apart @ kinds
    write_table(
        "matchups",
        equity=(kinds.T @ shares @ kinds / pairs).astype(np.float16),
        pairs=pairs.astype(np.uint8),
    )


if __name__ == "__main__":
    main()
