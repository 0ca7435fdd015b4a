"""Handling the profile's files without ever losing one."""

from itertools import count
from pathlib import Path


class StorageError(Exception):
    """Its text names the cause, fit to show."""


def set_aside(path: Path) -> Path:
    """Rename a damaged file to a name that is free."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def cause(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error)
