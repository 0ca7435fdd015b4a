"""Asks for one line of text."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.sheet import Sheet


class FieldSheet(Sheet):
    """Its button, or Enter, takes what is typed in one field."""

    def _take_from(self, field: QLineEdit, action: str, then: Callable[[str], object]) -> Button:
        """Call it last, since it calls `_refresh`."""
        self._field, self._then = field, then
        self._take_button = self.add_action(action, self._take)
        field.selectAll()
        field.textChanged.connect(self._refresh)
        field.returnPressed.connect(self._take_button.click)
        set_initial_focus(self, field)
        self._refresh()
        return self._take_button

    @property
    def _typed(self) -> str:
        return " ".join(self._field.text().split())

    def _refresh(self) -> None:
        self._take_button.setEnabled(bool(self._typed))

    def _take(self) -> None:
        text = self._typed
        self.closed.emit()
        self._then(text)


class TextSheet(FieldSheet):
    def __init__(self, title: str, text: str, longest: int, then: Callable[[str], object]) -> None:
        field = QLineEdit(text, maxLength=longest)
        super().__init__(title, field, cancels=True)
        field.setAccessibleName(title)
        self.field, self.done_button = field, self._take_from(field, tr("Done"), then)
