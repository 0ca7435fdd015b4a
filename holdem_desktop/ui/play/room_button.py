"""A room of the career, as a small picture in the row of them all."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.career.rooms import Room
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.buttons import Button, Lit
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

PICTURE_ASPECT = 1.6


def draw_room(painter: QPainter, room: Room, box: QRectF, radius: float) -> None:
    """Used as a brush: a clip path would leave the corners jagged."""
    ratio = painter.deviceTransform().m11()
    picture = QPixmap((box.size() * ratio).toSize())
    with art.smooth(QPainter(picture)) as inner:
        art.draw(inner, f"rooms/{room.id}", QRectF(picture.rect()))
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(1 / ratio, 1 / ratio)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(picture)
    painter.drawRoundedRect(QRectF(picture.rect()), radius * ratio, radius * ratio)
    painter.restore()


class RoomButton(Button):
    def __init__(self, room: Room) -> None:
        super().__init__(room.title, "room")
        self.room, self._passed, self._reached = room, False, False
        self.make_lit(Lit.TAB)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_state(self, *, passed: bool, reached: bool) -> None:
        self._passed, self._reached = passed, reached
        state = tr("You are here") if reached else tr("Not reached yet")
        self.setAccessibleDescription(tr("Passed") if passed else state)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = theme.scale_of(self)
        width = self.width() - 6 * scale
        picture = QRectF(3 * scale, 3 * scale, width, width / PICTURE_ASPECT)
        with art.smooth(QPainter(self)) as painter:
            draw_room(painter, self.room, picture, 8 * scale)
            if not self._reached:
                art.rounded(painter, picture, 8 * scale, Colour.PANEL.faded(0.7))
            if self.hasFocus() or self.isChecked() or self.underMouse():
                edge = Colour.ACCENT if self.isChecked() and not self.hasFocus() else Colour.TEXT
                art.rounded(painter, picture, 8 * scale, None, edge, 3 * scale)
            if self._passed:
                tick = QRectF(picture.right() - 27 * scale, 8 * scale, 22 * scale, 22 * scale)
                art.rounded(painter, tick, 11 * scale, Colour.GOLD)
                art.draw(painter, "icons/tick", tick, Colour.INK)
            name = QRectF(0, picture.bottom() + 4 * scale, self.width(), 22 * scale)
            ink = Colour.TEXT if self._reached else Colour.QUIET
            art.write(painter, name, self.text(), theme.font(14 * scale, 500), ink, shrink=0.6)
