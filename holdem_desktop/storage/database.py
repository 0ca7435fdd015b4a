"""Opening the profile's SQLite database, whatever state it is in."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from holdem_desktop.storage.files import AlreadyRunning, StorageError, cause, set_aside
from holdem_desktop.storage.migrations import MIGRATIONS as MIGRATIONS
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr

_NAME = "holdem.db"
_SUSPECT = "holdem.db.suspect"
"""Left by whoever finds damage, so that the next start checks the whole file."""
_FAILURES = (OSError, sqlite3.Error, StorageError)


class _Damaged(StorageError):
    pass


def open_database(profile: Path) -> tuple[sqlite3.Connection, str | None]:
    """The database, and what went wrong if it is a fresh one, read-only or a stand-in in memory.

    For the holder of the profile's lock, since it moves a damaged file.
    """
    path, suspect = profile / _NAME, profile / _SUSPECT
    try:
        profile.mkdir(parents=True, exist_ok=True)
        try:
            database, problem = _open(path, thorough=suspect.exists()), None
        except _Damaged:
            kept = set_aside(path, ("-wal", "-shm")).name
            problem = tr(
                "Your saved bankroll and hands were damaged. The old file is kept as {file}.",
                file=kept,
            )
            database = _open(path)
        with suppress(OSError):
            suspect.unlink(missing_ok=True)
    except AlreadyRunning:
        raise
    except _FAILURES as error:
        problem = paragraph(_unusable(path, error), tr("You can play, but nothing will be saved."))
        return _open_unwritable(path) or _connect(":memory:"), problem
    return database, problem


def is_idle(profile: Path) -> bool:
    """Whether nobody has the database open, and opening it will change nothing."""
    if not any(os.path.lexists(profile / name) for name in (f"{_NAME}-wal", _SUSPECT)):
        with (
            suppress(sqlite3.Error, StorageError),
            closing(_read_only(profile / _NAME, "mode=ro&immutable=1")) as database,
        ):
            _inspect(database)
            return _version(database) == len(MIGRATIONS)
    return False


def connect(profile: Path) -> sqlite3.Connection:
    """One more connection, for another thread or process. It raises, and never moves a file."""
    path = profile / _NAME
    try:
        profile.mkdir(parents=True, exist_ok=True)
        return _open(path)
    except _FAILURES as error:
        raise StorageError(_unusable(path, error)) from error


def open_for_reading(profile: Path) -> sqlite3.Connection:
    """Works in a read-only folder too, and makes no profile where there is none."""
    path = profile / _NAME
    try:
        path.stat()
        return _open(path)
    except FileNotFoundError:
        return _connect(":memory:")
    except _FAILURES as error:
        if database := _open_unwritable(path):
            return database
        raise StorageError(_unusable(path, error)) from error


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    try:
        yield
        database.execute("COMMIT")
    finally:
        if database.in_transaction:
            database.execute("ROLLBACK")


@contextmanager
def reporting(failure: str | Message, database: sqlite3.Connection | None = None) -> Iterator[None]:
    """Turns what SQLite and the system raise into a `StorageError` that begins with `failure`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        message = tr("{failure}: {cause}.", failure=failure, cause=cause(error))
        if database and _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            with suppress(OSError, sqlite3.Error):
                file = database.execute("PRAGMA database_list").fetchone()[2]
                Path(file).with_name(_SUSPECT).touch()
                outcome = tr("The damaged file will be set aside when the program next starts.")
                message = paragraph(message, outcome)
        raise StorageError(message) from error


def _unusable(path: Path, error: Exception) -> str:
    if isinstance(error, AlreadyRunning):
        return tr("{file} is open in an older version of this program.", file=path)
    return tr("{file} cannot be used: {cause}.", file=path, cause=cause(error))


def _open(path: Path, *, thorough: bool = False) -> sqlite3.Connection:
    try:
        if _has_log(path):
            if not path.exists() or not path.stat().st_size:
                path.touch()
                raise _Damaged(tr("it is empty, though its log is not"))
            # Closing a connection that can write would fold the log into a file that is not ours
            # to change, so look first with one that cannot.
            with closing(_read_only(path, "mode=ro")) as database:
                _inspect(database, thorough=thorough)
            thorough = False
        return _connect(path, thorough=thorough)
    except sqlite3.DatabaseError as error:
        # The plain error is a table that is missing, or there before its time.
        if _code(error) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR):
            raise _Damaged(tr("it is damaged ({cause})", cause=error)) from error
        raise


def _connect(path: Path | str, *, thorough: bool = False) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=5, isolation_level=None)
    try:
        _inspect(database, thorough=thorough)
        if 0 < _version(database) < len(MIGRATIONS):
            _refuse_if_open_elsewhere(database, Path(path).parent)
        # With a write-ahead log, a reader never waits for a writer.
        database.execute("PRAGMA journal_mode = WAL")
        # A commit is on the disk when it returns; macOS needs the second line for that.
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA fullfsync = ON")
        if _version(database) < len(MIGRATIONS):
            _migrate(database)
    except BaseException:
        database.close()
        raise
    return database


def _refuse_if_open_elsewhere(database: sqlite3.Connection, profile: Path) -> None:
    """Version 1.0.0 takes another kind of lock, and could not save to a migrated database."""
    try:
        database.execute("PRAGMA journal_mode = DELETE")  # Only a sole connection may do this.
    except sqlite3.OperationalError as error:
        if _code(error) != sqlite3.SQLITE_BUSY:
            raise
        if _version(database) < len(MIGRATIONS):
            raise AlreadyRunning(profile) from error


def _inspect(database: sqlite3.Connection, *, thorough: bool = False) -> None:
    """Raises for damage, with checks that take no longer for a large library."""
    version = _version(database)
    if version > len(MIGRATIONS):
        raise StorageError(tr("it is from a newer version of this program"))
    if version and not database.execute("SELECT cents FROM bankroll").fetchall():
        raise _Damaged(tr("it is damaged (the bankroll is missing)"))
    if version == len(MIGRATIONS):
        for table in ("exercises", "drills", "saved_game", "booked", "hands", "records"):
            database.execute(f"SELECT * FROM {table} ORDER BY rowid DESC LIMIT 1").fetchall()
    if thorough and database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise _Damaged(tr("it is damaged"))


def _open_unwritable(path: Path) -> sqlite3.Connection | None:
    """Read what cannot be written. An older version is migrated in a temporary copy."""
    with suppress(*_FAILURES), ExitStack() as on_failure:
        database = _read_only(path, "mode=ro" if _has_log(path) else "mode=ro&immutable=1")
        on_failure.callback(database.close)
        _inspect(database)
        if _version(database) < len(MIGRATIONS):
            with closing(database) as original:
                database = sqlite3.connect("", isolation_level=None)
                on_failure.callback(database.close)
                original.backup(database)
            _migrate(database)
            database.execute("PRAGMA query_only = ON")
        on_failure.pop_all()
        return database
    return None


def _read_only(path: Path, options: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?{options}", uri=True, isolation_level=None)


def _has_log(path: Path) -> bool:
    try:
        return path.with_name(f"{path.name}-wal").stat().st_size > 0
    except FileNotFoundError:
        return False


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _migrate(database: sqlite3.Connection) -> None:
    with transaction(database):
        # Read again under the lock: another copy of the program may have got here first.
        for statements in MIGRATIONS[_version(database) :]:
            for statement in statements:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
