"""The one file of Back up and Restore: a zip file with the database and the settings."""

import errno
import json
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from holdem_desktop import __version__
from holdem_desktop.storage.backups import FOLDER, copy_checked, scratch_database
from holdem_desktop.storage.bankroll import stored_bankroll, unseen_result
from holdem_desktop.storage.connection import (
    COMPANIONS,
    DATABASE,
    Damaged,
    has_log,
    is_damage,
    is_suspect,
    read_only,
)
from holdem_desktop.storage.database import open_for_reading, reporting
from holdem_desktop.storage.database_swap import swapping
from holdem_desktop.storage.files import StorageError, cause, drafting, free_name
from holdem_desktop.storage.schema import (
    NewerDatabase,
    check_whole,
    migrate,
    table_names,
    template,
    version_of,
)
from holdem_desktop.storage.settings import VERSION as SETTINGS_VERSION
from holdem_desktop.storage.settings import SettingsFile
from holdem_desktop.storage.sqlite_pages import MAGIC
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr

SUFFIX = ".holdembackup"
VERSION = 1
_FORMAT, _MANIFEST, _SETTINGS = "holdem-desktop-backup", "backup.json", "settings.json"
LARGEST = {DATABASE: 8 << 30, _SETTINGS: 1 << 20, _MANIFEST: 1 << 20}
"""Bytes, once unpacked."""
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)
_NOT_RESTORED = Message("{file} cannot be restored: {cause}.")
_UNREADABLE = Message("{file} cannot be read: {cause}.")


class BackupContents(NamedTuple):
    made: datetime
    hands: int
    bankroll: Decimal


class _Foreign(StorageError):
    def __str__(self) -> str:
        return tr("it is not a backup made by Hold'em Desktop")


def write_backup(profile: Path, file: Path) -> int:
    """How many hands it holds. A file that is there is replaced only by a whole, checked one."""
    if file.suffix != SUFFIX and file.resolve().is_relative_to(profile.resolve()):
        raise StorageError(tr("That name could be one of the profile's own files. Choose another."))
    made = datetime.now().isoformat(timespec="seconds")
    manifest = {"format": _FORMAT, "version": VERSION, "made": made, "program": __version__}
    with (
        closing(open_for_reading(profile)) as database,
        reporting(tr("{file} cannot be written", file=file), database),
        TemporaryDirectory(prefix=".holdem-", dir=file.parent) as folder,
    ):
        copy_checked(database, copy := Path(folder, DATABASE))
        with (
            drafting(file) as draft,
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
        ):
            archive.writestr(_MANIFEST, json.dumps(manifest))
            archive.write(copy, DATABASE, compresslevel=1)
            if (profile / _SETTINGS).exists() and SettingsFile(profile).peek():
                archive.write(profile / _SETTINGS, _SETTINGS)
        with closing(read_only(copy, immutable=True)) as copied:
            return _hand_count(copied)


def examine_backup(profile: Path, file: Path) -> BackupContents:
    """Raises if it cannot be restored. It changes nothing."""
    with _unpacked(profile, file) as (_, contents):
        return contents


def unpack_backup(file: Path, folder: Path) -> BackupContents:
    """Into an empty folder, which is then a profile."""
    with _unpacked(folder, file, _UNREADABLE) as (unpacked, contents):
        for name in (DATABASE, _SETTINGS):
            if (unpacked / name).exists():
                with drafting(folder / name) as draft:
                    (unpacked / name).replace(draft)
        return contents


def restore_backup(profile: Path, file: Path) -> str:
    """Returns what to tell the user. For the holder of the profile's lock, with no connection open.

    It also takes a bare database, such as one of the profile's own backups.
    """
    with _unpacked(profile, file) as (folder, _):
        packed = _pack_what_is_replaced(profile)
        kept = free_name(profile / DATABASE, COMPANIONS, "replaced")
        with swapping(profile, kept) as new:
            (folder / DATABASE).replace(new)
        for ending in ("", *COMPANIONS) if packed else ():
            with suppress(OSError):
                Path(f"{kept}{ending}").unlink()
        problem = _restore_settings(profile, folder, keep_old=not packed)
    text = tr("The backup is restored. What it replaced is kept as {file}.", file=packed or kept)
    return paragraph(text, problem)


def _pack_what_is_replaced(profile: Path) -> Path | None:
    """As a backup, so that Restore can undo itself. None if that could not hold all of it."""
    (profile / FOLDER).mkdir(exist_ok=True)
    moment = datetime.now().strftime("%Y-%m-%d-%H%M%S")
    file = profile / FOLDER / f"replaced-{moment}{SUFFIX}"
    if not (file.exists() or is_suspect(profile)) and SettingsFile(profile).peek():
        with suppress(StorageError):
            write_backup(profile, file)
            return None if is_suspect(profile) else file
    return None


def _restore_settings(profile: Path, folder: Path, *, keep_old: bool) -> str:
    """What went wrong, if anything."""
    settings = profile / _SETTINGS
    try:
        if (folder / _SETTINGS).exists():
            if keep_old and settings.exists():
                shutil.copyfile(settings, free_name(settings, why="replaced"))
            with drafting(settings) as draft:
                (folder / _SETTINGS).replace(draft)
    except OSError as error:
        return tr("Its settings could not be restored: {cause}.", cause=cause(error))
    return ""


@contextmanager
def _unpacked(
    profile: Path, file: Path, failure: Message = _NOT_RESTORED
) -> Iterator[tuple[Path, BackupContents]]:
    """A folder with the backup's files, checked and brought up to date."""
    try:
        with TemporaryDirectory(prefix=".holdem-", dir=profile, ignore_cleanup_errors=True) as name:
            folder = Path(name)
            made = _unpack(file, folder)
            _check_settings(folder)
            with closing(scratch_database(folder / DATABASE)) as database:
                _check_database(database)
                migrate(database)
                bankroll = stored_bankroll(database) - (unseen_result(database) or 0)
                contents = BackupContents(made, _hand_count(database), bankroll)
            yield folder, contents
    except (OSError, sqlite3.Error, StorageError, UnicodeDecodeError, *_BAD_ZIP) as error:
        why = str(Damaged()) if is_damage(error) or isinstance(error, _BAD_ZIP) else cause(error)
        outcome = tr("Your profile is as it was.") if failure == _NOT_RESTORED else ""
        raise StorageError(paragraph(tr(failure, file=file.name, cause=why), outcome)) from error


def _unpack(file: Path, folder: Path) -> datetime:
    """When the backup was made."""
    status = file.stat()
    if not file.is_file():
        raise _Foreign
    _require_room(DATABASE, status.st_size, folder)
    with file.open("rb") as opened:
        start = opened.read(len(MAGIC))
    if start == MAGIC:
        with closing(read_only(file, immutable=not has_log(file))) as database:
            _require_ours(database)
            copy_checked(database, folder / DATABASE)
        return datetime.fromtimestamp(status.st_mtime)
    if not start.startswith(b"PK\3\4"):
        raise _Foreign
    with zipfile.ZipFile(file) as archive:
        names = archive.namelist()
        if _MANIFEST not in names:
            raise _Foreign
        made = _read_manifest(_extract(archive, _MANIFEST, folder))
        if DATABASE not in names:
            raise Damaged
        for name in {DATABASE, _SETTINGS}.intersection(names):
            _extract(archive, name, folder)
    return made


def _extract(archive: zipfile.ZipFile, name: str, folder: Path) -> Path:
    """`zipfile` stops at the size that is declared, for these two ways of packing."""
    member = archive.getinfo(name)
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _Foreign
    _require_room(name, member.file_size, folder)
    return Path(archive.extract(member, folder))


def _require_room(name: str, size: int, folder: Path) -> None:
    if size > LARGEST[name]:
        raise StorageError(tr("it is too large to be a backup"))
    if size > shutil.disk_usage(folder).free:
        raise OSError(errno.ENOSPC, name)


def _read_manifest(file: Path) -> datetime:
    try:
        manifest = json.loads(file.read_bytes())
        if manifest["format"] != _FORMAT:
            raise _Foreign
        if manifest["version"] > VERSION:
            raise NewerDatabase
        return datetime.fromisoformat(manifest["made"])
    except (ValueError, TypeError, KeyError, RecursionError):
        raise _Foreign from None


def _check_settings(folder: Path) -> None:
    if not SettingsFile(folder).peek():
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            if json.loads((folder / _SETTINGS).read_bytes())["version"] > SETTINGS_VERSION:
                raise NewerDatabase
        raise Damaged


def _require_ours(database: sqlite3.Connection) -> None:
    if "bankroll" not in table_names(database):
        raise _Foreign


def _check_database(database: sqlite3.Connection) -> None:
    _require_ours(database)
    check_whole(database)
    query = "SELECT name FROM sqlite_master WHERE type = 'trigger'"
    with closing(template(version_of(database))) as expected:
        if set(database.execute(query)) != set(expected.execute(query)):
            raise _Foreign
    if database.execute("SELECT typeof(cents) FROM bankroll").fetchall() != [("integer",)]:
        raise Damaged


def _hand_count(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT count(*) FROM hands").fetchone()[0])
