"""Asks for one line of text."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.sheet import Sheet


class TextSheet(Sheet):
    def __init__(self, title: str, text: str, longest: int, then: Callable[[str], object]) -> None:
        field = QLineEdit(text, maxLength=longest)
        super().__init__(title, field, cancels=True)
        self.field, self._then = field, then
        self.done_button = self.add_action(tr("Done"), self._finish)
        field.setAccessibleName(title)
        field.selectAll()
        field.textChanged.connect(self._refresh)
        field.returnPressed.connect(self.done_button.click)
        set_initial_focus(self, field)
        self._refresh()

    def _refresh(self) -> None:
        self.done_button.setEnabled(bool(self.field.text().strip()))

    def _finish(self) -> None:
        text = " ".join(self.field.text().split())
        self.closed.emit()
        self._then(text)
