"""Unexpected errors: each is logged, and a dialog says where. It needs no main window."""

import sys
import threading
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer, QtMsgType, Signal, Slot, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QMessageBox

from holdem_desktop.storage.error_log import ErrorLog
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.theme import theme

_MOST_REPORTS = 200
_HEARTBEAT = 2000  # Milliseconds.


class ErrorDialog(QMessageBox):
    def __init__(self, headline: str, cause: str, log_location: str) -> None:
        super().__init__()
        self.setWindowTitle("Hold'em Desktop")  # not translated
        self.setContentsMargins(6, 14, 20, 8)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setText("\n\n".join(filter(None, (headline, cause[:300], log_location))))
        self.setStyleSheet(theme.style_sheet(1))

    def wait(self, button: str) -> None:
        """Show it until it is dismissed. Without a screen, return at once."""
        self.addButton(button, QMessageBox.ButtonRole.RejectRole)
        if QApplication.platformName() != "offscreen":
            self.exec()


class CrashReporter(QObject):
    """Reports the errors that the program survives: in slots, events and threads."""

    _raised = Signal(str, str)

    def __init__(self, log: ErrorLog, parent: QObject) -> None:
        super().__init__(parent)
        self._log = log
        self._seen: set[object] = set()
        self.dialog: ErrorDialog | None = None
        # Queued, for the error may come from another thread or from the middle of painting.
        self._raised.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._report
        threading.excepthook = lambda it: self._report(it.exc_type, it.exc_value, it.exc_traceback)
        qInstallMessageHandler(lambda kind, _context, text: self._on_qt_message(kind, text))
        # When Windows shuts down, `aboutToQuit` is the last that the program hears of it.
        heartbeat = QTimer(self, interval=_HEARTBEAT)
        heartbeat.timeout.connect(self._log.note_alive)
        heartbeat.start()
        if app := QApplication.instance():
            app.aboutToQuit.connect(self._log.note_alive)

    def _report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        import traceback

        places = tuple((frame.f_code, line) for frame, line in traceback.walk_tb(trace))
        if error and self._is_new((kind, places)):
            self._log.start().error("Unexpected error", exc_info=error)  # not translated
            self._raised.emit(error_summary(error), self._log.location_text)

    def _on_qt_message(self, kind: QtMsgType, text: str) -> None:
        print(text, file=sys.stderr, flush=True)
        entry = f"Qt: {text}"  # not translated
        if kind is QtMsgType.QtFatalMsg:
            self._log.note_crash(entry)
        elif kind in (QtMsgType.QtWarningMsg, QtMsgType.QtCriticalMsg) and self._is_new(text):
            self._log.start().info(entry)

    def _is_new(self, fault: object) -> bool:
        """Each fault is reported once: one in painting comes again with every frame."""
        if fault in self._seen or len(self._seen) >= _MOST_REPORTS:
            return False
        self._seen.add(fault)
        return True

    @Slot(str, str)
    def _show(self, cause: str, log_location: str) -> None:
        if self.dialog and self.dialog.isVisible():
            return
        self.dialog = ErrorDialog(tr("Something went wrong."), cause, log_location)
        leave = self.dialog.addButton(tr("Quit"), QMessageBox.ButtonRole.DestructiveRole)
        leave.clicked.connect(QApplication.quit, Qt.ConnectionType.QueuedConnection)
        carry_on = self.dialog.addButton(tr("Carry on"), QMessageBox.ButtonRole.RejectRole)
        self.dialog.setDefaultButton(carry_on)
        self.dialog.show()


def error_summary(error: BaseException) -> str:
    import traceback

    return traceback.format_exception_only(error)[-1].strip()
