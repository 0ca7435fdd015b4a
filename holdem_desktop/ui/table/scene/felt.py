"""The table itself: the rail and the felt, plain or in a look."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from holdem_desktop.game.roster import FINAL_TABLE
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.table.scene import layout
from holdem_desktop.ui.table.scene.floor import ROOM, paint_floor
from holdem_desktop.ui.table.scene.looks import Look, looks
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import HIGH_CONTRAST, Colour, current_theme

_RAIL = 27
_OUTER = QRectF(0, 0, *layout.TABLE_SIZE)
_OUTER.moveCenter(QPointF(*layout.CENTRE))
FELT = _OUTER.adjusted(_RAIL, _RAIL, -_RAIL, -_RAIL)
WORDS = QRectF(layout.CENTRE.x - 110, 416, 220, 38)
"""Between the board and the viewer's cards."""


def paint_table(painter: QPainter, look: str = "", *, words: bool = True) -> None:
    """An unknown look is the plain table. Without `words`, nothing is written on the felt."""
    chosen = None if current_theme().name == HIGH_CONTRAST else looks().get(look)
    if chosen:
        _paint_look(painter, chosen)
    else:
        _paint_plain(painter)
    if words and look == FINAL_TABLE:
        ink = Colour.GOLD if chosen else Colour.ON_FELT
        art.write(painter, WORDS, tr("Final table"), theme.font(31, 700), ink, shrink=0.5)


def _paint_plain(painter: QPainter) -> None:
    art.oval_light(painter, ROOM, Colour.GLOW, Colour.GROUND, 0)
    _rail(painter, Colour.RAIL.qcolor, Colour.RAIL_SHADE.qcolor, Colour.RAIL_EDGE.qcolor)
    _ring(painter, _OUTER, 9, Colour.ON_FELT.faded(0.045), 7)
    art.oval_light(painter, FELT, Colour.FELT, Colour.FELT_EDGE, FELT.height() / 2, reach=1.2)
    _seam(painter, Colour.FELT_SHADE.qcolor)
    _ring(painter, FELT, 42, Colour.ON_FELT.faded(0.1), 1.5)


def _paint_look(painter: QPainter, look: Look) -> None:
    paint_floor(painter, look)
    _rail(painter, QColor(look.rail), QColor(look.rail_shade), QColor(look.rail_edge))
    _cloth(painter, look)
    _seam(painter, QColor(look.cloth_shade))
    art.draw(painter, f"looks/{look.name}/rail", ROOM)


def _rail(painter: QPainter, top: QColor, bottom: QColor, edge: QColor) -> None:
    radius = _OUTER.height() / 2
    art.shadow(painter, _OUTER, radius, 20)
    wood = QLinearGradient(_OUTER.topLeft(), _OUTER.bottomLeft())
    wood.setStops([(0.0, top), (1.0, bottom)])
    painter.setBrush(wood)
    painter.setPen(QPen(edge, 1.5))
    painter.drawRoundedRect(_OUTER, radius, radius)


def _cloth(painter: QPainter, look: Look) -> None:
    light = QRadialGradient(0.5, 0.5, 0.6)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setStops([(0.0, QColor(look.cloth)), (1.0, QColor(look.cloth_edge))])
    outline = QPainterPath()
    outline.addRoundedRect(FELT, FELT.height() / 2, FELT.height() / 2)
    painter.fillPath(outline, light)
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)  # The seam hides its jagged edge.
    art.draw(painter, f"looks/{look.name}/cloth", ROOM)
    painter.restore()


def _seam(painter: QPainter, shade: QColor) -> None:
    _ring(painter, FELT, 0, shade, 4)
    _ring(painter, FELT, 4, QColor(0, 0, 0, 28), 8)


def _ring(painter: QPainter, box: QRectF, inset: float, colour: QColor, width: float) -> None:
    ring = box.adjusted(inset, inset, -inset, -inset)
    art.rounded(painter, ring, ring.height() / 2, None, colour, width)
