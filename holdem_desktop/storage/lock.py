"""One window for each profile. The system holds the lock, so it ends when the process does."""

from contextlib import ExitStack
from pathlib import Path

from holdem_desktop.storage.database import is_idle
from holdem_desktop.storage.files import AlreadyRunning
from holdem_desktop.storage.settings import SettingsFile


class ProfileLock:
    """Raises `AlreadyRunning` if it is taken. A folder that cannot be written to needs no lock.

    filelock is slow to import. With `defer`, a profile that nobody has open, and that opens without
    any change to its files, is not locked yet: call `acquire` before the first write.
    """

    def __init__(self, profile: Path, *, defer: bool = False) -> None:
        self._profile, self._held, self._pending = profile, ExitStack(), True
        if not (defer and is_idle(profile) and SettingsFile(profile).peek()):
            self.acquire()

    def acquire(self) -> None:
        """Does nothing once it has succeeded."""
        if self._pending:
            from filelock import FileLock, Timeout

            try:
                self._held.enter_context(FileLock(self._profile / "window.lock", timeout=0.2))
            except Timeout:
                raise AlreadyRunning(self._profile) from None
            except OSError:
                return
            self._pending = False

    def release(self) -> None:
        self._held.close()
