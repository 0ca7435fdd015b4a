"""One chapter or game on the path: its picture, its name, and its stars or its minutes."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.lessons.path import Stop
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import ngettext, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.layouts import plain_tip
from holdem_desktop.ui.learn.stop_picture import paint_stop_picture
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

MOST_STARS = 3


def minutes_text(seconds: float) -> str:
    return ngettext("{count} minute", "{count} minutes", max(1, round(seconds / 60)))


def stars_text(stars: int) -> str:
    return ngettext("{count} star of {most}", "{count} stars of {most}", stars, most=MOST_STARS)


def paint_stars(painter: QPainter, box: QRectF, stars: int) -> None:
    """Those that are not earned are hollow, so that colour is not the only sign."""
    radius = box.height() / 2
    for number in range(MOST_STARS):
        middle = box.center() + QPointF((number - 1) * 2.2 * radius, 0)
        points = [
            middle + QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * radius * (0.45 if n % 2 else 1)
            for n in range(10)
        ]
        painter.setPen((Colour.ACCENT if number < stars else Colour.QUIET).qcolor)
        painter.setBrush(Colour.GOLD.qcolor if number < stars else Qt.BrushStyle.NoBrush)
        painter.drawPolygon(points)


class StopTile(Button):
    def __init__(self, stop: Stop, title: str, summary: str, seconds: float, role: str) -> None:
        super().__init__("", role)
        self.stop, self.title, self.seconds = stop, title, seconds
        self.stars, self.current, self._part_done = 0, False, 0.0
        self._summary = summary
        self.setAccessibleName(title)
        self.setToolTip(plain_tip(summary or title))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_progress(self, stars: int, part_done: float, *, current: bool) -> None:
        self.stars, self._part_done, self.current = stars, part_done, current
        self.setAccessibleDescription(
            dotted(self._summary, stars_text(stars) if stars else self._note)
        )
        self.update()

    @property
    def _note(self) -> str:
        return tr("Optional") if self.stop.optional else minutes_text(self.seconds)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        edge = Colour.TEXT if self.hasFocus() else Colour.ACCENT if self.current else Colour.LINE
        fill, inset = Colour.RAISED if self.underMouse() else Colour.PANEL, round(7 * scale)
        picture = QRectF(self.rect()).adjusted(inset, inset, -inset, -round(50 * scale))
        title = QRectF(4 * scale, picture.bottom() + 4 * scale, box.width() - 5 * scale, 22 * scale)
        under = title.translated(0, 20 * scale)
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, box, 13 * scale, fill, edge, 1 if edge is Colour.LINE else 2.5)
            art.paint_cached(
                painter,
                picture,
                f"stop-{self.stop.picture}",
                lambda inner, whole: paint_stop_picture(inner, whole, self.stop.picture),
            )
            art.write(
                painter, title, self.title, theme.font(15 * scale, 600), Colour.TEXT, shrink=0.6
            )
            if self.stars:
                paint_stars(painter, under.adjusted(0, 3 * scale, 0, -3 * scale), self.stars)
            elif self._part_done:
                bar = under.adjusted(20 * scale, 9 * scale, -20 * scale, -8 * scale)
                art.rounded(painter, bar, 2 * scale, Colour.LINE)
                bar.setWidth(bar.width() * self._part_done)
                art.rounded(painter, bar, 2 * scale, Colour.GAIN)
            else:
                art.write(painter, under, self._note, theme.font(14 * scale), Colour.QUIET)
