"""Imports and exports as tasks, which report their progress and can be stopped."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from holdem_desktop.storage.database import open_for_reading
from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.importing import ImportProgress, ImportSummary, import_hands
from holdem_desktop.storage.library import Library
from holdem_desktop.tasks.worker import report_progress, stop_requested
from holdem_desktop.text.translation import ngettext, tr

_REPORT_EVERY = 100


class TransferProgress(NamedTuple):
    share: float
    hands: int


@dataclass(frozen=True, slots=True)
class ImportTask:
    profile: Path
    paths: tuple[Path, ...]

    def __call__(self) -> ImportSummary:
        def report(read: ImportProgress) -> None:
            share = read.bytes_read / max(1, read.bytes_in_all)
            report_progress(TransferProgress(share, read.hands_read))

        return import_hands(self.profile, self.paths, report, stop_requested)


@dataclass(frozen=True, slots=True)
class ExportTask:
    profile: Path
    file: Path
    hands: tuple[int, ...]
    hide_unseen: bool

    def __call__(self) -> str:
        """Returns a sentence that says what was written."""
        with closing(open_for_reading(self.profile)) as database:
            library = Library(database)
            count = library.export_to(self.file, self._hands(), hide_unseen=self.hide_unseen)
        return ngettext(
            "Wrote {count} hand to {file}.", "Wrote {count} hands to {file}.", count, file=self.file
        )

    def _hands(self) -> Iterator[int]:
        for done, hand in enumerate(self.hands):
            if not done % _REPORT_EVERY:
                if stop_requested():
                    raise StorageError(tr("The export was cancelled, and nothing was written."))
                report_progress(TransferProgress(done / len(self.hands), done))
            yield hand
