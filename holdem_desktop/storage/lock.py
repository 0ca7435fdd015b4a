"""One window to a profile. The system holds the lock, so it ends when the process does."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from holdem_desktop.storage.files import AlreadyRunning


class ProfileLock:
    """Raises `AlreadyRunning` if it is taken. A folder that cannot be written to needs no lock."""

    def __init__(self, profile: Path) -> None:
        # SQLite's own file locking works alike on every system. Nothing is ever stored here.
        self._holder: sqlite3.Connection | None = None
        path = profile / "window.lock"
        try:
            profile.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):
                if path.stat().st_size:  # Whatever wrote to it, that was not a holder.
                    path.write_bytes(b"")
            self._holder = sqlite3.connect(path, timeout=0.2, isolation_level=None)
            self._holder.execute("PRAGMA journal_mode = MEMORY")
            self._holder.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self.release()
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise AlreadyRunning(
                    f"Hold'em Desktop is already running with the profile in {profile}. "
                    "Use that window, or start this one with --profile and another folder."
                ) from None

    def release(self) -> None:
        if self._holder:
            self._holder.close()
            self._holder = None
