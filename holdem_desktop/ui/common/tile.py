"""Large buttons, each with a line of explanation."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.ui.common.layouts import Button, restyle
from holdem_desktop.ui.theme import art, theme


class Tile(Button):
    def __init__(self, title: str, detail: str, *, primary: bool = False) -> None:
        super().__init__(title, "tile")
        self.primary = primary
        self.setAccessibleDescription(detail)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        inks = (
            (theme.ACCENT, theme.INK, theme.INK)
            if self.primary
            else (theme.RAISED, theme.TEXT, theme.QUIET)
        )
        fill = QColor(inks[0]).lighter(90 if self.isDown() else 110 if self.underMouse() else 100)
        edge = theme.TEXT if self.hasFocus() else None if self.primary else theme.LINE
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


class ProgressTile(Button):
    """A title, a line of explanation, and how much is done."""

    def __init__(self, title: str, detail: str = "") -> None:
        super().__init__("", "tool")
        self.title, self._detail, self._done = title, detail, (0, 0)
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_progress(self, detail: str, done: int = 0, of: int = 0) -> None:
        self._detail, self._done = detail, (done, of)
        self.setAccessibleDescription(detail + f". {done} of {of} solved" * bool(of))
        restyle(self, "role", "chapter" if of else "tool")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        (done, of), fill = self._done, theme.RAISED if self.underMouse() else theme.PANEL
        line = QRectF(14 * scale, 7 * scale, box.width() - 26 * scale, 22 * scale)
        with art.smooth(QPainter(self)) as painter:
            edge = theme.TEXT if self.hasFocus() else theme.LINE
            art.rounded(painter, box, 11 * scale, fill, edge, 1 + self.hasFocus())
            art.write(
                painter,
                line.adjusted(0, 0, -40 * scale * bool(of), 0),
                self.title,
                theme.font(16 * scale, 600),
                theme.TEXT,
                art.LEFT,
                shrink=0.85,
            )
            small, below = theme.font(14 * scale), line.translated(0, 21 * scale)
            art.write(painter, below, self._detail, small, theme.QUIET, art.LEFT, shrink=0.85)
            if of:
                count, ink = ("Done", theme.GAIN) if done == of else (f"{done}/{of}", theme.QUIET)
                art.write(painter, line, count, small, ink, art.RIGHT)
                bar = QRectF(line.left(), below.bottom() + 2 * scale, line.width(), 4 * scale)
                art.rounded(painter, bar, 2 * scale, theme.LINE)
                art.rounded(
                    painter,
                    bar.adjusted(0, 0, (done / of - 1) * bar.width(), 0),
                    2 * scale,
                    theme.GAIN,
                )
