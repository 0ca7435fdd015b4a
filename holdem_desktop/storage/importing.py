"""Adding files and folders of hand histories to the library, beside a running window if need be."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from holdem_desktop.formats.entry import Unread
from holdem_desktop.formats.histories import cut_hands
from holdem_desktop.game.record import RecordError
from holdem_desktop.storage.database import connect, reporting, transaction
from holdem_desktop.storage.files import StorageError, cause
from holdem_desktop.storage.hand_index import IndexedHand, index_hand, insert_hand
from holdem_desktop.tasks.pool import parallel_map
from holdem_desktop.text.translation import ngettext, tr

MOST_LISTED = 1_000
_TRANSACTION = 500
"""Hands to a transaction. They are read outside it, so the window's saves hardly wait."""
_BATCH = 100
"""Hands that one process reads at a time."""
_SERIAL_BATCHES = 10
"""So few are read here before other processes would have started."""
_MOST_PROCESSES = 4


class Skipped(NamedTuple):
    file: str
    hand: str | None
    """None where it is the file, or the rest of it, that could not be read."""
    line: int | None
    reason: str

    @property
    def text(self) -> str:
        file, hand, line, reason = self
        place = file if hand is None else tr("{file}, hand {hand}", file=file, hand=hand)
        if line:
            place = tr("{place}, line {line}", place=place, line=str(line))
        return tr("{place}: {reason}", place=place, reason=reason)


_Batch = list[tuple[Unread, Path] | Skipped]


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
        counts = [ngettext("Added {count} hand", "Added {count} hands", self.added)]
        if self.duplicates:
            counts.append(
                ngettext(
                    "{count} already in the library",
                    "{count} already in the library",
                    self.duplicates,
                )
            )
        if self.skipped:
            counts.append(ngettext("{count} skipped", "{count} skipped", self.skipped))
        if self.cancelled:
            counts.append(tr("cancelled before the end"))
        # Translators: ends a list such as "Added 3 hands; 1 skipped".
        return tr("{counts}.", counts="; ".join(counts))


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
        with closing(connect(profile)) as database:
            _Importer(database, summary, on_progress, cancelled, on_skipped).run(paths)
    except StorageError as error:
        summary.problem = str(error)
    return summary


@dataclass
class _Importer:
    database: sqlite3.Connection
    summary: ImportSummary
    on_progress: Callable[[ImportProgress], None]
    cancelled: Callable[[], bool]
    on_skipped: Callable[[Skipped], None]
    unstored: list[IndexedHand] = field(default_factory=list)
    hands_read: int = 0
    bytes_in_all: int = 0
    bytes_before_file: int = 0
    bytes_in_file: int = 0

    def run(self, paths: Iterable[Path]) -> None:
        hands = self._unread_hands(paths)
        batches = iter(lambda: list(islice(hands, _BATCH)), [])
        first = map(_index_batch, islice(batches, _SERIAL_BATCHES))
        processes = min(_MOST_PROCESSES, os.cpu_count() or 1)
        with closing(parallel_map(_index_batch, batches, processes)) as rest:
            for outcome in chain.from_iterable(chain(first, rest)):
                if isinstance(outcome, Skipped):
                    self._skip(outcome)
                else:
                    self.unstored.append(outcome)
                if len(self.unstored) >= _TRANSACTION:
                    self._store()
        self._store()

    def _unread_hands(self, paths: Iterable[Path]) -> Iterator[tuple[Unread, Path] | Skipped]:
        """A file that cannot be read is yielded too, so that the reasons stay in order."""
        files = [(file, _size(file)) for path in paths for file in self._files(path)]
        self.bytes_in_all = sum(size for _, size in files)
        for file, size in files:
            if self._stops():
                return
            self.summary.files += 1
            try:
                for unread in cut_hands(file, self._advance):
                    yield unread, file
                    self.hands_read += 1
                    if not self.hands_read % _BATCH:
                        self._report(file)
                        if self._stops():
                            return
            except RecordError as error:
                yield Skipped(str(file), None, None, str(error))
            self.bytes_before_file, self.bytes_in_file = self.bytes_before_file + size, 0
            self._report(file)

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
            self._skip(Skipped(str(path), None, None, tr("the folder holds no files")))

    def _unreadable(self, error: OSError) -> None:
        reason = tr("cannot read the folder: {cause}", cause=cause(error))
        self._skip(Skipped(str(error.filename), None, None, reason))

    def _advance(self, bytes_read: int) -> None:
        self.bytes_in_file = bytes_read

    def _report(self, file: Path) -> None:
        read = min(self.bytes_before_file + self.bytes_in_file, self.bytes_in_all)
        self.on_progress(ImportProgress(read, self.bytes_in_all, self.hands_read, str(file)))

    def _stops(self) -> bool:
        self.summary.cancelled = self.summary.cancelled or self.cancelled()
        return self.summary.cancelled

    def _skip(self, skipped: Skipped) -> None:
        self.summary.skipped += 1
        if len(self.summary.reasons) < MOST_LISTED:
            self.summary.reasons.append(skipped)
        self.on_skipped(skipped)

    def _store(self) -> None:
        if not self.unstored:
            return
        with reporting(tr("The hands cannot be saved"), self.database), transaction(self.database):
            stored = [insert_hand(self.database, hand) for hand in self.unstored]
        added = sum(new for _, new in stored)
        self.summary.added += added
        self.summary.duplicates += len(stored) - added
        self.summary.first_hand = self.summary.first_hand or stored[0][0]
        self.unstored.clear()


def _size(file: Path) -> int:
    with suppress(OSError):
        return file.stat().st_size
    return 0


def _index_batch(batch: _Batch) -> list[IndexedHand | Skipped]:
    """Nearly all of an import's work: reading each hand, and playing it through the engine."""
    outcomes: list[IndexedHand | Skipped] = []
    for item in batch:
        if isinstance(item, Skipped):
            outcomes.append(item)
            continue
        read, file = item
        entry = read()
        try:
            if isinstance(entry.record, RecordError):
                raise entry.record
            outcomes.append(index_hand(entry.record, file.name))
        except RecordError as error:
            outcomes.append(Skipped(str(file), entry.name, error.line or entry.line, str(error)))
    return outcomes
