"""Putting another database in the profile's place, so that a crash at any moment loses neither."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from holdem_desktop.storage.connection import COMPANIONS, DATABASE, SUSPECT, is_suspect
from holdem_desktop.storage.files import drafting, free_name, set_aside, sync_folder

_READY = "holdem.db.new"


@contextmanager
def swapping(profile: Path, kept: Path) -> Iterator[Path]:
    """The name for the new database. The old one becomes `kept`.

    For the holder of the profile's lock, with no connection open.
    """
    was_suspect = is_suspect(profile)
    (profile / SUSPECT).touch()  # It stops other processes from writing to the old one.
    for abandoned in profile.glob(".*.new.tmp*"):
        abandoned.unlink()
    try:
        with drafting(profile / _READY) as draft:
            yield draft
        set_aside(profile / DATABASE, COMPANIONS, kept)
    except Exception:
        with suppress(OSError):
            (profile / _READY).unlink(missing_ok=True)
            if not was_suspect:
                (profile / SUSPECT).unlink()
        raise
    finish_swap(profile)


def finish_swap(profile: Path) -> None:
    """Does nothing unless a new database is ready."""
    if (ready := profile / _READY).exists():
        file = profile / DATABASE
        set_aside(file, COMPANIONS, free_name(file, COMPANIONS))
        ready.rename(file)
        (profile / SUSPECT).unlink(missing_ok=True)
        sync_folder(profile)
