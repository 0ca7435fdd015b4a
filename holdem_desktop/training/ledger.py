"""What the trainer has learned: a row for each bucket of each situation that it has met."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.evaluator import Ints
from holdem_desktop.players.expert.situation import MOVES
from holdem_desktop.training.compiling import compiled

Floats = NDArray[np.float32]

REGRET, GAIN, TRIED = 0, MOVES, 2 * MOVES
"""Where each group of columns starts. A group has a column for each move."""
SEEN = 3 * MOVES
FREE = -1
_SLOTS = 1 << 19


class Ledger(NamedTuple):
    keys: Ints
    """A hash table of situations. The three below go with it, slot for slot."""
    first_rows: Ints
    menus: Ints
    visits: Ints
    rows: Floats
    played: Floats
    """By row, each move's probability summed over time: the average strategy."""
    used: Ints
    """Rows taken, and rounds trained."""

    @staticmethod
    def empty(rows: int) -> "Ledger":
        keys, *columns = (np.full(_SLOTS, value, np.int64) for value in (FREE, 0, 0, 0))
        return Ledger(
            keys, columns[0], columns[1], columns[2], np.zeros((rows, SEEN + 1), np.float32),
            np.zeros((rows, MOVES), np.float32), np.zeros(2, np.int64),
        )  # fmt: skip

    @staticmethod
    def load(path: Path, rows: int = 0) -> "Ledger":
        """With room for `rows` in all."""
        with np.load(path) as stored:
            ledger = Ledger.empty(max(rows, int(stored["used"][0])))
            for name, array in ledger._asdict().items():
                part = stored[name]
                array[: len(part)] = part
        return ledger

    def save(self, path: Path) -> None:
        taken = self._replace(rows=self.rows[: self.used[0]], played=self.played[: self.used[0]])
        with path.with_suffix(".part").open("wb") as file:
            np.savez(file, **taken._asdict())
        path.with_suffix(".part").replace(path)


@compiled
def slot_of(ledger: Ledger, key: int, moves: int, buckets: int) -> int:
    slot = (key % 1_000_000_007 * 2_654_435_761 >> 16) % _SLOTS
    while ledger.keys[slot] != key:
        if ledger.keys[slot] == FREE:
            if ledger.used[0] + buckets > len(ledger.rows):
                raise MemoryError("the ledger has no rows left")
            ledger.keys[slot], ledger.first_rows[slot] = key, ledger.used[0]
            ledger.menus[slot] = moves
            ledger.used[0] += buckets
            break
        slot = (slot + 1) % _SLOTS
    return slot


@compiled
def end_round(ledger: Ledger) -> None:
    """Let the past fade: regrets in step with time, as in linear CFR, and averages faster."""
    ledger.used[1] += 1
    fade = np.float32(ledger.used[1] / (ledger.used[1] + 1))
    for row in range(ledger.used[0]):
        for move in range(MOVES):
            ledger.rows[row, REGRET + move] *= fade
            ledger.rows[row, GAIN + move] *= fade * fade
            ledger.rows[row, TRIED + move] *= fade * fade
            ledger.played[row, move] *= fade * fade
        ledger.rows[row, SEEN] *= fade
