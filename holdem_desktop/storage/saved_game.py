"""The game in progress, as one versioned JSON document."""

import json
import sqlite3
from dataclasses import dataclass
from pathlib import Path

from holdem_desktop.game.cash import CashConfig, CashSummary, CashTable
from holdem_desktop.game.snapshot import Snapshot
from holdem_desktop.game.table import Table, TableSetup
from holdem_desktop.game.tournament import Score, Tournament, TournamentConfig
from holdem_desktop.storage.database import reporting
from holdem_desktop.storage.files import StorageError, free_name
from holdem_desktop.storage.serialization import from_plain, to_plain

VERSION = 3
"""Later versions only add keys and the expert level, so an earlier one is read as it is."""


@dataclass(frozen=True, slots=True)
class _Cash:
    terms: CashConfig
    company: TableSetup
    table: Snapshot
    summary: CashSummary


@dataclass(frozen=True, slots=True)
class _Tournament:
    terms: TournamentConfig
    company: TableSetup
    table: Snapshot
    score: Score


SavedGame = _Cash | _Tournament


def freeze(table: Table) -> SavedGame:
    """Quick, and safe to hand to another thread."""
    if isinstance(table, CashTable):
        return _Cash(table.terms, table.company, table.snapshot(), table.summary)
    if isinstance(table, Tournament):
        return _Tournament(table.terms, table.company, table.snapshot(), table.score)
    raise TypeError("only cash games and tournaments are saved")


def game_json(game: SavedGame) -> str:
    kind = "cash" if isinstance(game, _Cash) else "tournament"
    return json.dumps({"version": VERSION, kind: to_plain(game, type(game))}, separators=(",", ":"))


def table_from_json(text: str) -> CashTable | Tournament:
    try:
        stored = json.loads(text)
        if stored["version"] > VERSION:
            raise StorageError("it is from a newer version of this program")
        table: CashTable | Tournament
        if "cash" in stored:
            game = from_plain(stored["cash"], _Cash)
            table = CashTable(game.terms, game.company, game.table.seed)
            table.summary = game.summary
        else:
            game = from_plain(stored["tournament"], _Tournament)
            table = Tournament(game.terms, game.company, game.table.seed)
            table.score = game.score
        table.restore(game.table)
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError) as error:
        raise StorageError("it is damaged") from error
    return table


def load_game(database: sqlite3.Connection, profile: Path) -> CashTable | Tournament | None:
    """The saved game. One that cannot be opened is moved to a file, and `StorageError` says so."""
    with reporting("Your saved game cannot be read", database):
        row = database.execute("SELECT CAST(game AS BLOB) FROM saved_game").fetchone()
        try:
            return table_from_json(row[0].decode(errors="replace")) if row else None
        except StorageError as error:
            kept = free_name(profile / "saved-game.json")
            kept.write_bytes(row[0])
            database.execute("DELETE FROM saved_game")
            raise StorageError(
                f"Your saved game cannot be continued: {error}. It is kept as {kept.name}."
            ) from error
