"""Adding files and folders of hand histories to the library, beside a running window if need be."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from holdem_desktop.formats.histories import cut_hands
from holdem_desktop.formats.lines import Unread
from holdem_desktop.game.record import RecordError
from holdem_desktop.stats.report import counted
from holdem_desktop.storage.database import connect, reporting, transaction
from holdem_desktop.storage.files import StorageError, cause
from holdem_desktop.storage.hand_index import IndexedHand, index_hand, insert_hand
from holdem_desktop.storage.pool import Crew

MOST_LISTED = 1_000
_BATCH = 500
"""Hands to a transaction. They are read outside it, so the window's saves hardly wait."""
_REPORT_EVERY = 100
_WORTH_A_CREW = 1_000
"""Fewer hands than this are read before other processes would have started."""


class Skipped(NamedTuple):
    file: str
    hand: str | None
    """None where it is the file, or the rest of it, that could not be read."""
    line: int | None
    reason: str

    @property
    def text(self) -> str:
        hand = "" if self.hand is None else f", hand {self.hand}"
        return f"{self.file}{hand}{f', line {self.line}' if self.line else ''}: {self.reason}"


class ImportProgress(NamedTuple):
    bytes_read: int
    bytes_in_all: int
    hands_read: int
    file: str


@dataclass(slots=True)
class ImportSummary:
    files: int = 0
    added: int = 0
    duplicates: int = 0
    skipped: int = 0
    reasons: list[Skipped] = field(default_factory=list)
    """The first `MOST_LISTED` of those skipped."""
    first_hand: int | None = None
    """The library's id for the first sound hand, new or not."""
    cancelled: bool = False
    problem: str | None = None
    """Why the library could take no more. What was added before that stays."""

    @property
    def text(self) -> str:
        counts = [f"Added {counted(self.added)}"]
        counts += [f"{self.duplicates:,} already in the library"] * bool(self.duplicates)
        counts += [f"{self.skipped:,} skipped"] * bool(self.skipped)
        return "; ".join(counts + ["cancelled before the end"] * self.cancelled) + "."


def import_hands(
    profile: Path,
    paths: Iterable[Path],
    on_progress: Callable[[ImportProgress], None] = lambda progress: None,
    cancelled: Callable[[], bool] = lambda: False,
    on_skipped: Callable[[Skipped], None] = lambda skipped: None,
) -> ImportSummary:
    """It opens its own connection, and reports every failure in the summary, which pickles."""
    summary = ImportSummary()
    try:
        with closing(connect(profile)) as database, closing(Crew(_prepare)) as crew:
            _Import(database, crew, summary, on_progress, cancelled, on_skipped).run(paths)
    except StorageError as error:
        summary.problem = str(error)
    return summary


@dataclass
class _Import:
    database: sqlite3.Connection
    crew: Crew[list[tuple[Unread, Path]], list[IndexedHand | Skipped]]
    summary: ImportSummary
    on_progress: Callable[[ImportProgress], None]
    cancelled: Callable[[], bool]
    on_skipped: Callable[[Skipped], None]
    batch: list[IndexedHand] = field(default_factory=list)
    unread: list[tuple[Unread, Path]] = field(default_factory=list)
    hands: int = 0
    total: int = 0
    done: int = 0
    within_file: int = 0

    def run(self, paths: Iterable[Path]) -> None:
        files = [(file, _size(file)) for path in paths for file in self._files(path)]
        self.total = sum(size for _, size in files)
        for file, size in files:
            if self._stops():
                break
            self.summary.files += 1
            self._read(file)
            if not self.summary.cancelled:
                self.done, self.within_file = self.done + size, 0
                self._report(file)
        self._catch_up()
        self._store()

    def _files(self, path: Path) -> Iterator[Path]:
        if not os.path.isdir(path):  # noqa: PTH112 (it never raises)
            yield path
            return
        found = False
        for folder, folders, names in os.walk(path, onerror=self._unreadable):
            if self._stops():
                return
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(names):
                if not name.startswith(".") and os.path.isfile(file := Path(folder, name)):  # noqa: PTH113
                    found = True
                    yield file
        if not found:
            self._skip(Skipped(str(path), None, None, "the folder holds no files"))

    def _unreadable(self, error: OSError) -> None:
        reason = f"cannot read the folder: {cause(error).lower()}"
        self._skip(Skipped(str(error.filename), None, None, reason))

    def _read(self, file: Path) -> None:
        try:
            for unread in cut_hands(file, self._advance):
                self.unread.append((unread, file))
                self.hands += 1
                if not self.hands % _REPORT_EVERY:
                    self._hand_out()
                    self._report(file)
                    if self._stops():
                        return
        except RecordError as error:
            self._catch_up()  # So that the reasons stay in the files' order.
            self._skip(Skipped(str(file), None, None, str(error)))

    def _hand_out(self) -> None:
        hands, self.unread = self.unread, []
        self._take(self.crew.do(hands, alone=self.hands <= _WORTH_A_CREW))

    def _catch_up(self) -> None:
        self._hand_out()
        self._take(self.crew.finish())

    def _take(self, batches: Iterable[list[IndexedHand | Skipped]]) -> None:
        for outcome in chain.from_iterable(batches):
            self._skip(outcome) if isinstance(outcome, Skipped) else self.batch.append(outcome)
        if len(self.batch) >= _BATCH:
            self._store()

    def _advance(self, bytes_read: int) -> None:
        self.within_file = bytes_read

    def _report(self, file: Path) -> None:
        read = min(self.done + self.within_file, self.total)
        self.on_progress(ImportProgress(read, self.total, self.hands, str(file)))

    def _stops(self) -> bool:
        self.summary.cancelled = self.summary.cancelled or self.cancelled()
        return self.summary.cancelled

    def _skip(self, skipped: Skipped) -> None:
        self.summary.skipped += 1
        if len(self.summary.reasons) < MOST_LISTED:
            self.summary.reasons.append(skipped)
        self.on_skipped(skipped)

    def _store(self) -> None:
        if not self.batch:
            return
        with reporting("The hands cannot be saved", self.database), transaction(self.database):
            filed = [insert_hand(self.database, filing) for filing in self.batch]
        added = sum(new for _, new in filed)
        self.summary.added += added
        self.summary.duplicates += len(filed) - added
        self.summary.first_hand = self.summary.first_hand or filed[0][0]
        self.batch.clear()


def _size(file: Path) -> int:
    with suppress(OSError):
        return file.stat().st_size
    return 0


def _prepare(hands: list[tuple[Unread, Path]]) -> list[IndexedHand | Skipped]:
    """Nearly all of an import's work: reading each hand, and playing it through the engine."""
    outcomes: list[IndexedHand | Skipped] = []
    for read, file in hands:
        entry = read()
        try:
            if isinstance(entry.record, RecordError):
                raise entry.record
            outcomes.append(index_hand(entry.record, file.name))
        except RecordError as error:
            outcomes.append(Skipped(str(file), entry.name, error.line or entry.line, str(error)))
    return outcomes
