"""Puts the coach's bubble on the table, with its tail to the thing that it speaks of."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRect, QRectF
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem, QGraphicsView, QStyleOptionGraphicsItem, QWidget

from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.mark import Arrow, TableSpot
from holdem_desktop.ui.table.scene.bubble import Bubble
from holdem_desktop.ui.table.scene.bubble_place import Surroundings, place_bubble, tail
from holdem_desktop.ui.table.scene.mark_sprites import ArrowSprite
from holdem_desktop.ui.table.scene.marking import keys_of, solid_boxes
from holdem_desktop.ui.table.scene.pieces import Part, Picture, bounds
from holdem_desktop.ui.table.scene.scene import TableScene, table_transform
from holdem_desktop.ui.table.speech import Speech
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_DOCK_WIDTH, _MARGIN = 350, 14
_MAY_BE_COVERED = (Part.LIGHT, Part.WAY, Part.SLOT, Part.ARROW, Part.DECK, Part.BURNS, Part.STACK)
"""Unless a mark is on it, or it can be clicked. Words may speak of anything else."""


def spots_of(explanation: Explanation | None) -> set[TableSpot]:
    marks = [mark for beat in explanation.beats for mark in beat.marks] if explanation else []
    return {mark.spot for mark in marks} | {m.start for m in marks if isinstance(m, Arrow)}


class _Tail(QGraphicsPolygonItem):
    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        """Smoothed by itself: for the whole view, that would slow every card that moves."""
        super().paint(art.smooth(painter), option, widget)


class Speaker:
    """Where the table has no room for the bubble, the table moves aside and the bubble docks."""

    def __init__(self, view: QGraphicsView, scene: TableScene) -> None:
        self._view, self._scene = view, scene
        self.bubble, self._tail = Bubble(view), _Tail()
        self._tail.setZValue(Part.POT - 0.5)  # Under all that has words on it.
        scene.addItem(self._tail)
        self.must_dock = False
        """Something else covers the table."""
        self._subject: TableSpot | None = None

    def speak(
        self, speech: Speech, explanation: Explanation | None, pictures: Sequence[Picture]
    ) -> int:
        """`pictures` are those of all the beats. Returns the width that the table must give up."""
        was = self.bubble.geometry() if self.bubble.speech else QRect()
        self.bubble.say(speech)
        self.bubble.setVisible(bool(speech))
        self._subject = None
        if not speech:
            return 0
        self.bubble.raise_()
        subject = explanation.subject if explanation else None
        if not self.must_dock:
            around = self._surroundings(subject, spots_of(explanation), pictures)
            if box := place_bubble(around, self.bubble.sizes(), was):
                self.bubble.put(box)
                self._subject = subject
                return 0
        width, room = round(_DOCK_WIDTH * theme.scale_of(self._view)), self._view.viewport().size()
        height = min(self.bubble.height_for(width), room.height() - 2 * _MARGIN)
        self.bubble.put(QRect(room.width() - width - _MARGIN, _MARGIN, width, height))
        return width + 2 * _MARGIN

    def point(self, picture: Picture) -> None:
        """The tail shows only while its subject does."""
        keys = keys_of(self._subject, picture) if self._subject else []
        self._tail.setVisible(bool(keys))
        if not keys:
            return
        boxes = [self._scene.in_pixels(picture[key].box) for key in keys]
        bubble = QRectF(self.bubble.geometry())
        whole = tail(bubble, bounds(boxes))
        # A diagram has empty corners, so the tail goes on to the nearest of its pieces.
        lines = [whole] if len(boxes) < 6 else [tail(bubble, box) for box in boxes]
        line = min(lines, key=QLineF.length)
        base = line.normalVector()
        base.setLength(13 * theme.scale_of(self._view))
        side = base.p2() - base.p1()
        self._tail.setPolygon(QPolygonF([line.p1() + side, line.p2(), line.p1() - side]))
        self._tail.setBrush(Colour.PAPER.qcolor)
        self._tail.setPen(Colour.CARD_EDGE.qcolor)

    def _surroundings(
        self, subject: TableSpot | None, spots: set[TableSpot], pictures: Sequence[Picture]
    ) -> Surroundings:
        size = self._view.viewport().size()
        whole = table_transform(size)
        keep_clear, others = [], []
        for picture in pictures:
            keys = {key for spot in spots for key in keys_of(spot, picture)}
            for key, piece in picture.items():
                if key in keys or piece.target or key.part not in _MAY_BE_COVERED:
                    keep_clear.append(piece.box)
            others += solid_boxes(picture)
        still = pictures[-1]
        for key, piece in still.items():
            if key.part in (Part.ARROW, Part.WAY) and isinstance(piece.sprite, ArrowSprite):
                points = (piece.at.moved(*point) for point in piece.sprite.points)
                dots = [QRectF(x - 12, y - 12, 24, 24) for x, y in points]
                (keep_clear if key.part is Part.ARROW else others).extend(dots)
        aim = bounds(still[key].box for key in keys_of(subject, still)) if subject else QRectF()

        def in_pixels(boxes: list[QRectF]) -> list[QRectF]:
            once = {(box.x(), box.y(), box.width(), box.height()): box for box in boxes}
            return [whole.mapRect(box) for box in once.values()]

        return Surroundings(size, whole.mapRect(aim), in_pixels(keep_clear), in_pixels(others))
