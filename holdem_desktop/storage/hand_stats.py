"""Each hand's statistics, packed into a few bytes so that all of them can be read at once."""

from __future__ import annotations

import sqlite3
import struct
import zlib
from typing import TYPE_CHECKING

from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.player_stats import PlayerStats
from holdem_desktop.game.position import Position
from holdem_desktop.stats.openings import OPENING_KINDS

if TYPE_CHECKING:
    from holdem_desktop.stats.hand_stats import HandStats

STRUCTURES, POSITIONS = tuple(Structure), tuple(Position)
NO_CELL = NOT_FIRST_IN = 255
FIELDS = {
    # Little-endian, by `struct`'s letters. To change them, add a migration that makes all due.
    **dict.fromkeys(("hand", "moment"), "q"),
    **dict.fromkeys(("won", "adjusted", "big_blind"), "d"),
    **dict.fromkeys(("currency", "event", "number"), "I"),
    **dict.fromkeys(("dated", "played", "structure", "tournament"), "B"),
    **dict.fromkeys(("players", "position", "cell", "first_in", *PlayerStats._fields), "B"),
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
        stats.big_blind, key_of(stats.currency), key_of(stats.event), stats.number,
        dated, played, STRUCTURES.index(stats.structure), stats.tournament, stats.players,
        POSITIONS.index(stats.position), NO_CELL if stats.cell is None else stats.cell,
        NOT_FIRST_IN if stats.first_in is None else OPENING_KINDS.index(stats.first_in),
        *(min(count, 255) for count in stats.player_stats),
    )  # fmt: skip
    database.execute(
        "REPLACE INTO tallies VALUES (?, ?, ?)", [hand, stats.adjusted is None, packed]
    )


def key_of(name: str) -> int:
    """A name in four bytes. 0 for none."""
    return zlib.crc32(name.encode(errors="replace"))


def count_due(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT count(*) FROM tallies WHERE due").fetchone()[0])
