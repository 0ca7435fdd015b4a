"""Large buttons, each with a line of explanation."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour


class Tile(Button):
    def __init__(self, title: str, detail: str, *, primary: bool = False) -> None:
        super().__init__(title, "tile")
        self.primary = primary
        self.setAccessibleDescription(detail)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        inks = (
            (Colour.GOLD, Colour.INK, Colour.INK)
            if self.primary
            else (Colour.RAISED, Colour.TEXT, Colour.QUIET)
        )
        fill = inks[0].qcolor.lighter(90 if self.isDown() else 110 if self.underMouse() else 100)
        edge = Colour.TEXT if self.hasFocus() else None if self.primary else Colour.LINE
        line = QRectF(
            20 * scale, box.center().y() - 27 * scale, box.width() - 30 * scale, 30 * scale
        )
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, box, 14 * scale, fill, edge, 1 + self.hasFocus())
            title = theme.font((24 if self.primary else 19) * scale, 700)
            art.write(painter, line, self.text(), title, inks[1], art.LEFT)
            detail = theme.font((15 if self.primary else 14) * scale)
            below = line.translated(0, 27 * scale)
            art.write(painter, below, self.accessibleDescription(), detail, inks[2], art.LEFT)


class SmallTile(Button):
    """A title, and a line of explanation that may change."""

    def __init__(self, title: str, detail: str = "") -> None:
        super().__init__("", "tool")
        self.title = title
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_detail(self, detail: str) -> None:
        self.setAccessibleDescription(detail)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        fill = Colour.RAISED if self.underMouse() else Colour.PANEL
        line = QRectF(
            16 * scale, box.center().y() - 23 * scale, box.width() - 28 * scale, 24 * scale
        )
        with art.smooth(QPainter(self)) as painter:
            edge = Colour.TEXT if self.hasFocus() else Colour.LINE
            art.rounded(painter, box, 11 * scale, fill, edge, 1 + self.hasFocus())
            art.write(painter, line, self.title, theme.font(17 * scale, 600), Colour.TEXT, art.LEFT)
            below, detail = line.translated(0, 23 * scale), self.accessibleDescription()
            art.write(painter, below, detail, theme.font(14 * scale), Colour.QUIET, art.LEFT)


class OnwardButton(Button):
    """The one thing to do next on a page, with the coach's face. Its description shows too."""

    def __init__(self, title: str = "", then: Callable[[], object] | None = None) -> None:
        super().__init__(title, "onward", then)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        fill = Colour.GOLD.qcolor.lighter(
            90 if self.isDown() else 108 if self.underMouse() else 100
        )
        face = QRectF(12 * scale, box.center().y() - 24 * scale, 48 * scale, 48 * scale)
        line = QRectF(74 * scale, face.top(), box.width() - 84 * scale, 26 * scale)
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, box, 14 * scale, fill, Colour.TEXT if self.hasFocus() else None, 2)
            art.draw(painter, "coach", face)
            title, detail = theme.font(20 * scale, 700), theme.font(14 * scale)
            art.write(painter, line, self.text(), title, Colour.INK, art.LEFT, shrink=0.6)
            below = line.translated(0, 24 * scale)
            art.write(painter, below, self.accessibleDescription(), detail, Colour.INK, art.LEFT)
