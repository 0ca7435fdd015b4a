"""Large buttons, each with a line of explanation."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.layouts import restyle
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


class ProgressTile(Button):
    """A title, a line of explanation, and how much is done."""

    def __init__(self, title: str, detail: str = "") -> None:
        super().__init__("", "tool")
        self.title, self._detail, self._done = title, detail, (0, 0)
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_progress(self, detail: str, done: int = 0, of: int = 0) -> None:
        self._detail, self._done = detail, (done, of)
        solved = tr("{summary}. {done} of {total} solved", summary=detail, done=done, total=of)
        self.setAccessibleDescription(solved if of else detail)
        restyle(self, "role", "chapter" if of else "tool")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        (done, of), fill = self._done, Colour.RAISED if self.underMouse() else Colour.PANEL
        line = QRectF(14 * scale, 7 * scale, box.width() - 26 * scale, 22 * scale)
        with art.smooth(QPainter(self)) as painter:
            edge = Colour.TEXT if self.hasFocus() else Colour.LINE
            art.rounded(painter, box, 11 * scale, fill, edge, 1 + self.hasFocus())
            small, below = theme.font(14 * scale), line.translated(0, 21 * scale)
            count = "" if not of else pgettext("chapter", "Done") if done == of else f"{done}/{of}"
            title_box = line.adjusted(0, 0, -art.text_width(f" {count}", small), 0)
            bold = theme.font(16 * scale, 600)
            art.write(painter, title_box, self.title, bold, Colour.TEXT, art.LEFT)
            art.write(painter, below, self._detail, small, Colour.QUIET, art.LEFT)
            if of:
                ink = Colour.GAIN if done == of else Colour.QUIET
                art.write(painter, line, count, small, ink, art.RIGHT)
                bar = QRectF(line.left(), below.bottom() + 2 * scale, line.width(), 4 * scale)
                art.rounded(painter, bar, 2 * scale, Colour.LINE)
                art.rounded(
                    painter,
                    bar.adjusted(0, 0, (done / of - 1) * bar.width(), 0),
                    2 * scale,
                    Colour.GAIN,
                )
