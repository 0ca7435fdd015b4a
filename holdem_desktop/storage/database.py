"""The profile's SQLite database and its migrations."""

import sqlite3
from pathlib import Path

from holdem_desktop.storage.files import StorageError, cause, set_aside

# Entry n takes a database from version n to n + 1. Never edit one: add another.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE bankroll (id INTEGER PRIMARY KEY CHECK (id = 1), cents INTEGER NOT NULL)",
        "INSERT INTO bankroll VALUES (1, 1000000)",
    ),
    (
        """CREATE TABLE exercises (
            chapter TEXT NOT NULL, exercise TEXT NOT NULL, PRIMARY KEY (chapter, exercise)
        )""",
        """CREATE TABLE drills (
            drill TEXT NOT NULL, topic TEXT NOT NULL,
            answered INTEGER NOT NULL, missed INTEGER NOT NULL, weakness REAL NOT NULL,
            PRIMARY KEY (drill, topic)
        )""",
    ),
)


def open_database(profile: Path) -> tuple[sqlite3.Connection, str | None]:
    """The database, and what went wrong if it is a fresh one or only a stand-in in memory."""
    path, problem = profile / "holdem.db", None
    try:
        profile.mkdir(parents=True, exist_ok=True)
        try:
            return _connect(path), None
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                raise
        problem = (
            f"Your saved bankroll was damaged. The old file is kept as {set_aside(path).name}."
        )
        return _connect(path), problem
    except (OSError, sqlite3.Error, StorageError) as error:
        problem = f"{path} cannot be used: {cause(error)}. You can play, but nothing will be saved."
        return _connect(":memory:"), problem


def _connect(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=2, isolation_level=None)
    try:
        if _version(database) > len(MIGRATIONS):
            raise StorageError("it is from a newer version of this program")
        # A write-ahead log lets a hand be saved without waiting for the disk.
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        if _version(database) < len(MIGRATIONS):
            _migrate(database)
        database.execute("SELECT cents FROM bankroll").fetchall()  # Meet any damage now.
    except BaseException:
        database.close()
        raise
    return database


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _migrate(database: sqlite3.Connection) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another copy of the program may have got here first.
        for statements in MIGRATIONS[_version(database) :]:
            for statement in statements:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
