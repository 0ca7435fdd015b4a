"""Long imports, exports and counts, each in a process of its own beside the window. No Qt."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import NamedTuple

from holdem_desktop.stats.report import counted
from holdem_desktop.storage.database import open_for_reading
from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.importing import ImportProgress, ImportSummary, import_hands
from holdem_desktop.storage.library import Library
from holdem_desktop.storage.stats_backlog import catch_up

_REPORT_EVERY = 100
_SECONDS_TO_TIDY = 3


class Advance(NamedTuple):
    share: float
    hands: int


@dataclass(frozen=True, slots=True)
class Import:
    profile: Path
    paths: tuple[Path, ...]

    def run(self, window: Connection) -> ImportSummary:
        def report(read: ImportProgress) -> None:
            window.send(Advance(read.bytes_read / max(1, read.bytes_in_all), read.hands_read))

        return import_hands(self.profile, self.paths, report, window.poll)


@dataclass(frozen=True, slots=True)
class Export:
    profile: Path
    file: Path
    hands: tuple[int, ...]
    hide_unseen: bool

    def run(self, window: Connection) -> str:
        def watched() -> Iterator[int]:
            for done, hand in enumerate(self.hands):
                if not done % _REPORT_EVERY:
                    if window.poll():
                        raise StorageError("The export was cancelled, and nothing was written.")
                    window.send(Advance(done / len(self.hands), done))
                yield hand

        try:
            with closing(open_for_reading(self.profile)) as database:
                count = Library(database).export_to(
                    self.file, watched(), hide_unseen=self.hide_unseen
                )
        except StorageError as error:
            return str(error)
        return f"Wrote {counted(count)} to {self.file}."


@dataclass(frozen=True, slots=True)
class Count:
    profile: Path

    def run(self, window: Connection) -> str:
        """What went wrong, if anything."""
        if hasattr(os, "nice"):
            os.nice(10)  # A game may be going on.
        try:
            for _ in catch_up(self.profile):
                if window.poll():
                    break
        except StorageError as error:
            return str(error)
        return ""


Job = Import | Export | Count


def _serve(window: Connection, job: Job) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A window that is killed closes the pipe, which reads as a cancel: nothing is left running.
    with suppress(ConnectionError):
        window.send(job.run(window))


class Errand:
    def __init__(self, job: Job) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        with theirs:
            # No daemon, since those may not start the processes that share an import.
            self._process = context.Process(target=_serve, args=(theirs, job))
            self._process.start()

    def news(self) -> Iterator[Advance | ImportSummary | str]:
        """What has come since the last call. Anything but an `Advance` is the end."""
        try:
            while self._connection.poll():
                yield self._connection.recv()
        except (EOFError, OSError):
            yield "It stopped unexpectedly. The hands that were stored before that are safe."

    def cancel(self) -> None:
        with suppress(OSError):
            self._connection.send(None)

    def close(self) -> None:
        """It returns at once, and the process has a moment to tidy up before it is killed."""
        self._connection.close()
        threading.Thread(target=self._reap, name="errand").start()

    def _reap(self) -> None:
        if not wait([self._process.sentinel], _SECONDS_TO_TIDY):
            self._process.kill()
        self._process.join()
