"""Starting Qt and the window."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer, QtMsgType
from PySide6.QtWidgets import QApplication

from holdem_desktop import __version__, system_libraries
from holdem_desktop.storage.error_log import ErrorLog
from holdem_desktop.storage.files import AlreadyRunning
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.languages import translate_qt
from holdem_desktop.ui.common.qt_messages import qt_messages
from holdem_desktop.ui.shell.application import Application
from holdem_desktop.ui.shell.crash import CrashReporter, ErrorDialog, error_summary
from holdem_desktop.ui.shell.garbage_collector import GarbageCollector
from holdem_desktop.ui.shell.launcher import Launch, Launcher
from holdem_desktop.ui.theme import art, theme

_AFTER_FIRST_FRAME = 100  # Milliseconds.


def application(log: ErrorLog | None = None) -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    messages: list[str] = []

    def on_message(kind: QtMsgType, message: str) -> None:
        messages.append(message)
        if kind is QtMsgType.QtFatalMsg:  # Qt would abort, with a core dump.
            cause = tr("cannot open a window: {cause}", cause=messages[0])
            cause = system_libraries.diagnosis() or cause
            if log:
                log.start().error(cause)
                log.start().info("\n".join(messages))
            else:
                _print_error(cause)
            os._exit(1)

    if _under_wine():  # Qt aborts when it asks wine 8 for the desktop's colours.
        QApplication.setDesktopSettingsAware(False)
    with qt_messages(on_message):
        app = Application()
    GarbageCollector(app)
    app.setApplicationName("holdem-desktop")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("holdem-desktop")
    app.setWindowIcon(art.icon("icon"))
    theme.apply_style(app)
    translate_qt()
    return app


def _under_wine() -> bool:
    if sys.platform == "win32":
        import ctypes

        return hasattr(ctypes.windll.ntdll, "wine_get_version")
    return False


def _print_error(text: str) -> None:
    print("holdem-desktop:", text, file=sys.stderr, flush=True)


def run(launch: Launch, log: ErrorLog) -> int:
    crashed = log.watch_for_crashes()
    app = application(log)
    # Python cannot run a handler while Qt waits, and every result is saved as it comes.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    CrashReporter(log, app).install()
    crash_text = tr("The program crashed the last time it ran.")
    if crashed and not launch.play:  # Before the window, which may crash again.
        ErrorDialog(crash_text, "", log.location_text).wait(tr("Go on"))
    try:
        launcher = Launcher(launch)
        if launch.play or launch.files:
            log.follow_child_processes()
        if isinstance(app, Application):
            app.open_files_with(launcher.open_files)
    except AlreadyRunning as error:
        _refuse_second_window(error, launch.files)
        return 1
    except Exception as error:
        log.start().exception(text := tr("The program could not start."))
        ErrorDialog(text, error_summary(error), log.location_text).wait(tr("Quit"))
        return 1
    if crashed and launch.play and launcher.owner:
        where = tr("The log is {path}", path=log.path)
        launcher.owner.window.show_error(paragraph(crash_text, where))

    def finish_starting() -> None:
        try:
            if launcher.owner:
                launcher.owner.lock.acquire()
        except AlreadyRunning as error:  # Two windows were started at the same moment.
            launcher.window.hide()
            _refuse_second_window(error)
            app.exit(1)
        log.follow_child_processes()

    QTimer.singleShot(_AFTER_FIRST_FRAME, app, finish_starting)
    gc.freeze()  # Later collections skip all this, and so stay shorter than a frame.
    code = app.exec()
    launcher.close()
    return code


def _refuse_second_window(error: AlreadyRunning, files: Sequence[Path] = ()) -> None:
    advice = tr("To open a file, drop it on that window.") if files else ""
    _print_error(paragraph(str(error), advice))
    ErrorDialog(str(error), advice, "").wait(tr("Quit"))
