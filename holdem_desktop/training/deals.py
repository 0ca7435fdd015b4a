"""The cards that the trainer plays with: many boards, each with every holding's buckets."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.evaluator import Boards, Ints, Ranks, card_sets
from holdem_desktop.analysis.ranges import HOLDING_SETS, HOLDINGS, KIND_INDEX, KIND_NAMES
from holdem_desktop.engine.cards import Cards
from holdem_desktop.players.expert.buckets import COARSE, Buckets, buckets, plain_suits
from holdem_desktop.players.expert.shelf import table
from holdem_desktop.training.buckets import random_board

_BOARDS = 120_000


class Deals(NamedTuple):
    boards: Ints
    """Masks, as are the holdings."""
    holdings: Ints
    kinds: Ints
    """For each kind of holding: how many there are, and then their numbers."""
    buckets: Buckets
    """By board, street and holding."""
    ranks: Ranks
    """By board and holding."""
    merged: Buckets
    """By street, the bucket that each of those counts as."""
    counts: NDArray[np.int64]
    """Buckets on each street."""


def holdem_deals(folder: Path, count: int, boards: int = _BOARDS) -> Deals:
    """Dealt once, and then kept in `folder`."""
    rng = np.random.default_rng(0)
    dealt = [random_board(rng, 5) for _ in range(boards)]
    if not (folder / "ranks.npy").exists():
        _work_out(dealt, folder)
    kinds = np.zeros((len(KIND_NAMES), 13), np.int64)
    for row, kind in zip(kinds, range(len(KIND_NAMES)), strict=True):
        members = np.flatnonzero(kind == KIND_INDEX)
        row[: 1 + len(members)] = len(members), *members
    merged = np.tile(np.arange(256, dtype=np.uint8), (4, 1))
    if count == COARSE:
        merged[1:] = table("buckets", "coarse")["coarse"]
    stored = (np.asarray(np.load(folder / name, "r")) for name in ("buckets.npy", "ranks.npy"))
    return Deals(
        card_sets(np.array(dealt)).mask, HOLDING_SETS.mask, kinds, next(stored), next(stored),
        merged, np.array([len(KIND_NAMES), count, count, count]),
    )  # fmt: skip


def _work_out(dealt: list[Cards], folder: Path) -> None:
    paint_cached = cache(buckets)
    found = np.empty((len(dealt), 4, len(HOLDINGS)), np.uint8)
    ranks = np.empty((len(dealt), len(HOLDINGS)), np.uint16)
    for number, board in enumerate(dealt):
        for street, size in enumerate((0, 3, 4, 5)):
            plain, twins = plain_suits(board[:size])
            found[number, street] = paint_cached(plain)[twins]
        ranks[number] = Boards(card_sets(board)).rank(HOLDING_SETS)
    folder.mkdir(parents=True, exist_ok=True)
    np.save(folder / "buckets.npy", found)
    np.save(folder / "ranks.part.npy", ranks)
    (folder / "ranks.part.npy").replace(folder / "ranks.npy")
