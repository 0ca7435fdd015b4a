"""`holdem-desktop`. Light on imports: the worker process loads this module too."""

import argparse
import gc
import os
import sys
from pathlib import Path
from typing import NoReturn

from holdem_desktop import __version__, system_libraries
from holdem_desktop.paths import default_profile
from holdem_desktop.storage.error_log import ErrorLog
from holdem_desktop.ui.shell import alert


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if sys.stderr is None:  # Started from a shortcut, on Windows.
            alert.complain(message)
        self.exit(2, f"{self.prog}: {message}\n")


def _arguments() -> argparse.Namespace:
    parser = _Parser(prog="holdem-desktop", description="Texas Hold'em against the computer.")
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="a hand history to import and replay")
    add("--play", action="store_true", help="go straight to the saved game, or the default table")
    add("--profile", type=Path, metavar="DIR", help="keep all user data and settings in DIR")
    add("--seed", type=int, metavar="N", help="make the deals and the opponents repeatable")
    add("--self-test", action="store_true", help="play through the window, and exit 0 if all works")
    add("--screenshots", type=Path, metavar="DIR", help="with --self-test: save what it saw in DIR")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    arguments = parser.parse_args()
    if arguments.screenshots and not arguments.self_test:
        parser.error("--screenshots goes with --self-test")
    for file in arguments.files:
        if not os.path.exists(file):  # noqa: PTH110 (it never raises)
            parser.error(f"there is no file or folder {file}")
    for folder in (arguments.profile, arguments.screenshots):
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            parser.error(f"cannot use {folder} as a folder: {cause}")
    return arguments


def _what_qt_lacks() -> str:
    """Say what is missing, where Qt would only abort."""
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        return system_libraries.diagnosis() or f"Qt cannot be loaded: {error}"
    if sys.platform.startswith("linux") and not system_libraries.display_platform():
        return "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set"
    return ""


def _self_test(arguments: argparse.Namespace) -> int | str:
    """Nobody is watching, so no failure may wait in a dialog."""
    if sys.platform.startswith("linux") and not system_libraries.display_platform():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if lack := _what_qt_lacks():
        return f"holdem-desktop: {lack}"
    try:
        from holdem_desktop.ui.selftest.runner import self_test

        gc.enable()
        return self_test(arguments.screenshots, arguments.seed)
    except Exception:
        import traceback

        return traceback.format_exc()


def _play(arguments: argparse.Namespace) -> int:
    folder = arguments.profile or default_profile()
    log = ErrorLog(folder)
    try:
        if lack := _what_qt_lacks():
            log.write(lack)
            alert.complain(lack)
            return 1
        from holdem_desktop.ui.shell.app import run

        return run(folder, log, arguments.seed, play=arguments.play, files=arguments.files)
    except Exception as error:  # Not even Qt's dialog could be shown.
        alert.complain(f"an unexpected error stopped the program. {log.record(error)}")
        return 1


def main() -> None:
    gc.disable()  # Starting makes much that lasts and little garbage. `run` turns it on again.
    # No linear algebra is done, and its threads would only take time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if {"-h", "--help", "--version", "--self-test"} & set(sys.argv):
        alert.borrow_console()
    arguments = _arguments()
    sys.exit(_self_test(arguments) if arguments.self_test else _play(arguments))


if __name__ == "__main__":
    main()
