"""What the window's sections have in common: each is a stack of pages under one tab."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from holdem_desktop.ui.common.keyboard import focus_page
from holdem_desktop.ui.common.layouts import rescale
from holdem_desktop.ui.common.navigation import Destination


class Section(QStackedWidget):
    changed = Signal()
    """Its page or its title is another."""

    def __init__(self) -> None:
        super().__init__()
        self.title = ""

    @property
    def has_panel(self) -> bool:
        """Whether the page on show has the side panel that can be hidden."""
        return False

    def show_page(self, page: QWidget, title: str = "") -> None:
        if self.indexOf(page) < 0:
            self.addWidget(page)
            rescale(page)
        self.setCurrentWidget(page)
        if self.isVisible():
            focus_page(page)
        self.retitle(title)

    def retitle(self, title: str) -> None:
        self.title = title
        self.changed.emit()

    def about_to_show(self) -> None:
        """The window is turning to it, so what it shows must be up to date."""

    def open(self, destination: Destination) -> None:
        """The user has come to it, and may want a place within it."""

    def go_home(self) -> None:
        """Its tab was pressed while it was on show."""

    def hold(self, held: bool) -> None:
        """Its tables stand still while it is covered or out of sight."""

    def shut_down(self) -> None:
        """The window is closing."""
