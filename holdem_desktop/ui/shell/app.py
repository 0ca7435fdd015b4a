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
from holdem_desktop.ui.common.qt_messages import qt_messages
from holdem_desktop.ui.shell import alert
from holdem_desktop.ui.shell.crash import ErrorDialog, Reporter, cause_of
from holdem_desktop.ui.theme import art, theme


def application(log: ErrorLog | None = None) -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    said: list[str] = []

    def listen(kind: QtMsgType, message: str) -> None:
        said.append(message)
        if kind is QtMsgType.QtFatalMsg:  # Qt would abort, with a core dump.
            cause = system_libraries.diagnosis() or f"cannot open a window: {said[0]}"
            if log:
                log.write("\n".join([cause, *said]))
                alert.complain(cause)
            else:
                print(f"holdem-desktop: {cause}", file=sys.stderr, flush=True)
            os._exit(1)

    if _under_wine():  # Qt aborts when it asks wine 8 for the desktop's colours.
        QApplication.setDesktopSettingsAware(False)
    with qt_messages(listen):
        app = QApplication(["holdem-desktop"])
    app.setApplicationName("holdem-desktop")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("holdem-desktop")
    app.setWindowIcon(art.icon("icon"))
    theme.apply_theme(app)
    return app


def _under_wine() -> bool:
    if sys.platform == "win32":
        import ctypes

        return hasattr(ctypes.windll.ntdll, "wine_get_version")
    return False


def run(
    folder: Path, log: ErrorLog, seed: int | None, *, play: bool, files: Sequence[Path] = ()
) -> int:
    crashed = log.watch_for_crashes()
    app = application(log)
    # Python cannot run a handler while Qt waits, and every result is saved as it comes.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Reporter(log, app).install()
    if crashed and not play:  # Before the window, which may crash again.
        ErrorDialog("The program crashed the last time it ran.", "", log.whereabouts).wait("Go on")
    try:
        from holdem_desktop.ui.common.profile import Profile
        from holdem_desktop.ui.shell.window import Window

        profile = Profile(folder)
        window = Window(profile, seed)
        if play or files:
            log.follow_child_processes()
        if play:
            window.play_now(ask=False)
        window.show()
        if files:
            window.open_files(files)
    except AlreadyRunning as error:
        advice = "To open a file, drop it on that window." if files else ""
        print(f"holdem-desktop: {error} {advice}".strip(), file=sys.stderr, flush=True)
        ErrorDialog(str(error), advice, "").wait("Quit")
        return 1
    except Exception as error:
        ErrorDialog("The program could not start.", cause_of(error), log.record(error)).wait("Quit")
        return 1
    if crashed and play:
        window.report(f"The program crashed the last time it ran. The log is {log.path}")
    QTimer.singleShot(100, app, log.follow_child_processes)  # It would delay the first frame.
    gc.freeze()  # Later collections skip all this, and so stay shorter than a frame.
    gc.enable()
    code = app.exec()
    profile.close()
    return code
