"""A dialog that opens inside the window, in its theme."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.actions import bind
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import STRETCH, Item, centred, column, frame, label, row
from holdem_desktop.ui.theme.colours import Colour


class BareSheet(QWidget):
    """It lies over the whole window, and play waits under it."""

    closed = Signal()

    def dismiss(self) -> None:
        self.closed.emit()


class Sheet(BareSheet):
    def __init__(
        self,
        title: str,
        *body: Item,
        width: int = 520,
        cancels: bool = False,
        tabs: QWidget | None = None,
    ) -> None:
        super().__init__()
        text, role = (tr("Cancel"), "") if cancels else (tr("Done"), "primary")
        self.setAccessibleName(title)
        self.dismiss_button = Button(text, role, self.dismiss)
        self._buttons = row(STRETCH, self.dismiss_button)
        heading = label(title, "title")
        top = row(heading, STRETCH, tabs) if tabs else heading
        content = column(top, *body, self._buttons, gap=18, margins=28)
        self.setLayout(centred(frame(content, "card", width=width)))
        set_initial_focus(self, self.dismiss_button)
        bind(self, {Command.BACK: self.dismiss})

    def add_action(self, text: str, then: Callable[[], object], *, primary: bool = True) -> Button:
        """The primary button stands last."""
        button = Button(text, "primary" if primary else "", then)
        self._buttons.insertWidget(self._buttons.count() - (not primary), button)
        return button

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Colour.VEIL.faded(0.78))


class ConfirmSheet(Sheet):
    """Asks before something that cannot be undone. The safe answer has the focus."""

    def __init__(
        self, title: str, text: str, yes: str, then: Callable[[], object], width: int = 520
    ) -> None:
        words = label(text, wrap=True)
        super().__init__(title, words, width=width, cancels=True)
        self.text = words

        def agree() -> None:
            self.closed.emit()
            then()

        self.yes_button = self.add_action(yes, agree)


def text_box(name: str, text: str, *, lines: int) -> QPlainTextEdit:
    box = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    box.setPlainText(text)
    box.setAccessibleName(name)
    box.setStyleSheet(f"min-height: {lines}em; max-height: {lines}em")
    return box


@runtime_checkable
class SheetHost(Protocol):
    def open_sheet(self, sheet: BareSheet) -> None: ...


def present(sheet: BareSheet, near: QWidget) -> None:
    """Open it over the window that holds `near`."""
    if isinstance(host := near.window(), SheetHost):
        host.open_sheet(sheet)
