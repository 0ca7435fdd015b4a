"""The record of what went wrong, in the window's process and in those that it starts."""

import atexit
import faulthandler
import io
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from holdem_desktop import __version__

LONGEST = 1_000_000
"""Bytes, beyond which the log is set aside and begun again."""


class ErrorLog:
    def __init__(self, profile: Path) -> None:
        self.path = profile / "logs" / "errors.log"
        self._last_words = profile / "logs" / "crash.txt"
        self._crash_file: TextIO | None = None

    def write(self, text: str) -> bool:
        """Never raises. Where the profile cannot be written, `path` moves to a temporary file."""
        with suppress(OSError):
            if self.path.stat().st_size > LONGEST:
                self.path.replace(self.path.with_suffix(".old.log"))
        for _ in range(2):
            with suppress(OSError), _appending(self.path) as file:
                file.write(f"{_heading('window')}{text.rstrip()}\n")
                return True
            with suppress(OSError):
                import tempfile

                self.path = Path(tempfile.mkdtemp(prefix="holdem-desktop-"), "errors.log")
        return False

    def record(self, error: BaseException) -> str:
        """Write an error down, and say where."""
        import traceback

        text = "".join(traceback.format_exception(error))
        print(text, end="", file=sys.stderr)
        return self.whereabouts if self.write(text) else "No log could be written."

    @property
    def whereabouts(self) -> str:
        return f"The details are in this log:\n{self.path.absolute()}"

    def watch_for_crashes(self) -> str:
        """A crash in Qt leaves no time for a dialog. Returns what the last run's crash wrote."""
        last_words = ""
        with suppress(OSError):
            self._crash_file = _appending(self._last_words)
            last_words = self._last_words.read_text(encoding="utf-8", errors="replace")
            self._crash_file.truncate(0)
            faulthandler.enable(self._crash_file)
            atexit.register(self._stop_watching)
        if last_words:
            self.write(f"The last run crashed:\n{last_words}")
        return last_words

    def about_to_crash(self, cause: str) -> None:
        if self._crash_file:
            with suppress(OSError):
                self._crash_file.write(f"{cause}\n")

    def follow_child_processes(self) -> None:
        from multiprocessing import current_process

        # A child is sent a pickle of this table, before the function that it is to run.
        current_process()._config["error log"] = _Following(self.path)  # type: ignore[attr-defined]

    def _stop_watching(self) -> None:
        faulthandler.disable()
        if self._crash_file:
            with suppress(OSError), self._crash_file:
                self._crash_file.truncate(0)  # On Windows, it also notes faults that were survived.


def _heading(process: str) -> str:
    when, python = time.strftime("%Y-%m-%d %H:%M:%S"), sys.version.split()[0]
    return f"\n== {when}, {process}, version {__version__}, {sys.platform}, Python {python}\n"


def _appending(path: Path) -> TextIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.open("a", buffering=1, encoding="utf-8", errors="backslashreplace")


class _Following:
    """Unpickling it sends that process's errors to the log."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __reduce__(self) -> tuple[Callable[[Path], None], tuple[Path]]:
        return _follow, (self._path,)


def _follow(path: Path) -> None:
    with suppress(OSError):
        file = _appending(path)
        faulthandler.enable(file)
        sys.stderr = _Copied(file, sys.stderr)


class _Copied(io.TextIOBase):
    """Standard error, where multiprocessing prints a traceback. A windowed program has none."""

    def __init__(self, log: TextIO, usual: TextIO | None) -> None:
        self._log, self._usual, self._begun = log, usual, False

    def write(self, text: str) -> int:
        with suppress(OSError):
            self._log.write(text if self._begun else _heading("worker") + text)
            self._begun = True
            if self._usual:
                self._usual.write(text)
        return len(text)
