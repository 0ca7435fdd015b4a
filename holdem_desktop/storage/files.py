"""Replacing and renaming the profile's files without losing one."""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TextIO

from holdem_desktop.text.translation import tr

_NO_ROOM = (errno.ENOSPC, getattr(errno, "EDQUOT", errno.ENOSPC))
# The second is SQLite's failure to grow the `-shm` file, which it words as an I/O error.
_SQLITE_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE")


class StorageError(Exception):
    """Its text names the cause, for the user."""


class AlreadyRunning(StorageError):
    """Another window has the profile, which is the one argument."""

    def __str__(self) -> str:
        return tr(
            "Hold'em Desktop is already running with the profile in {folder}. "
            "Use that window, or start this one with --profile and another folder.",
            folder=self.args[0],
        )


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """The name of a new file, which takes the place of `path` once all of it is on the disk."""
    draft = path.with_name(f".{os.getpid()}{path.suffix}.tmp")
    draft.unlink(missing_ok=True)  # A killed process with the same number may have left one.
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
        sync_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """`drafting`, for text."""
    with drafting(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        yield file


def sync_folder(folder: Path) -> None:
    """Makes a renaming outlast a power cut. Windows cannot open a folder, and journals its own."""
    with suppress(OSError), ExitStack() as stack:
        stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
        os.fsync(descriptor)


def set_aside(path: Path, companions: tuple[str, ...] = (), kept: Path | None = None) -> Path:
    """Rename a file and those that end in `companions`, all or none, by default to a free name."""
    kept = kept or free_name(path, companions)
    with ExitStack() as undo:
        # The file goes last: a log that stayed behind would be applied to the next database.
        for ending in (*companions, ""):
            if (file := Path(f"{path}{ending}")).exists():
                undo.callback(file.rename(f"{kept}{ending}").rename, file)
        undo.pop_all()
    return kept


def free_name(path: Path, companions: tuple[str, ...] = (), why: str = "damaged") -> Path:
    names = (path.with_name(f"{path.name}.{why}-{number}") for number in count(1))
    return next(n for n in names if not any(Path(f"{n}{e}").exists() for e in ("", *companions)))


def size_of(path: Path) -> int:
    """Zero for a file that is not there."""
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def is_disk_full(error: Exception) -> bool:
    if isinstance(error, OSError):
        return error.errno in _NO_ROOM
    return getattr(error, "sqlite_errorname", "") in _SQLITE_NO_ROOM


def cause(error: Exception) -> str:
    if is_disk_full(error):
        return tr("the disk is full")
    return (isinstance(error, OSError) and error.strerror) or str(error)
