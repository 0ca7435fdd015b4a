"""Replacing and renaming the profile's files without losing one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TextIO

from holdem_desktop.text.translation import tr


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
def replacing(path: Path) -> Iterator[TextIO]:
    """A new file that takes the place of `path` once all of it is on the disk."""
    draft = path.with_name(f".{os.getpid()}{path.suffix}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Rename a damaged file to a name that is free, with the files that end in `companions`."""
    kept = free_name(path, companions)
    # These go first: a log that stayed behind would be applied to the next database.
    for ending in companions:
        if (companion := Path(f"{path}{ending}")).exists():
            companion.rename(f"{kept}{ending}")
    return path.rename(kept)


def free_name(path: Path, companions: tuple[str, ...] = ()) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(n for n in names if not any(Path(f"{n}{e}").exists() for e in ("", *companions)))


def cause(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error)
