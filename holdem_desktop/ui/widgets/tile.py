"""A large button with a line of explanation."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from holdem_desktop.ui import art, theme
from holdem_desktop.ui.widgets.build import Button


class Tile(Button):
    def __init__(self, title: str, detail: str, *, primary: bool = False) -> None:
        super().__init__(title)
        self._primary = primary
        self.setAccessibleDescription(detail)

    def sizeHint(self) -> QSize:
        return QSize(200, 92 if self._primary else 84) * theme.scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        inks = (
            (theme.ACCENT, theme.INK, theme.INK)
            if self._primary
            else (theme.RAISED, theme.TEXT, theme.QUIET)
        )
        fill = QColor(inks[0]).lighter(90 if self.isDown() else 110 if self.underMouse() else 100)
        edge = theme.TEXT if self.hasFocus() else None if self._primary else theme.LINE
        line = QRectF(
            20 * scale, box.center().y() - 27 * scale, box.width() - 30 * scale, 30 * scale
        )
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, box, 14 * scale, fill, edge, 1 + self.hasFocus())
            title = theme.font((24 if self._primary else 19) * scale, 700)
            art.write(painter, line, self.text(), title, inks[1], art.LEFT)
            detail = theme.font((15 if self._primary else 14) * scale)
            below = line.translated(0, 27 * scale)
            art.write(painter, below, self.accessibleDescription(), detail, inks[2], art.LEFT)
