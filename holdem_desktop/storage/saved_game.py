"""The game in progress, as one versioned JSON document."""

import json
import sqlite3
from dataclasses import dataclass
from pathlib import Path

from holdem_desktop.game.cash import CashConfig, CashSummary, CashTable
from holdem_desktop.game.snapshot import Snapshot
from holdem_desktop.game.table import Table, TableSetup
from holdem_desktop.game.tournament import Score, Tournament, TournamentConfig
from holdem_desktop.storage.connection import Damaged
from holdem_desktop.storage.database import reporting
from holdem_desktop.storage.files import StorageError, free_name
from holdem_desktop.storage.serialization import INVALID, converter
from holdem_desktop.text.translation import Message, tr

VERSION = 6
"""Version 5 lacks the home level. Earlier ones lack some keys, hold notices as sentences, and
have the old keys below."""
_RENAMED_KEYS = {
    "terms": "config",
    "company": "table_setup",
    "chairs": "seat_choices",
    "habits": "player_stats",
}


@dataclass(frozen=True, slots=True)
class _SavedCashGame:
    config: CashConfig
    table_setup: TableSetup
    table: Snapshot
    summary: CashSummary


@dataclass(frozen=True, slots=True)
class _SavedTournament:
    config: TournamentConfig
    table_setup: TableSetup
    table: Snapshot
    score: Score


SavedGame = _SavedCashGame | _SavedTournament


def freeze(table: Table) -> SavedGame:
    """An immutable copy, which is quick to make and safe to hand to another thread."""
    if isinstance(table, CashTable):
        return _SavedCashGame(table.config, table.table_setup, table.snapshot(), table.summary)
    if isinstance(table, Tournament):
        return _SavedTournament(table.config, table.table_setup, table.snapshot(), table.score)
    raise TypeError("only cash games and tournaments are saved")


def game_json(game: SavedGame) -> str:
    kind = "cash" if isinstance(game, _SavedCashGame) else "tournament"
    return json.dumps(
        {"version": VERSION, kind: converter.unstructure(game)}, separators=(",", ":")
    )


def table_from_json(text: str) -> CashTable | Tournament:
    try:
        stored = json.loads(text, object_hook=_with_current_keys)
        if stored["version"] > VERSION:
            raise StorageError(tr("it is from a newer version of this program"))
        table: CashTable | Tournament
        game: SavedGame
        if "cash" in stored:
            game = cash = converter.structure(stored["cash"], _SavedCashGame)
            table = CashTable(cash.config, cash.table_setup, cash.table.seed)
            table.summary = cash.summary
        else:
            game = event = converter.structure(stored["tournament"], _SavedTournament)
            table = Tournament(event.config, event.table_setup, event.table.seed)
            table.score = event.score
        table.restore(game.table)
    except (*INVALID, RecursionError) as error:
        raise StorageError(tr("it is damaged")) from error
    return table


def _with_current_keys(stored: dict[str, object]) -> dict[str, object]:
    return {_RENAMED_KEYS.get(key, key): value for key, value in stored.items()}


def load_game(database: sqlite3.Connection, profile: Path) -> CashTable | Tournament | None:
    """The saved game. One that cannot be opened is moved to a file, and `StorageError` says so."""
    with reporting(tr("Your saved game cannot be read"), database):
        row = database.execute("SELECT CAST(game AS BLOB) FROM saved_game").fetchone()
        if row and bytes(8) in row[0]:
            raise Damaged
        try:
            return table_from_json(row[0].decode(errors="replace")) if row else None
        except StorageError as error:
            kept = free_name(profile / "saved-game.json")
            kept.write_bytes(row[0])
            database.execute("DELETE FROM saved_game")
            text = Message("Your saved game cannot be continued: {cause}. It is kept as {file}.")
            raise StorageError(tr(text, cause=error, file=kept.name)) from error
