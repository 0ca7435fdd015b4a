"""`holdem-desktop`. Light on imports: the worker process loads this module too."""

import argparse
import gc
import os
import sys
from pathlib import Path
from typing import NoReturn

from holdem_desktop import __version__, system_libraries


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _arguments() -> argparse.Namespace:
    parser = _Parser(prog="holdem-desktop", description="Texas Hold'em against the computer.")
    add = parser.add_argument
    add("--play", action="store_true", help="go straight to the default table, asking nothing")
    add("--profile", type=Path, metavar="DIR", help="keep all user data and settings in DIR")
    add("--seed", type=int, metavar="N", help="make the deals and the opponents repeatable")
    add("--self-test", action="store_true", help="play through the window, and exit 0 if all works")
    add("--screenshots", type=Path, metavar="DIR", help="with --self-test: save what it saw in DIR")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    arguments = parser.parse_args()
    if arguments.screenshots and not arguments.self_test:
        parser.error("--screenshots goes with --self-test")
    for folder in (arguments.profile, arguments.screenshots):
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            parser.error(f"cannot use {folder} as a folder: {cause}")
    return arguments


def _require_qt(*, may_go_unseen: bool) -> None:
    """Say what is missing, where Qt would only abort."""
    if not sys.platform.startswith("linux"):
        return
    if may_go_unseen and not system_libraries.display_platform():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        sys.exit(f"holdem-desktop: {system_libraries.diagnosis() or error}")
    if not system_libraries.display_platform():
        sys.exit("holdem-desktop: there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set")


def main() -> None:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    gc.disable()  # Starting makes much that lasts and little garbage. `run` turns it on again.
    arguments = _arguments()
    _require_qt(may_go_unseen=arguments.self_test)
    if arguments.self_test:
        from holdem_desktop.ui.self_test import self_test

        gc.enable()
        sys.exit(self_test(arguments.screenshots, arguments.seed))
    from holdem_desktop.ui.app import run

    sys.exit(run(arguments.profile, arguments.seed, play=arguments.play))


if __name__ == "__main__":
    main()
