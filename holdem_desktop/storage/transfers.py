"""Imports and exports as tasks, which report their progress and can be stopped."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from holdem_desktop.formats.export_format import ExportFormat
from holdem_desktop.storage.database import open_for_reading
from holdem_desktop.storage.exporting import Exporter
from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.import_report import ImportProgress, ImportSummary
from holdem_desktop.storage.importing import import_hands
from holdem_desktop.storage.library import Library
from holdem_desktop.tasks.worker import report_progress, stop_requested
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import ngettext, tr

_REPORT_EVERY = 100


class TransferProgress(NamedTuple):
    share: float
    hands: int


@dataclass(frozen=True, slots=True)
class ImportTask:
    profile: Path
    paths: tuple[Path, ...]
    log_names: tuple[str, ...] = ()

    def __call__(self) -> ImportSummary:
        def report(read: ImportProgress) -> None:
            share = read.bytes_read / max(1, read.bytes_in_all)
            report_progress(TransferProgress(share, read.hands_read))

        return import_hands(
            self.profile, self.paths, report, stop_requested, log_names=self.log_names
        )


class ExportSummary(NamedTuple):
    text: str
    left_out: int
    reasons: list[str]


@dataclass(frozen=True, slots=True)
class ExportTask:
    profile: Path
    file: Path
    hands: tuple[int, ...]
    hide_unseen: bool
    export_format: ExportFormat = ExportFormat.PHH

    def __call__(self) -> ExportSummary:
        with closing(open_for_reading(self.profile)) as database:
            exporter = Exporter(Library(database), self.export_format, self.hide_unseen)
            exporter.write(self.file, self._hands())
        text = ngettext(
            "Wrote {count} hand to {file}.",
            "Wrote {count} hands to {file}.",
            exporter.written,
            file=self.file,
        )
        return ExportSummary(
            paragraph(text, exporter.left_out_text), exporter.left_out, exporter.reasons
        )

    def _hands(self) -> Iterator[int]:
        for done, hand in enumerate(self.hands):
            if not done % _REPORT_EVERY:
                if stop_requested():
                    raise StorageError(tr("The export was cancelled, and nothing was written."))
                report_progress(TransferProgress(done / len(self.hands), done))
            yield hand
