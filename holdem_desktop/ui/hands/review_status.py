"""How far the coach has come with a backlog of hands, and the button that pauses it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.review_progress import progress_text
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import row
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.theme import art


class ReviewStatus(QWidget):
    """It is empty while there is no backlog."""

    focus_released = Signal()

    def __init__(self, settings: SettingsModel, library: HandLibrary) -> None:
        super().__init__()
        self._settings, self._library = settings, library
        self.line = ElidedLabel("quiet", align=art.RIGHT)
        self.button = Button("", "flat", self._toggle)
        self.button.setToolTip(tr("The hands that you play now are reviewed either way"))
        layout = row(self.line, self.button, gap=4)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        for signal in (library.reviewed, library.hands_added, settings.changed):
            signal.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        paused, text = self._settings.values.review_paused, ""
        with self._library.report_errors():
            reviewed, hands, backlog = self._library.review_queue.progress()
            text = progress_text(reviewed, hands, paused=paused) if backlog else ""
        if not text and self.button.hasFocus():
            self.focus_released.emit()
        self.line.setText(text)
        self.button.setText(tr("Resume") if paused else tr("Pause"))
        self.button.setAccessibleDescription(text)
        self.button.setVisible(bool(text))

    def _toggle(self) -> None:
        self._settings.update(review_paused=not self._settings.values.review_paused)
