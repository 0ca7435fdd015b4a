"""An import or export under way, with progress and cancel, and then how it went."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar

from holdem_desktop.stats.report import counted
from holdem_desktop.storage.importing import ImportSummary
from holdem_desktop.tasks.library_tasks import Advance, Errand, Export, Import
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.layouts import label, restyle, set_tone
from holdem_desktop.ui.common.sheet import Sheet, text_box


class TransferSheet(Sheet):
    imported = Signal(ImportSummary)

    def __init__(self, job: Import | Export) -> None:
        bar, status = QProgressBar(maximum=1000, textVisible=False), label("Starting…", wrap=True)
        reasons = text_box("What was skipped, and why", "", lines=10)
        title = "Import" if isinstance(job, Import) else "Export"
        super().__init__(title, status, bar, reasons, width=760, dismiss="Cancel")
        reasons.hide()
        self.bar, self.status, self.reasons = bar, status, reasons
        self._errand: Errand | None = Errand(job)
        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self._listen)
        self._timer.start()

    @property
    def busy(self) -> bool:
        return self._errand is not None

    def dismiss(self) -> None:
        if self._errand:
            self._errand.cancel()
        else:
            super().dismiss()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # Minimising the window is no reason to stop.
            self._stop()

    def _stop(self) -> None:
        self._timer.stop()
        if self._errand:
            self._errand.close()
            self._errand = None

    def _listen(self) -> None:
        for news in self._errand.news() if self._errand else ():
            if not isinstance(news, Advance):
                self._finish(news)
                return
            self.bar.setValue(round(1000 * news.share))
            self.status.setText(f"{counted(news.hands)} so far")

    def _finish(self, outcome: ImportSummary | str) -> None:
        self._stop()
        self.bar.hide()
        self.dismiss_button.setText("Done")
        restyle(self.dismiss_button, "role", "primary")
        if isinstance(outcome, str):
            self.status.setText(outcome)
        else:
            self.status.setText(f"{outcome.text} {outcome.problem or ''}".strip())
            set_tone(self.status, "loss" if outcome.problem else "")
            lines = [skipped.text for skipped in outcome.reasons]
            more = outcome.skipped - len(lines)
            self.reasons.setPlainText("\n\n".join(lines + [f"And {more:,} more."] * bool(more)))
            self.reasons.setVisible(bool(lines))
        announce(self, self.status.text())
        if isinstance(outcome, ImportSummary):
            self.imported.emit(outcome)
