"""The room around a table: a floor that fades into the page, and the props in its corners."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from holdem_desktop.ui.table.scene import layout
from holdem_desktop.ui.table.scene.looks import Look
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import Colour

ROOM = QRectF(0, 0, layout.WIDTH, layout.HEIGHT)

_BARE = 6
"""The floor stops this far inside the room, so that the fade covers its edge at any zoom."""
_FADE_ACROSS, _FADE_DOWN = 120, 84
_STOPS = 8


def paint_floor(painter: QPainter, look: Look) -> None:
    dark = Colour.GROUND.qcolor.lightnessF() < 0.5
    floor = ROOM.adjusted(_BARE, _BARE, -_BARE, -_BARE)
    painter.save()
    painter.setClipRect(floor, Qt.ClipOperation.IntersectClip)
    painter.fillRect(floor, QColor(look.floor_dark if dark else look.floor_light))
    art.draw(painter, f"looks/{look.name}/floor", ROOM, Colour.TEXT)
    painter.restore()
    width, height = layout.WIDTH, layout.HEIGHT
    across, down = QPointF(_FADE_ACROSS, 0), QPointF(0, _FADE_DOWN)
    _fade(painter, QRectF(0, 0, _FADE_ACROSS, height), ROOM.topLeft(), across)
    _fade(painter, QRectF(width, 0, -_FADE_ACROSS, height), ROOM.topRight(), -across)
    _fade(painter, QRectF(0, 0, width, _FADE_DOWN), ROOM.topLeft(), down)
    _fade(painter, QRectF(0, height, width, -_FADE_DOWN), ROOM.bottomLeft(), -down)
    art.draw(painter, f"looks/{look.name}/props", ROOM, Colour.TEXT)


def _fade(painter: QPainter, strip: QRectF, edge: QPointF, inwards: QPointF) -> None:
    """Eased, since the eye sees a line where an even fade ends."""
    start = edge + inwards * (_BARE / inwards.manhattanLength())
    veil = QLinearGradient(start, edge + inwards)
    shares = (stop / _STOPS for stop in range(_STOPS + 1))
    veil.setStops([(at, Colour.GROUND.faded(1 - at * at * (3 - 2 * at))) for at in shares])
    painter.fillRect(strip.normalized(), veil)
