"""An import or export under way, with progress and cancel, and then how it went."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar

from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.import_report import ImportSummary
from holdem_desktop.storage.transfers import ExportSummary, ExportTask, ImportTask, TransferProgress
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
        self._next: Callable[[], object] = self.closed.emit
        call: Callable[[], ImportSummary | ExportSummary] = job
        self._task = tasks.submit(
            call, self._finish, self._failed, priority=TRANSFER, on_progress=self._show_progress
        )

    def dismiss(self) -> None:
        if self.busy:
            self._task.request_stop()
        else:
            self._next()

    def continue_with(self, then: Callable[[], object]) -> None:
        """In place of closing."""
        self._next = then
        self.dismiss_button.setText(tr("Continue"))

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
        self._end(str(error) if isinstance(error, StorageError) else stopped)

    def _finish(self, outcome: ImportSummary | ExportSummary) -> None:
        if isinstance(outcome, ExportSummary):
            self._end(outcome.text, outcome.reasons, outcome.left_out)
            return
        set_tone(self.status, "loss" if outcome.problem else "")
        reasons = [skipped.text for skipped in outcome.reasons]
        self._end(paragraph(outcome.text, outcome.problem or ""), reasons, outcome.skipped)
        self.imported.emit(outcome)

    def _end(self, text: str, reasons: Sequence[str] = (), skipped: int = 0) -> None:
        self.busy = False
        self.bar.hide()
        self.dismiss_button.setText(tr("Done"))
        restyle(self.dismiss_button, "role", "primary")
        self.status.setText(text)
        self.reasons.setVisible(bool(reasons))
        if more := skipped - len(reasons):
            reasons = [*reasons, tr("And {number} more.", number=more)]
        self.reasons.setPlainText("\n\n".join(reasons))
        announce(self, text)
