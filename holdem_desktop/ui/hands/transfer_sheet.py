"""An import or export under way, with progress and cancel, and then how it went."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar

from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.importing import ImportSummary
from holdem_desktop.storage.transfers import ExportTask, ImportTask, TransferProgress
from holdem_desktop.tasks.priorities import TRANSFER
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import ngettext, tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.layouts import label, restyle, set_tone
from holdem_desktop.ui.common.sheet import Sheet, text_box
from holdem_desktop.ui.common.task_runner import TaskRunner


class TransferSheet(Sheet):
    imported = Signal(ImportSummary)

    def __init__(self, job: ImportTask | ExportTask, tasks: TaskRunner) -> None:
        bar, status = (
            QProgressBar(maximum=1000, textVisible=False),
            label(tr("Starting…"), wrap=True),
        )
        reasons = text_box(tr("What was skipped, and why"), "", lines=10)
        title = tr("Import") if isinstance(job, ImportTask) else tr("Export")
        super().__init__(title, status, bar, reasons, width=760, cancels=True)
        reasons.hide()
        self.bar, self.status, self.reasons = bar, status, reasons
        self._tasks, self.busy = tasks, True
        call: Callable[[], ImportSummary | str] = job
        self._task = tasks.submit(
            call, self._finish, self._failed, priority=TRANSFER, on_progress=self._show_progress
        )

    def dismiss(self) -> None:
        if self.busy:
            self._task.request_stop()
        else:
            super().dismiss()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # Minimising the window is no reason to stop.
            self.busy = False
            self._task.request_stop()
            self._tasks.cancel(self._finish)

    def _show_progress(self, progress: TransferProgress) -> None:
        self.bar.setValue(round(1000 * progress.share))
        self.status.setText(ngettext("{count} hand so far", "{count} hands so far", progress.hands))

    def _failed(self, error: Exception) -> None:
        stopped = tr("It stopped unexpectedly. The hands that were stored before that are safe.")
        self._finish(str(error) if isinstance(error, StorageError) else stopped)

    def _finish(self, outcome: ImportSummary | str) -> None:
        self.busy = False
        self.bar.hide()
        self.dismiss_button.setText(tr("Done"))
        restyle(self.dismiss_button, "role", "primary")
        if isinstance(outcome, str):
            self.status.setText(outcome)
        else:
            self.status.setText(paragraph(outcome.text, outcome.problem or ""))
            set_tone(self.status, "loss" if outcome.problem else "")
            lines = [skipped.text for skipped in outcome.reasons]
            self.reasons.setVisible(bool(lines))
            if more := outcome.skipped - len(lines):
                lines.append(tr("And {number} more.", number=more))
            self.reasons.setPlainText("\n\n".join(lines))
        announce(self, self.status.text())
        if isinstance(outcome, ImportSummary):
            self.imported.emit(outcome)
