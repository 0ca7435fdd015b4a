"""A character's words, in a small bubble that covers no card, plate or amount."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPolygonF

from holdem_desktop.ui.table.scene import layout
from holdem_desktop.ui.table.scene.layout import Point
from holdem_desktop.ui.table.scene.pieces import Key, Part, Picture, Piece, centre
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_TYPE, _WIDEST, _PADDING, _TAIL = 16, 170, 9, 9
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_MAY_COVER = (Part.SLOT, Part.DECK, Part.BURNS, Part.STACK)


@dataclass(frozen=True)
class TalkSprite:
    text: str
    toward: tuple[int, int] = (0, 0)
    """The speaker, from the bubble's centre."""

    @cached_property
    def size(self) -> QSizeF:
        metrics = QFontMetrics(theme.font(_TYPE, 500))
        words = metrics.boundingRect(QRect(0, 0, _WIDEST, 0), _WRAPPED, self.text)
        return QSizeF(words.width() + 2 * _PADDING + 2, words.height() + _PADDING)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        x, y = self.toward
        inner = box.adjusted(14, 14, -14, -14)
        root = QPointF(
            min(max(x, inner.left()), inner.right()), min(max(y, inner.top()), inner.bottom())
        )
        below = abs(y) - box.height() / 2 > abs(x) - box.width() / 2 - 50
        out = QPointF(0, 1 if y > 0 else -1) if below else QPointF(1 if x > 0 else -1, 0)
        side = QPointF(out.y(), out.x()) * 12
        art.shadow(painter, box, 12, 3)
        art.rounded(painter, box, 12, Colour.PAPER)
        painter.drawPolygon(QPolygonF([root - side, root + side, root + out * (14 + _TAIL)]))
        painter.setFont(theme.font(_TYPE, 500))
        painter.setPen(Colour.INK.qcolor)
        painter.drawText(box.adjusted(_PADDING, 0, -_PADDING, 0), _WRAPPED, self.text)


def talk_piece(picture: Picture, seat: int, text: str) -> Piece | None:
    """Next to the speaker's plate, cards and tag. None if there is no room."""
    plate = picture[Key(Part.PLATE, seat)].box
    box, whole = QRectF(QPointF(), TalkSprite(text).size), QRectF(0, 0, layout.WIDTH, layout.HEIGHT)
    taken = [piece.box for key, piece in picture.items() if key.part not in _MAY_COVER]
    for at in _places(picture, seat, box.size()):
        box.moveCenter(QPointF(*at))
        if whole.contains(box) and not any(map(box.intersects, taken)):
            toward = (round(plate.center().x() - at.x), round(plate.center().y() - at.y))
            return Piece(TalkSprite(text, toward), at, tip=text)
    return None


def _places(picture: Picture, seat: int, size: QSizeF) -> list[Point]:
    """The best first: above the seat, then below it, and then at its sides."""
    plate = picture[Key(Part.PLATE, seat)].box
    parts = (Part.PLATE, Part.POCKET, Part.TAG)
    own = [piece.box for key, piece in picture.items() if key.seat == seat and key.part in parts]
    half, (x, y) = size / 2, centre(plate)
    top, bottom = min(box.top() for box in own), max(box.bottom() for box in own)
    across, down = half.width() + _TAIL, half.height() + _TAIL
    sides = sorted(
        (plate.left() - across, plate.right() + across),
        key=lambda at: abs(at - layout.CENTRE.x),
        reverse=True,
    )
    return [
        Point(x, top - down),
        Point(x, bottom + down),
        *(Point(side, y + lift) for lift in (0, -24, 24) for side in sides),
    ]
