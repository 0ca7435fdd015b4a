"""The application object, to which macOS sends the files that it wants opened."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

_GATHERING = 200  # Milliseconds. Files that are opened together come in an event each.


class Application(QApplication):
    _open: Callable[[Sequence[Path]], object] | None = None

    def __init__(self) -> None:
        super().__init__(["holdem-desktop"])
        self._files: list[Path] = []
        # macOS also sends whatever on the command line names a file, such as the profile.
        self._arguments = {Path(word).absolute() for word in sys.orig_argv}
        self._gathering = QTimer(self, singleShot=True, interval=_GATHERING)
        self._gathering.timeout.connect(self._hand_over)

    def open_files_with(self, opener: Callable[[Sequence[Path]], object]) -> None:
        """Files that came before there was a window have waited for this."""
        self._open = opener
        self._gathering.start()

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if (file := Path(event.file())) in self._arguments:
            self._arguments.remove(file)
        elif event.file():
            self._files.append(file)
            self._gathering.start()
        return True

    def _hand_over(self) -> None:
        if self._open and self._files:
            files, self._files = self._files, []
            self._open(files)
