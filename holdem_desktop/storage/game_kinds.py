"""One game of each kind can be kept to continue. This loads none of the game's code."""

import sqlite3
from enum import IntEnum


class GameKind(IntEnum):
    """The values are stored."""

    CASH = 1
    TOURNAMENT = 2
    CAREER = 3


def kept_kinds(database: sqlite3.Connection) -> list[GameKind]:
    """The one played last comes first."""
    rows = database.execute("SELECT id FROM saved_game ORDER BY played DESC").fetchall()
    return [GameKind(kind) for (kind,) in rows]
