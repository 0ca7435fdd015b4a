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
from holdem_desktop.storage.serialization import INVALID, converter
from holdem_desktop.text.translation import Message, tr

VERSION = 4
"""Earlier versions are read as they are: they lack some keys, and hold notices as sentences."""


@dataclass(frozen=True, slots=True)
class _SavedCashGame:
    terms: CashConfig
    company: TableSetup
    table: Snapshot
    summary: CashSummary


@dataclass(frozen=True, slots=True)
class _SavedTournament:
    terms: TournamentConfig
    company: TableSetup
    table: Snapshot
    score: Score


SavedGame = _SavedCashGame | _SavedTournament


def freeze(table: Table) -> SavedGame:
    """An immutable copy, which is quick to make and safe to hand to another thread."""
    if isinstance(table, CashTable):
        return _SavedCashGame(table.terms, table.company, table.snapshot(), table.summary)
    if isinstance(table, Tournament):
        return _SavedTournament(table.terms, table.company, table.snapshot(), table.score)
    raise TypeError("only cash games and tournaments are saved")


def game_json(game: SavedGame) -> str:
    kind = "cash" if isinstance(game, _SavedCashGame) else "tournament"
    return json.dumps(
        {"version": VERSION, kind: converter.unstructure(game)}, separators=(",", ":")
    )


def table_from_json(text: str) -> CashTable | Tournament:
    try:
        stored = json.loads(text)
        if stored["version"] > VERSION:
            raise StorageError(tr("it is from a newer version of this program"))
        table: CashTable | Tournament
        game: SavedGame
        if "cash" in stored:
            game = cash = converter.structure(stored["cash"], _SavedCashGame)
            table = CashTable(cash.terms, cash.company, cash.table.seed)
            table.summary = cash.summary
        else:
            game = event = converter.structure(stored["tournament"], _SavedTournament)
            table = Tournament(event.terms, event.company, event.table.seed)
            table.score = event.score
        table.restore(game.table)
    except (*INVALID, RecursionError) as error:
        raise StorageError(tr("it is damaged")) from error
    return table


def load_game(database: sqlite3.Connection, profile: Path) -> CashTable | Tournament | None:
    """The saved game. One that cannot be opened is moved to a file, and `StorageError` says so."""
    with reporting(tr("Your saved game cannot be read"), database):
        row = database.execute("SELECT CAST(game AS BLOB) FROM saved_game").fetchone()
        try:
            return table_from_json(row[0].decode(errors="replace")) if row else None
        except StorageError as error:
            kept = free_name(profile / "saved-game.json")
            kept.write_bytes(row[0])
            database.execute("DELETE FROM saved_game")
            text = Message("Your saved game cannot be continued: {cause}. It is kept as {file}.")
            raise StorageError(tr(text, cause=error, file=kept.name)) from error
