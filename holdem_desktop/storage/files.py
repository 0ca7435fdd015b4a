"""Handling the profile's files without ever losing one."""

from itertools import count
from pathlib import Path


class StorageError(Exception):
    """Its text names the cause, fit to show."""


class AlreadyRunning(StorageError):
    """Another window has the profile."""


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
