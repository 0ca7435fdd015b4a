"""A field whose text takes effect when it is left, and stays for mending if it is refused."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from holdem_desktop.text.errors import error_text
from holdem_desktop.text.sentences import as_sentence
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.keyboard import claims_plain_keys
from holdem_desktop.ui.common.layouts import set_tone


class CheckedField(QLineEdit):
    checked = Signal(str)
    """With the problem, or empty if there is none."""
    done = Signal()
    """Enter or Esc has ended the typing."""

    take: Callable[[str], object]
    """It raises `ValueError` with the reason if it refuses the text."""

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder, maxLength=200)
        self._shown = self.problem = ""
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.editingFinished.connect(self.check)

    def show_text(self, text: str) -> None:
        """What is being typed stays, unless the value itself has changed."""
        if text != self._shown:
            self._shown = text
            self._reset()

    def check(self) -> None:
        if self.text() == self._shown and not self.problem:
            return
        try:
            self.take(self.text())
        except ValueError as error:
            cause = as_sentence(error_text(error))
            self._report(tr("{field}: {problem}", field=self.accessibleName(), problem=cause))
        else:
            self._reset()

    def event(self, event: QEvent) -> bool:
        return claims_plain_keys(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._reset()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.check()
        else:
            super().keyPressEvent(event)
            return
        if not self.problem:
            self.done.emit()

    def _reset(self) -> None:
        self.setText(self._shown)
        self.setCursorPosition(0)
        if self.problem:
            self._report("")

    def _report(self, problem: str) -> None:
        self.problem = problem
        set_tone(self, "loss" if problem else "")
        announce(self, problem)
        self.checked.emit(problem)
