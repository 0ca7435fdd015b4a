"""Sends `logging`, crashes and the errors of child processes to the profile's log."""

import atexit
import faulthandler
import io
import logging
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from holdem_desktop import __version__
from holdem_desktop.text.translation import tr

MAX_BYTES = 1_000_000
_SYSTEM = (
    f"version {__version__}, {sys.platform}, Python {sys.version.split()[0]}"  # not translated
)
_SURVIVED = re.compile(r"(?m)^Windows (fatal )?exception: code 0x8(?!000000)[0-9a-f]{7}$")
"""COM's errors, such as 0x8001010d from a file dialog. Windows raises and catches them itself."""
_FAULT = re.compile(r"(?m)^(Windows (fatal )?exception|Fatal Python error|Qt): ")
_logger = logging.getLogger("holdem_desktop")


class ErrorLog:
    def __init__(self, profile: Path) -> None:
        self.path = profile / "logs" / "errors.log"
        self._crash_path = profile / "logs" / "crash.txt"
        self._crash_file: TextIO | None = None
        self._started = False

    def start(self) -> logging.Logger:
        """From now on, every logger's warnings go to the log and to standard error."""
        if not self._started:
            self._started = True
            terminal = logging.StreamHandler()
            terminal.setLevel(logging.WARNING)
            terminal.setFormatter(logging.Formatter("holdem-desktop: %(message)s"))
            logging.root.addHandler(terminal)
            _logger.setLevel(logging.INFO)
            with suppress(OSError):
                logging.root.addHandler(self._file_handler())
        return _logger

    @property
    def location_text(self) -> str:
        if not os.access(self.path, os.W_OK):
            return tr("No log could be written.")
        return tr("The details are in this log:\n{path}", path=self.path.absolute())

    def watch_for_crashes(self) -> bool:
        """A crash in Qt leaves no time for a dialog. Returns whether the last run crashed."""
        report = ""
        with suppress(OSError):
            self._crash_file = _open_to_append(self._crash_path)
            report = self._crash_path.read_text(encoding="utf-8", errors="replace")
            self._crash_file.truncate(0)
            faulthandler.enable(self._crash_file)
            atexit.register(self._stop_watching)
        survived = len(_SURVIVED.findall(report))
        if survived and survived == len(_FAULT.findall(report)):
            return False
        if report:
            self.start().info("The last run crashed:\n%s", report)  # not translated
        return bool(report)

    def note_alive(self) -> None:
        """Forgets the faults so far. On Windows, `faulthandler` notes caught ones too."""
        if self._crash_file and not self._crash_file.closed:
            with suppress(OSError):
                if os.fstat(self._crash_file.fileno()).st_size:
                    self._crash_file.truncate(0)

    def note_crash(self, cause: str) -> None:
        if self._crash_file:
            with suppress(OSError):
                self._crash_file.write(f"{cause}\n")

    def follow_child_processes(self) -> None:
        from multiprocessing import current_process

        self.start()
        # A child is sent a pickle of this table, before the function that it is to run.
        current_process()._config["error_log"] = _ChildSetup(self.path)  # type: ignore[attr-defined]

    def _file_handler(self) -> logging.Handler:
        """If the profile cannot be written, `path` moves to a temporary folder."""
        import tempfile
        from logging.handlers import RotatingFileHandler

        try:
            _open_to_append(self.path).close()
        except OSError:
            self.path = Path(tempfile.mkdtemp(prefix="holdem-desktop-"), "errors.log")
        handler = RotatingFileHandler(self.path, "a", MAX_BYTES, 1, "utf-8", errors="replace")
        handler.rotator = _copy_and_empty
        handler.setFormatter(_formatter("window"))
        return handler

    def _stop_watching(self) -> None:
        faulthandler.disable()
        self.note_alive()
        if self._crash_file:
            with suppress(OSError):
                self._crash_file.close()


def _formatter(process: str) -> logging.Formatter:
    return logging.Formatter(f"\n== %(asctime)s, {process}, {_SYSTEM}\n%(message)s")


def _open_to_append(path: Path) -> TextIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.open("a", buffering=1, encoding="utf-8", errors="backslashreplace")


def _copy_and_empty(log: str, old_log: str) -> None:
    """Child processes hold the log open, so it cannot be renamed."""
    Path(old_log).write_bytes(Path(log).read_bytes())
    os.truncate(log, 0)


class _ChildSetup:
    """Unpickling it sends that process's errors to the log."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __reduce__(self) -> tuple[Callable[[Path], None], tuple[Path]]:
        return _log_child_errors, (self._path,)


def _log_child_errors(path: Path) -> None:
    with suppress(OSError):
        file = _open_to_append(path)
        faulthandler.enable(file)
        sys.stderr = _LoggedStderr(file, sys.stderr)


class _LoggedStderr(io.TextIOBase):
    """A child's standard error, where `logging` and `multiprocessing` print tracebacks."""

    def __init__(self, log: TextIO, stderr: TextIO | None) -> None:
        self._log, self._stderr, self._has_heading = log, stderr, False

    def write(self, text: str) -> int:
        with suppress(OSError):
            if not self._has_heading:
                self._has_heading = True
                self._log.write(_formatter("worker").format(logging.makeLogRecord({})))
            self._log.write(text)
            if self._stderr:
                self._stderr.write(text)
        return len(text)
