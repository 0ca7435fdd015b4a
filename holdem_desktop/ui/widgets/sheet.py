"""A dialog that opens inside the window, in its theme."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.ui import art, theme
from holdem_desktop.ui.widgets.build import (
    STRETCH,
    Button,
    Item,
    centred,
    column,
    focus_first,
    frame,
    label,
    row,
)


class Sheet(QWidget):
    closed = Signal()

    def __init__(self, title: str, *body: Item, width: int = 520, dismiss: str = "Done") -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.dismiss_button = Button(
            dismiss, "primary" if dismiss == "Done" else "", self.closed.emit
        )
        self._buttons = row(STRETCH, self.dismiss_button)
        content = column(label(title, "title"), *body, self._buttons, gap=18, margins=28)
        self.setLayout(centred(frame(content, "card", width=width)))
        focus_first(self, self.dismiss_button)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), art.faded(theme.GROUND, 0.78))


class Question(Sheet):
    """Asks before something that cannot be undone. The safe answer has the focus."""

    def __init__(self, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
        words = label(text, wrap=True)
        super().__init__(title, words, dismiss="Cancel")
        self.text = words

        def agree() -> None:
            self.closed.emit()
            then()

        self.yes_button = Button(yes, "primary", agree)
        self._buttons.addWidget(self.yes_button)


@runtime_checkable
class SheetHost(Protocol):
    def open_sheet(self, sheet: Sheet) -> None: ...


def present(sheet: Sheet, near: QWidget) -> None:
    """Open it over the window that holds `near`."""
    if isinstance(host := near.window(), SheetHost):
        host.open_sheet(sheet)
