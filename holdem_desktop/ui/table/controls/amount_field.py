"""The field in which a bet is typed. While it is in use, no plain key is a shortcut."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.keyboard import claims_plain_keys, is_plain_key
from holdem_desktop.ui.table.controls.betting_model import BettingModel
from holdem_desktop.ui.theme import art

_BY_THE_USER = (
    Qt.FocusReason.MouseFocusReason,
    Qt.FocusReason.TabFocusReason,
    Qt.FocusReason.BacktabFocusReason,
)
_STEPS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


class AmountField(QLineEdit):
    def __init__(self, model: BettingModel) -> None:
        super().__init__(alignment=art.RIGHT)
        self._model = model
        self.setProperty("role", "amount")
        self.setAccessibleName(tr("Amount to bet or raise to"))
        self.textEdited.connect(model.type_amount)

    def take_key(self, event: QKeyEvent) -> None:
        """For a key that came while the page had put the focus elsewhere."""
        self.setFocus()
        self.keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        return claims_plain_keys(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self._model.enter()
        elif event.key() == Qt.Key.Key_Escape:
            self._model.stop_typing()
        elif event.key() in _STEPS:
            self._model.step(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)
        if is_plain_key(event):
            event.accept()  # Used or not, it must not go on to press anything.

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._model.start_typing()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() in _BY_THE_USER:
            self._model.stop_typing()
