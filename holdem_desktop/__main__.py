"""`holdem-desktop`. It imports little, because worker processes load this module too."""

import argparse
import gc
import os
import sys
from pathlib import Path
from typing import Any, NoReturn

from holdem_desktop import __version__, system_libraries
from holdem_desktop.paths import default_profile
from holdem_desktop.storage.error_log import ErrorLog
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import set_language, tr
from holdem_desktop.ui.qt_loading import load_qt


class _ArgumentParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _attach_console()
        if sys.stderr is None:  # Started from a shortcut, on Windows.
            ErrorLog(default_profile()).start().error(message)
        self.exit(2, f"{self.prog}: {message}\n")


def _attach_console() -> None:
    """Let a windowed program on Windows print to the console that it was started from."""
    if sys.platform == "win32" and sys.stdout is None:
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(-1):
            sys.stdout = open("CONOUT$", "w", encoding="utf-8", buffering=1)  # noqa: PTH123, SIM115
            sys.stderr = sys.stderr or sys.stdout


def _apply_language_option() -> None:
    """Before the other options, so that their help and errors are translated."""
    parser = _ArgumentParser(prog="holdem-desktop", add_help=False)
    parser.add_argument("--language")
    if (code := parser.parse_known_args()[0].language) is not None:
        try:
            set_language(code)
        except ValueError as error:
            parser.error(str(error))


def _parse_arguments() -> argparse.Namespace:
    parser = _ArgumentParser("holdem-desktop", None, tr("Texas Hold'em against the computer."))

    def add(name: str, text: str, **options: Any) -> None:
        parser.add_argument(name, help=text.replace("%", "%%"), **options)

    folder_option = {"type": Path, "metavar": "DIR"}
    add("files", tr("a hand history to import and replay"), nargs="*", type=Path, metavar="FILE")
    add("--play", tr("go straight to the saved game, or the default table"), action="store_true")
    add("--profile", tr("keep all user data and settings in DIR"), **folder_option)
    add("--learner", tr("open as one of the people who share the profile"), metavar="NAME")
    add("--seed", tr("make the deals and the opponents repeatable"), type=int, metavar="N")
    add("--language", tr("use this language, whatever the settings say"), metavar="CODE")
    add("--self-test", tr("play through the window, and exit 0 if all works"), action="store_true")
    add("--screenshots", tr("with --self-test: save what it saw in DIR"), **folder_option)
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    arguments = parser.parse_args()
    if arguments.screenshots and not arguments.self_test:
        parser.error(tr("--screenshots goes with --self-test"))
    for file in arguments.files:
        if not os.path.exists(file):  # noqa: PTH110 (it never raises)
            parser.error(tr("there is no file or folder {file}", file=file))
    for folder in filter(None, (arguments.profile, arguments.screenshots)):
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = tr("it is a file") if isinstance(error, FileExistsError) else error.strerror
            parser.error(tr("cannot use {folder} as a folder: {cause}", folder=folder, cause=cause))
    if arguments.learner is not None and not arguments.self_test:
        from holdem_desktop.storage.files import StorageError
        from holdem_desktop.storage.learners import learner_folder

        try:
            arguments.learner = learner_folder(
                arguments.profile or default_profile(), arguments.learner
            )
        except StorageError as error:
            parser.error(str(error))
    return arguments


def _qt_problem() -> str:
    """Why Qt cannot start, if it cannot. Qt itself would only abort."""
    try:
        load_qt()
    except ImportError as error:
        return system_libraries.diagnosis() or tr("Qt cannot be loaded: {cause}", cause=error)
    if sys.platform.startswith("linux") and not system_libraries.display_platform():
        return tr("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set")
    return ""


def _self_test(arguments: argparse.Namespace) -> int | str:
    """It runs unattended, so a failure is returned as text and never shown in a dialog."""
    if sys.platform.startswith("linux") and not system_libraries.display_platform():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if problem := _qt_problem():
        return f"holdem-desktop: {problem}"  # not translated
    try:
        from holdem_desktop.ui.selftest.runner import self_test

        return self_test(arguments.screenshots, arguments.seed)
    except Exception:
        import traceback

        return traceback.format_exc()


def _open_window(arguments: argparse.Namespace) -> int:
    folder = arguments.profile or default_profile()
    log = ErrorLog(folder)
    try:
        if problem := _qt_problem():
            log.start().error(problem)
            return 1
        from holdem_desktop.ui.shell.app import run
        from holdem_desktop.ui.shell.launcher import Launch

        launch = Launch(
            folder,
            arguments.learner,
            arguments.language,
            arguments.seed,
            arguments.play,
            arguments.files,
        )
        launch.set_language()
        return run(launch, log)
    except Exception:  # Not even Qt's dialog could be shown.
        logger = log.start()
        logger.exception(
            paragraph(tr("an unexpected error stopped the program."), log.location_text)
        )
        return 1


def main() -> None:
    gc.disable()  # Starting makes many objects and little garbage. Later, the window collects it.
    # No linear algebra is done, and its threads would only take time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if {"-h", "--help", "--version", "--self-test"} & set(sys.argv):
        _attach_console()
    _apply_language_option()
    arguments = _parse_arguments()
    sys.exit(_self_test(arguments) if arguments.self_test else _open_window(arguments))


if __name__ == "__main__":
    main()
