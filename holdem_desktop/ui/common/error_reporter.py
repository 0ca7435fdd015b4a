"""Problems that the program survives. The window shows them in its banner."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from holdem_desktop.storage.files import StorageError


class ErrorReporter(QObject):
    reported = Signal(str)
    resolved = Signal(str)

    def report(self, problem: str) -> None:
        self.reported.emit(problem)

    @contextmanager
    def report_errors(self) -> Iterator[None]:
        """A failure to read or save is reported, and the program goes on."""
        try:
            yield
        except StorageError as error:
            self.report(str(error))
