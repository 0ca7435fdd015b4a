"""Sprites for marks: rings, arrows, dotted paths, stamps and the spotlight."""

from dataclasses import dataclass
from math import atan2, degrees

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QRadialGradient

from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_EDGE = QColor(0, 0, 0, 110)
"""Under every mark, so that it shows on white cards as well as on the felt."""


@dataclass(frozen=True)
class RingSprite:
    width: int
    height: int
    radius: int
    colour: Colour = Colour.MARK

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        art.rounded(painter, box, self.radius, None, self.colour.faded(0.22), 12)
        art.rounded(painter, box, self.radius, None, _EDGE, 6.5)
        art.rounded(painter, box, self.radius, None, self.colour, 4)


@dataclass(frozen=True)
class LightSprite:
    width: int
    height: int

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        light = QRadialGradient(0.5, 0.5, 0.5)
        light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        light.setStops([(0.45, Colour.MARK.faded(0.42)), (1.0, Colour.MARK.faded(0))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        painter.drawEllipse(box)


@dataclass(frozen=True)
class ArrowSprite:
    points: tuple[tuple[int, int], ...]
    """From its own centre. The head is on the last."""
    colour: Colour = Colour.MARK
    dotted: bool = False
    heading: float | None = None
    """In degrees. By default, that of the last two points."""

    @property
    def size(self) -> QSizeF:
        across, down = (max(map(abs, axis)) for axis in zip(*self.points, strict=True))
        return QSizeF(2 * across + 14, 2 * down + 14)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        points = [QPointF(*point) for point in self.points]
        for colour, extra in ((_EDGE, 2.5), (self.colour.qcolor, 0)):
            pen = QPen(colour, (7 if self.dotted else 5) + extra)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            if self.dotted:
                painter.drawPoints(QPolygonF(points[:-1]))
            else:
                painter.drawPolyline(QPolygonF(points))
            painter.save()
            painter.translate(points[-1])
            painter.rotate(self._heading)
            pen.setWidthF(2 + extra)
            painter.setPen(pen)
            painter.setBrush(colour)
            painter.drawPolygon([QPointF(9, 0), QPointF(-9, -10), QPointF(-9, 10)])
            painter.restore()

    @property
    def _heading(self) -> float:
        if self.heading is not None:
            return self.heading
        (x1, y1), (x2, y2) = self.points[-2:]
        return degrees(atan2(y2 - y1, x2 - x1))


@dataclass(frozen=True)
class DiscSprite:
    """A number, a sign or an icon on a disc."""

    text: str
    fill: Colour
    icon: str = ""
    diameter: int = 38

    @staticmethod
    def stamp(*, right: bool, diameter: int = 38) -> "DiscSprite":
        if right:
            return DiscSprite("", Colour.GREEN_SUIT, "icons/tick", diameter)
        return DiscSprite("", Colour.RED_SUIT, "icons/cross", diameter)

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.diameter, self.diameter)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ink = Colour.INK if self.fill in (Colour.MARK, Colour.PAPER) else Colour.PAPER
        art.shadow(painter, box, self.diameter / 2, 3)
        art.rounded(painter, box, self.diameter / 2, self.fill, ink, 2)
        if self.icon:
            art.draw(painter, self.icon, box.adjusted(4, 4, -4, -4), ink)
        art.write(painter, box, self.text, theme.font(self.diameter * 0.6, 700), ink)
