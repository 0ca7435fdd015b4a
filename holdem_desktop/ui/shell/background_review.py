"""The window's end of the background review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from holdem_desktop.ui.common.profile import Profile

if TYPE_CHECKING:
    from holdem_desktop.tasks.reviewer import Reviewer

_DELAY = 4000  # Milliseconds, so that neither the start nor the end of a hand has to share a core.


class BackgroundReview(QObject):
    _stored = Signal()
    _failed = Signal(str)

    def __init__(self, profile: Profile, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._closed = profile, False
        self._reviewer: Reviewer | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY)
        self._timer.timeout.connect(self._wake)
        self._stored.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        self._failed.connect(self._complain, Qt.ConnectionType.QueuedConnection)
        profile.filed.connect(self._filed)
        self._timer.start()

    def close(self) -> None:
        self._closed = True
        if self._reviewer:
            self._reviewer.close()

    def _filed(self, urgent: bool) -> None:
        if urgent:
            self._wake()
        elif not self._timer.isActive():
            self._timer.start()

    def _wake(self) -> None:
        if self._closed or not self._profile.has_hands:
            return
        if self._reviewer is None:
            from holdem_desktop.tasks.reviewer import Reviewer

            self._reviewer = Reviewer(self._profile.folder, self._stored.emit, self._failed.emit)
        self._reviewer.wake()

    @Slot()
    def _tell(self) -> None:
        if not self._closed:
            self._profile.reviewed.emit()

    @Slot(str)
    def _complain(self, cause: str) -> None:
        self._profile.troubled.emit(f"The coach cannot review your hands. {cause}")
