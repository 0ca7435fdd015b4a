"""The table itself: the rail and the felt."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from holdem_desktop.ui.table.scene import layout
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import Colour

_RAIL = 27


def paint_table(painter: QPainter) -> None:
    centre = QPointF(*layout.CENTRE)
    outer = QRectF(0, 0, *layout.TABLE_SIZE)
    outer.moveCenter(centre)
    art.oval_light(
        painter, QRectF(0, 0, layout.WIDTH, layout.HEIGHT), Colour.GLOW, Colour.GROUND, 0
    )
    art.shadow(painter, outer, outer.height() / 2, 20)

    wood = QLinearGradient(outer.topLeft(), outer.bottomLeft())
    wood.setStops([(0.0, Colour.RAIL.qcolor), (1.0, Colour.RAIL_SHADE.qcolor)])
    painter.setBrush(wood)
    painter.setPen(QPen(Colour.RAIL_EDGE.qcolor, 1.5))
    painter.drawRoundedRect(outer, outer.height() / 2, outer.height() / 2)
    _ring(painter, outer, 9, Colour.ON_FELT.faded(0.045), 7)

    felt = outer.adjusted(_RAIL, _RAIL, -_RAIL, -_RAIL)
    art.oval_light(painter, felt, Colour.FELT, Colour.FELT_EDGE, felt.height() / 2, reach=1.2)
    _ring(painter, felt, 0, Colour.FELT_SHADE.qcolor, 4)
    _ring(painter, felt, 4, QColor(0, 0, 0, 28), 8)
    _ring(painter, felt, 42, Colour.ON_FELT.faded(0.1), 1.5)


def _ring(painter: QPainter, box: QRectF, inset: float, colour: QColor, width: float) -> None:
    ring = box.adjusted(inset, inset, -inset, -inset)
    art.rounded(painter, ring, ring.height() / 2, None, colour, width)
