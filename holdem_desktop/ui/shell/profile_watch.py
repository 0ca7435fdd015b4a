"""Watches the open profile: for damage that any process has met, and for the end of a full disk."""

import time
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from holdem_desktop.storage.connection import Access, ProfileDatabase, is_suspect
from holdem_desktop.storage.database import try_writing, unsaved_notice
from holdem_desktop.storage.files import AlreadyRunning
from holdem_desktop.storage.lock import ProfileLock

_TICK = 1000  # Milliseconds.
_REST = 20  # Times as long as the last try took, since one may copy a large file.


class ProfileWatch(QObject):
    changed = Signal()

    def __init__(self, folder: Path, database: ProfileDatabase, lock: ProfileLock) -> None:
        super().__init__()
        self._folder, self._database, self._lock = folder, database, lock
        self.damaged = False
        self._timer = QTimer(self, interval=_TICK)
        self._timer.timeout.connect(self.look)
        self._timer.start()

    @property
    def access(self) -> Access:
        return self._database.access

    @property
    def notice(self) -> str:
        """Why nothing is being saved, unless the database is writable."""
        return unsaved_notice(self._database) if self._database.problem else ""

    @property
    def loss_report(self) -> Path | None:
        return self._database.loss_report

    def look(self) -> None:
        before, began = (self.access, self.damaged), time.monotonic()
        if self.access is Access.READ_ONLY:
            self._try_writing()
        self.damaged = self.access is not Access.UNREAD and is_suspect(self._folder)
        self._timer.setInterval(max(_TICK, round(1000 * _REST * (time.monotonic() - began))))
        if (self.access, self.damaged) != before:
            self.changed.emit()

    def close(self) -> None:
        self._timer.stop()

    def _try_writing(self) -> None:
        try:
            self._lock.acquire()  # A folder that could not be written had none.
        except AlreadyRunning as error:
            self._database.problem = str(error)
        else:
            try_writing(self._database, self._folder)
