"""A picture is a set of pieces. A piece that keeps its key moves from one picture to the next."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.scene.layout import Point


class Sprite(Protocol):
    """A value: its `repr` is the key of its cached pixmap."""

    @property
    def size(self) -> QSizeF: ...

    def paint(self, painter: QPainter, box: QRectF) -> None: ...


class Part(IntEnum):
    """From the bottom of the pile up."""

    LIGHT = 0
    WAY = 1
    SLOT = 2
    DECK = 3
    BURNS = 4
    STACK = 5
    POT = 6
    SIDE_POT = 7
    BOARD = 8
    BET = 9
    BUTTON = 10
    POCKET = 11
    PLATE = 12
    TAG = 13
    TALK = 14
    DIAGRAM = 15
    RING = 16
    ARROW = 17
    NOTE = 18
    FLYING = 19


class Key(NamedTuple):
    part: Part
    seat: int = 0
    """In a diagram, a group of its pieces."""
    number: int = 0


class Piece(NamedTuple):
    sprite: Sprite
    at: Point
    opacity: float = 1
    scale: float = 1
    tip: str = ""
    target: Target | None = None
    """What a click on it means."""
    origin: Point | None = None
    """Where a piece of a diagram slides in from."""
    focus: bool = False
    """It is what its diagram is about."""

    @property
    def box(self) -> QRectF:
        box = QRectF(QPointF(), self.sprite.size * self.scale)
        box.moveCenter(QPointF(*self.at))
        return box


Picture = dict[Key, Piece]
Pieces = Iterator[tuple[Key, Piece]]


def bounds(boxes: Iterable[QRectF]) -> QRectF:
    """Empty for no boxes."""
    whole = QRectF()
    for box in boxes:
        whole = whole.united(box)
    return whole


def centre(box: QRectF) -> Point:
    return Point(box.center().x(), box.center().y())
