"""Starting Qt and the window."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QLocale, QTimer, QtMsgType
from PySide6.QtWidgets import QApplication

from holdem_desktop import __version__, system_libraries
from holdem_desktop.storage.error_log import ErrorLog
from holdem_desktop.storage.files import AlreadyRunning
from holdem_desktop.storage.settings import Settings, SettingsFile
from holdem_desktop.text.numbers import set_locale
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import ENGLISH, languages, set_language, tr
from holdem_desktop.ui.common.qt_messages import qt_messages
from holdem_desktop.ui.shell.application import Application
from holdem_desktop.ui.shell.crash import CrashReporter, ErrorDialog, error_summary
from holdem_desktop.ui.shell.garbage_collector import GarbageCollector
from holdem_desktop.ui.theme import art, theme

_AFTER_FIRST_FRAME = 100  # Milliseconds.


def set_language_and_locale(option: str | None, folder: Path) -> None:
    """Use the first that has a translation: the option, the setting, the system's languages."""
    system, available = QLocale.system(), languages()
    wanted = [option, (SettingsFile(folder).peek() or Settings()).language]
    for code in system.uiLanguages():
        wanted += [code, code.partition("-")[0]]
    set_language(next((code for code in wanted if code and code in available), ENGLISH))
    set_locale(system.name())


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
    return app


def _under_wine() -> bool:
    if sys.platform == "win32":
        import ctypes

        return hasattr(ctypes.windll.ntdll, "wine_get_version")
    return False


def _print_error(text: str) -> None:
    print("holdem-desktop:", text, file=sys.stderr, flush=True)


def run(
    folder: Path, log: ErrorLog, seed: int | None, *, play: bool, files: Sequence[Path] = ()
) -> int:
    crashed = log.watch_for_crashes()
    app = application(log)
    # Python cannot run a handler while Qt waits, and every result is saved as it comes.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    CrashReporter(log, app).install()
    crash_text = tr("The program crashed the last time it ran.")
    if crashed and not play:  # Before the window, which may crash again.
        ErrorDialog(crash_text, "", log.location_text).wait(tr("Go on"))
    try:
        from holdem_desktop.ui.common.navigation import PlayNow
        from holdem_desktop.ui.shell.window_owner import WindowOwner

        owner = WindowOwner(folder, seed, defer_lock=not (play or files))
        window = owner.window
        if play or files:
            log.follow_child_processes()
        if play:
            window.go(PlayNow(ask=False))
        window.show()
        window.activateWindow()  # Shortcuts need it, and X11 may have no window manager to do it.
        if files:
            window.open_files(files)
        if isinstance(app, Application):
            app.open_files_with(lambda paths: owner.window.open_files_when_free(paths))
    except AlreadyRunning as error:
        _refuse_second_window(error, files)
        return 1
    except Exception as error:
        log.start().exception(text := tr("The program could not start."))
        ErrorDialog(text, error_summary(error), log.location_text).wait(tr("Quit"))
        return 1
    if crashed and play:
        window.show_error(paragraph(crash_text, tr("The log is {path}", path=log.path)))

    def finish_starting() -> None:
        try:
            owner.lock.acquire()
        except AlreadyRunning as error:  # Two windows were started at the same moment.
            owner.window.hide()
            _refuse_second_window(error)
            app.exit(1)
        log.follow_child_processes()

    QTimer.singleShot(_AFTER_FIRST_FRAME, app, finish_starting)
    gc.freeze()  # Later collections skip all this, and so stay shorter than a frame.
    code = app.exec()
    owner.close()
    return code


def _refuse_second_window(error: AlreadyRunning, files: Sequence[Path] = ()) -> None:
    advice = tr("To open a file, drop it on that window.") if files else ""
    _print_error(paragraph(str(error), advice))
    ErrorDialog(str(error), advice, "").wait(tr("Quit"))
