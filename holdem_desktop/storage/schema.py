"""What each version of the database holds, and whether a file holds it soundly."""

import sqlite3
from contextlib import closing

from holdem_desktop.storage.connection import Damaged, error_code, transaction
from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.migrations import MIGRATIONS
from holdem_desktop.text.translation import tr

VERSION = len(MIGRATIONS)
_SMALL_TABLES = (
    "bankroll",
    "exercises",
    "chapters",
    "drills",
    "slips",
    "saved_game",
    "booked",
    "career",
    "memories",
)


class NewerDatabase(StorageError):
    def __str__(self) -> str:
        return tr("it is from a newer version of this program")


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection, to: int = VERSION) -> None:
    with transaction(database):
        # Read under the lock: another copy of the program may have got here first.
        if (version := version_of(database)) < to:
            for statements in MIGRATIONS[version:to]:
                for statement in statements:
                    database.execute(statement)
            database.execute(f"PRAGMA user_version = {to}")


def template(version: int) -> sqlite3.Connection:
    """A new database of that version, in memory."""
    database = sqlite3.connect(":memory:", isolation_level=None)
    migrate(database, version)
    return database


def table_names(database: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
    return [name for (name,) in database.execute(query)]


def inspect(database: sqlite3.Connection) -> None:
    """Raises for damage, with checks that take no longer for a large library."""
    version, objects = database.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > VERSION:
        raise NewerDatabase
    if version < 0 or (objects and not version):
        raise Damaged
    try:
        if version and not database.execute("SELECT cents FROM bankroll").fetchall():
            raise Damaged
        if version == VERSION:
            _check_tables(database, *_SMALL_TABLES)
            for table in ("hands", "records"):
                database.execute(f"SELECT * FROM {table} ORDER BY rowid DESC LIMIT 1").fetchall()
    except sqlite3.OperationalError as error:
        if error_code(error) == sqlite3.SQLITE_ERROR:
            _check_columns(database)
        raise


def check_whole(database: sqlite3.Connection) -> None:
    """Raises for damage anywhere in the file. It reads all of it."""
    inspect(database)
    _check_columns(database)
    if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged
    for table in table_names(database):
        _check_texts(database, table)


def _check_tables(database: sqlite3.Connection, *tables: str) -> None:
    for table in tables:
        if database.execute(f"PRAGMA quick_check({table})").fetchall() != [("ok",)]:
            raise Damaged
        _check_texts(database, table)


def _check_texts(database: sqlite3.Connection, table: str) -> None:
    """SQLite does not notice when the last page of a long text is zeroed."""
    texts = database.execute("SELECT name FROM pragma_table_info(?) WHERE type = 'TEXT'", [table])
    zeroed = " OR ".join(f"instr(CAST({_quoted(name)} AS BLOB), zeroblob(8))" for (name,) in texts)
    query = f"SELECT 1 FROM {_quoted(table)} NOT INDEXED WHERE {zeroed or 0} LIMIT 1"
    if database.execute(query).fetchall():
        raise Damaged


def _check_columns(database: sqlite3.Connection) -> None:
    query = """SELECT tables.name, columns.name FROM sqlite_master AS tables,
        pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"""
    with closing(template(version_of(database))) as expected:
        if set(expected.execute(query)) - set(database.execute(query)):
            raise Damaged


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
