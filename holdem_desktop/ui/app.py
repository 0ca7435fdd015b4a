"""Starting Qt and the window."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QtMsgType
from PySide6.QtWidgets import QApplication

from holdem_desktop import __version__, system_libraries
from holdem_desktop.paths import default_profile
from holdem_desktop.ui import art, theme
from holdem_desktop.ui.messages import qt_messages
from holdem_desktop.ui.models.profile import Profile
from holdem_desktop.ui.window import Window


def application() -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    said: list[str] = []

    def listen(kind: QtMsgType, message: str) -> None:
        said.append(message)
        if kind is QtMsgType.QtFatalMsg:  # Qt would abort, with a core dump.
            cause = system_libraries.diagnosis() or f"cannot open a window: {said[0]}"
            print(f"holdem-desktop: {cause}", file=sys.stderr, flush=True)
            os._exit(1)

    with qt_messages(listen):
        app = QApplication(["holdem-desktop"])
    app.setApplicationName("holdem-desktop")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("holdem-desktop")
    app.setWindowIcon(art.icon("icon"))
    theme.dress(app)
    return app


def run(folder: Path | None, seed: int | None, *, play: bool) -> int:
    app = application()
    # Python cannot run a handler while Qt waits, and every result is saved as it comes.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    profile = Profile(folder or default_profile())
    window = Window(profile, seed)
    if play:
        window.play_now(ask=False)
    window.show()
    gc.freeze()  # Later collections skip all this, and so stay shorter than a frame.
    gc.enable()
    code = app.exec()
    profile.close()
    return code
