"""Before the flop, a hand is never played less than the same hand with a lower kicker.

Card removal makes some lower kickers slightly better bluffs, by less than the search can know. A
chart that shows this teaches nothing, so such neighbours share one answer.
"""

from functools import cache

import numpy as np

from holdem_desktop.analysis.ranges import KIND_INDEX, KIND_NAMES
from holdem_desktop.engine.cards import RANK_LETTERS
from holdem_desktop.players.search.outlook import Floats
from holdem_desktop.players.search.rows import starting_rows


@cache
def _ladders() -> list[list[int]]:
    """Rows by falling kicker. A5 and below can make a straight, so they are a kind of their own."""
    row_of = dict(zip(KIND_NAMES[KIND_INDEX].tolist(), starting_rows().tolist(), strict=True))
    return [
        [row_of[high + low + suits] for low in RANK_LETTERS[4 if high == "A" else 0 : rank][::-1]]
        for rank, high in enumerate(RANK_LETTERS)
        for suits in "so"
    ]


def level_kickers(chances: Floats, values: Floats, weights: Floats) -> None:
    """Pools neighbours that are out of order, in place. The first action is the fold."""

    def out_of_order(higher: int, lower: int) -> bool:
        worth = values[1:, [higher, lower]].max(axis=0)
        return bool(chances[0, higher] > chances[0, lower] + 0.02 or worth[0] < 0 <= worth[1])

    for ladder in _ladders():
        pools: list[list[int]] = []
        for row in ladder:
            pools.append([row])
            while len(pools) > 1 and out_of_order(pools[-2][-1], pools[-1][0]):
                pool = pools.pop()
                pool = pools[-1] = pools[-1] + pool
                shares = weights[pool] / weights[pool].sum()
                chances[:, pool] = (chances[:, pool] @ shares)[:, None]
                shared = np.ix_((chances[:, row] > 0) | (values[:, pool].max(axis=1) >= 0), pool)
                values[shared] = (values[shared] @ shares)[:, None]
