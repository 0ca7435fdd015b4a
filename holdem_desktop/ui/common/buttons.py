"""Push buttons that work by keyboard and follow the theme."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QPushButton, QStyle, QStyleOptionButton, QStylePainter

from holdem_desktop.ui.common.keyboard import claims_space
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import Colour

SMALLEST_LABEL = 0.7
_ICON_GAP = 4  # Pixels, as Qt's styles leave between an icon and its text.


class Lit(Enum):
    """What it means that a button is lit, where that is not "on"."""

    TAB = auto()
    CHOICE = auto()


class Button(QPushButton):
    """Pressed by Enter as well as Space. A click leaves the keyboard's focus where it was."""

    lit_as: Lit | None = None
    _icon: tuple[str, Colour] | None = None

    def __init__(
        self, text: str = "", role: str = "", then: Callable[[], object] | None = None
    ) -> None:
        super().__init__(text)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if then:
            self.clicked.connect(lambda: then())

    def make_lit(self, meaning: Lit) -> None:
        self.lit_as = meaning
        self.setCheckable(True)

    def show_icon(self, name: str, colour: Colour = Colour.QUIET) -> None:
        self._icon = (name, colour)
        self.setIcon(art.icon(name, colour.hex))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange and self._icon:
            self.show_icon(*self._icon)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A label that is too long for the button is made smaller."""
        option = QStyleOptionButton()
        self.initStyleOption(option)
        room = self.style().subElementRect(QStyle.SubElement.SE_PushButtonContents, option, self)
        needed = self.fontMetrics().horizontalAdvance(self.text())
        if needed and not self.icon().isNull():
            needed += self.iconSize().width() + _ICON_GAP
        if not 0 < room.width() < needed:
            super().paintEvent(event)
            return
        scale = max(SMALLEST_LABEL, room.width() / needed)
        painter = QStylePainter(self)
        with painter:
            painter.drawControl(QStyle.ControlElement.CE_PushButtonBevel, option)
            painter.scale(scale, scale)
            option.rect = painter.transform().inverted()[0].mapRect(room)
            painter.drawControl(QStyle.ControlElement.CE_PushButtonLabel, option)

    def event(self, event: QEvent) -> bool:
        return claims_space(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class CautiousButton(Button):
    """For what is done on the second press: a double click counts as one."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()
