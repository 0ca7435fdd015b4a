"""Sprites that only diagrams use."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from holdem_desktop.analysis import hand_grid
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

LAYERS = ("#f0c05a", "#6cb2ff", "#f08fb5", "#7fd8a4", "#c3a0ff", "#ff9f6b", "#6fdbe0")
"""By layer. Labels name the layers too, so the colours may repeat."""
UNCUT = "#c4ccd4"


def layer_colour(layer: int) -> str:
    return LAYERS[layer % len(LAYERS)]


@dataclass(frozen=True)
class FaceSprite:
    portrait: str
    diameter: int
    name: str = ""

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.diameter + 20 * bool(self.name), self.diameter + 26 * bool(self.name))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        face = QRectF(-self.diameter / 2, box.top(), self.diameter, self.diameter)
        art.rounded(painter, face, self.diameter / 2, Colour.FELT_SHADE)
        art.draw_portrait(painter, self.portrait, face.adjusted(3, 3, -3, -3))
        name = QRectF(box.left(), face.bottom(), box.width(), 26)
        art.write(painter, name, self.name, theme.font(19, 600), Colour.ON_FELT)


@dataclass(frozen=True)
class WordsSprite:
    lines: tuple[str, ...]
    width: int
    pixels: int = 20
    align: Qt.AlignmentFlag = art.CENTRE

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, 1.2 * self.pixels * len(self.lines))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        line = QRectF(box.left(), box.top(), box.width(), 1.2 * self.pixels)
        for text in self.lines:
            font = theme.font(self.pixels, 600)
            art.write(painter, line, text, font, Colour.ON_FELT, self.align, shrink=0.5)
            line.translate(0, line.height())


@dataclass(frozen=True)
class LayerSprite:
    """Chips of one colour. Its box is their sides: the top one's face stands above it."""

    colour: str
    width: int
    height: int

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height + 0.6 * self.width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        count = max(1, round(self.height / (art.CHIP_RISE * self.width)))
        lowest = QRectF(box.left(), box.bottom() - 0.72 * self.width, self.width, 0.72 * self.width)
        spots = QColor(self.colour).lighter(128).name()  # White would hide the colour.
        for level in range(count):
            raised = lowest.translated(0, -level * self.height / count)
            art.draw_chip(painter, self.colour, spots, raised, turned=bool(level % 2))


@dataclass(frozen=True)
class RuleSprite:
    """A level line: dashed for a cut, and thick for a lid."""

    width: int
    lid: bool = False

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, 8)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.lid:
            art.rounded(painter, box, 4, Colour.RED_SUIT, Colour.PAPER, 1.5)
        else:
            painter.setPen(QPen(Colour.ON_FELT.qcolor, 2, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(box.left(), 0, box.right(), 0))


@dataclass(frozen=True)
class PotSprite:
    """A pot's name and amount, and the faces of those who can win it."""

    title: str
    amount: str
    colour: str
    portraits: tuple[str, ...]
    width: int
    height: int

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ink = QColor(self.colour)
        art.rounded(painter, box, 11, Colour.FELT_SHADE, ink, 2)
        side = min(34, self.height - 6)
        step = min(side + 2, (0.5 * self.width - side) / max(1, len(self.portraits) - 1))
        left = box.right() - 7 - side - step * (len(self.portraits) - 1)
        for number, portrait in enumerate(self.portraits):
            art.draw_portrait(
                painter, portrait, QRectF(left + number * step, -side / 2, side, side)
            )
        room = QRectF(box.left() + 11, box.top(), left - box.left() - 15, self.height)
        if self.height < 50:
            art.write(painter, room, self.amount, theme.font(19, 700), ink, art.LEFT, shrink=0.5)
            return
        title, amount = room.translated(0, -11), room.translated(0, 11)
        art.write(painter, title, self.title, theme.font(18, 600), ink, art.LEFT, shrink=0.6)
        art.write(painter, amount, self.amount, theme.font(21, 700), ink, art.LEFT, shrink=0.5)


@dataclass(frozen=True)
class ShareSprite:
    """A bar for the whole, of which a share is filled."""

    title: str
    figure: str
    share: float
    colour: str
    width: int

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, 66)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        line = QRectF(box.left(), box.top(), box.width(), 30)
        room = line.adjusted(0, 0, -70, 0)
        art.write(painter, room, self.title, theme.font(20, 600), Colour.ON_FELT, art.LEFT)
        art.write(painter, line, self.figure, theme.font(24, 700), Colour.ON_FELT, art.RIGHT)
        bar = QRectF(box.left(), line.bottom() + 4, box.width(), 30)
        art.rounded(painter, bar, 7, Colour.FELT_SHADE, Colour.ON_FELT.faded(0.5), 1.5)
        filled = bar.adjusted(0, 0, (self.share - 1) * bar.width(), 0)
        art.rounded(painter, filled, 7, QColor(self.colour))


@dataclass(frozen=True)
class GridSprite:
    """The starting hands, some of them lit."""

    lit: tuple[int, ...]
    step: int

    @property
    def size(self) -> QSizeF:
        return QSizeF(1.25, 1) * self.step * hand_grid.SIDE

    def cell(self, cell: int) -> QRectF:
        """From the sprite's centre."""
        row, column = (place - hand_grid.SIDE / 2 for place in divmod(cell, hand_grid.SIDE))
        return QRectF(
            1.25 * column * self.step, row * self.step, 1.25 * self.step - 2, self.step - 2
        )

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for cell in hand_grid.CELLS:
            lit, square = cell in self.lit, self.cell(cell)
            art.rounded(painter, square, 4, Colour.MARK if lit else Colour.FELT_SHADE)
            ink = Colour.INK.qcolor if lit else Colour.ON_FELT.faded(0.75)
            art.write(painter, square, hand_grid.short_name(cell), theme.font(15, 600), ink)
