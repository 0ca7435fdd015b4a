"""Each hand's statistics, packed into a few bytes so that all of them can be read at once."""

from __future__ import annotations

import sqlite3
import struct
from typing import TYPE_CHECKING

from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.player_stats import PlayerStats
from holdem_desktop.game.position import Position

if TYPE_CHECKING:
    from holdem_desktop.stats.hand_stats import HandStats

STRUCTURES, POSITIONS = tuple(Structure), tuple(Position)
NO_CELL = 255
FIELDS = {
    # Little-endian, by `struct`'s letters. To change them, add a migration that makes all due.
    **dict.fromkeys(("hand", "moment"), "q"),
    **dict.fromkeys(("won", "adjusted"), "d"),
    **dict.fromkeys(("dated", "played", "structure", "tournament"), "B"),
    **dict.fromkeys(("players", "position", "cell", *PlayerStats._fields), "B"),
}
_PACKED = struct.Struct("<" + "".join(FIELDS.values()))


def store_hand_stats(database: sqlite3.Connection, hand: int, stats: HandStats | None) -> None:
    """Within a transaction. A hand stays due until its all-in result is adjusted."""
    filed = database.execute("SELECT moment, dated, played FROM hands WHERE id = ?", [hand])
    if stats is None or (row := filed.fetchone()) is None:
        database.execute("DELETE FROM tallies WHERE hand = ?", [hand])
        return
    moment, dated, played = row
    packed = _PACKED.pack(
        hand, moment, stats.won, stats.won if stats.adjusted is None else stats.adjusted,
        dated, played, STRUCTURES.index(stats.structure), stats.tournament, stats.players,
        POSITIONS.index(stats.position), NO_CELL if stats.cell is None else stats.cell,
        *(min(count, 255) for count in stats.player_stats),
    )  # fmt: skip
    database.execute(
        "REPLACE INTO tallies VALUES (?, ?, ?)", [hand, stats.adjusted is None, packed]
    )


def count_due(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT count(*) FROM tallies WHERE due").fetchone()[0])
