"""The QGraphicsScene and its sprites. Scene units are the view's pixels, so art stays sharp."""

from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import QObject, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from holdem_desktop.game.roster import FINAL_TABLE
from holdem_desktop.ui.common.layouts import plain_tip
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.scene import layout
from holdem_desktop.ui.table.scene.felt import paint_table
from holdem_desktop.ui.table.scene.pieces import Key, Part, Picture, Piece, Sprite
from holdem_desktop.ui.table.scene.sprites import MARGIN
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import Colour

_CACHE_KB = 24 * 1024
_OVER_THE_WORDS = (Part.SIDE_POT, Part.DIAGRAM)
"""These lie where the felt may have words, which then make way."""


def table_transform(room: QSize) -> QTransform:
    """From the table's units to pixels, with the table as large as fits, in the middle."""
    zoom = max(0.1, min(room.width() / layout.WIDTH, room.height() / layout.HEIGHT))
    left, top = (room.width() - layout.WIDTH * zoom) / 2, (room.height() - layout.HEIGHT * zoom) / 2
    return QTransform(zoom, 0, 0, zoom, left, top)


class TableScene(QGraphicsScene):
    def __init__(self, parent: QObject, look: str = "") -> None:
        super().__init__(parent)
        self.look = look
        """One of `resources/looks/`. After a change, reset the view's cached background."""
        self._words = True
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        QPixmapCache.setCacheLimit(_CACHE_KB)
        self.pieces: Picture = {}
        """What is showing, and where."""
        # Sprites are kept and reused: PySide deletes an item that Python no longer holds.
        self._items: dict[Key, QGraphicsPixmapItem] = {}
        self._sprites: dict[Key, Sprite] = {}
        self._zoom, self._ratio, self._origin = 1.0, 1.0, QPointF()

    def fit(self, size: QSize, pixel_ratio: float, beside: int = 0) -> None:
        """The next `draw` is at this size, less a strip on the right that is `beside` wide."""
        self.setSceneRect(0, 0, size.width(), size.height())
        placed = table_transform(size - QSize(beside, 0))
        self._zoom, self._origin = placed.m11(), QPointF(placed.dx(), placed.dy())
        self._ratio = pixel_ratio
        self._sprites.clear()
        self.pieces.clear()

    def draw(self, picture: Picture) -> None:
        for key, item in self._items.items():
            if key not in picture:
                item.hide()
        for key, piece in picture.items():
            if self.pieces.get(key) != piece:
                self.put(key, piece)
        self.pieces = dict(picture)
        words = not any(key.part in _OVER_THE_WORDS for key in picture)
        if words != self._words and self.look == FINAL_TABLE:
            self.invalidate(self.sceneRect(), QGraphicsScene.SceneLayer.BackgroundLayer)
        self._words = words

    def put(self, key: Key, piece: Piece, showing: float = 1) -> None:
        """`showing` is how much of its width a card shows as it turns over."""
        if key not in self._items:
            self._items[key] = self._new_item(key)
        item = self._items[key]
        if self._sprites.get(key) != piece.sprite:
            pixmap = self._pixmap(piece.sprite)
            item.setPixmap(pixmap)
            item.setOffset(QPointF(pixmap.width(), pixmap.height()) / (-2 * self._ratio))
            self._sprites[key] = piece.sprite
        at = (self._origin + QPointF(*piece.at) * self._zoom) * self._ratio
        item.setPos(QPointF(at.toPoint()) / self._ratio)  # On a whole pixel.
        item.setTransform(QTransform.fromScale(piece.scale * showing, piece.scale))
        item.setOpacity(piece.opacity)
        item.setToolTip(plain_tip(piece.tip))
        item.show()
        self.pieces[key] = piece

    def targets_at(self, point: QPointF) -> list[Target]:
        """Of the pieces under a point of the view, the top one first."""
        pieces = (self.pieces[key] for key in self.keys_at(point))
        return [piece.target for piece in pieces if piece.target]

    def keys_at(self, point: QPointF) -> list[Key]:
        at = self.on_the_table(point)
        return [
            key for key in sorted(self.pieces, reverse=True) if self.pieces[key].box.contains(at)
        ]

    def on_the_table(self, point: QPointF) -> QPointF:
        """From the view's pixels to the table's units."""
        return (point - self._origin) / self._zoom

    def in_the_view(self, point: QPointF) -> QPointF:
        return self._origin + point * self._zoom

    def in_pixels(self, box: QRectF) -> QRectF:
        return QRectF(self._origin + box.topLeft() * self._zoom, box.size() * self._zoom)

    def prepare(self, sprites: Iterable[Sprite]) -> None:
        """Paint these now, so that no frame of a move has to wait for one."""
        for sprite in sprites:
            self._pixmap(sprite)

    def point_of(self, target: Target) -> QPoint:
        piece = next(piece for piece in self.pieces.values() if piece.target == target)
        return (self._origin + QPointF(*piece.at) * self._zoom).toPoint()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, Colour.GROUND.qcolor)
        painter.save()
        art.smooth(painter).translate(self._origin)
        painter.scale(self._zoom, self._zoom)
        paint_table(painter, self.look, words=self._words)
        painter.restore()

    def _new_item(self, key: Key) -> QGraphicsPixmapItem:
        item = QGraphicsPixmapItem()
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        item.setZValue(key.part + key.seat / 100 + key.number / 100_000)
        self.addItem(item)
        return item

    def _pixmap(self, sprite: Sprite) -> QPixmap:
        name, pixmap = f"{sprite!r} {self._zoom} {self._ratio}", QPixmap()
        if QPixmapCache.find(name, pixmap):
            return pixmap
        scale, size = self._zoom * self._ratio, sprite.size
        # Even sides, so that the centre falls between pixels and the edges on them.
        width, height = (
            2 * ceil((side / 2 + MARGIN) * scale) for side in (size.width(), size.height())
        )
        pixmap = QPixmap(width, height)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            art.smooth(painter).translate(width / 2, height / 2)
            painter.scale(scale, scale)
            sprite.paint(painter, QRectF(QPointF(-size.width(), -size.height()) / 2, size))
        pixmap.setDevicePixelRatio(self._ratio)
        QPixmapCache.insert(name, pixmap)
        return pixmap
