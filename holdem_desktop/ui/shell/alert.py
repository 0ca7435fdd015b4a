"""Telling the user something without Qt, which may be what is broken."""

import os
import sys
from contextlib import suppress

TITLE = "Hold'em Desktop"


def complain(message: str) -> None:
    """On standard error; and in a dialog too, where the program was not run from a terminal."""
    print(f"holdem-desktop: {message}", file=sys.stderr, flush=True)
    unread = sys.stderr is None or (getattr(sys, "frozen", False) and not sys.stderr.isatty())
    if unread and os.environ.get("QT_QPA_PLATFORM") != "offscreen":
        system_dialog(message[:1].upper() + message[1:])


def system_dialog(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, TITLE, 0x10)  # MB_ICONERROR
    else:
        import subprocess

        # The system's programs must not be given a standalone build's libraries.
        environment = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        for command in _dialog_commands(text):
            with suppress(OSError):
                subprocess.run(command, env=environment, capture_output=True)
                return


def _dialog_commands(text: str) -> list[list[str]]:
    script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"
    return [
        ["osascript", "-e", script, TITLE, text],
        ["zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={text}"],
        ["kdialog", "--title", TITLE, "--error", text],
        ["xmessage", "-center", f"{TITLE}\n\n{text}"],
        ["notify-send", "--urgency=critical", TITLE, text],
    ]


def borrow_console() -> None:
    """Let a windowed program on Windows print to the console that it was started from."""
    if sys.platform == "win32" and sys.stdout is None:
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(-1):
            sys.stdout = open("CONOUT$", "w", encoding="utf-8", buffering=1)  # noqa: PTH123, SIM115
            sys.stderr = sys.stderr or sys.stdout
