"""What the window's sections have in common: each is a stack of pages under one tab."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from holdem_desktop.ui.common.keyboard import focus_page
from holdem_desktop.ui.common.layouts import rescale
from holdem_desktop.ui.common.navigation import Destination


class Section(QStackedWidget):
    changed = Signal()
    """The current page or the status has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.status = ""
        """The text for the top bar."""

    @property
    def has_panel(self) -> bool:
        """Whether the page on show has the side panel that can be hidden."""
        return False

    @property
    def place(self) -> Destination | None:
        """The way back to the page on show, for a window that is made anew."""
        return None

    def show_page(self, page: QWidget, status: str = "") -> None:
        if self.indexOf(page) < 0:
            self.addWidget(page)
            rescale(page)
        self.setCurrentWidget(page)
        if self.isVisible():
            focus_page(page)
        self.set_status(status)

    def set_status(self, status: str) -> None:
        self.status = status
        self.changed.emit()

    def about_to_show(self) -> None:
        """Called before the section is shown. Override it to bring its data up to date."""

    def open(self, destination: Destination) -> None:
        """Called after the section is shown. Override it to go to `destination`."""

    def go_home(self) -> None:
        """Called when its tab is pressed while it is already shown."""

    def set_covered(self, covered: bool) -> None:
        """Called when a sheet or another section covers it, so that its tables can stop."""

    def shut_down(self) -> None:
        """Called when the window closes."""
