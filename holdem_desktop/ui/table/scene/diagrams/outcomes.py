"""The ways that a hand can end, each with a bar for its chips and one for its prize money."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from holdem_desktop.marks.diagram import Outcomes
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.table.scene.diagrams.kit import Group
from holdem_desktop.ui.table.scene.diagrams.sprites import RuleSprite, WordsSprite, layer_colour
from holdem_desktop.ui.table.scene.layout import CENTRE, Point
from holdem_desktop.ui.table.scene.mark_sprites import DiscSprite
from holdem_desktop.ui.table.scene.pieces import Piece, Pieces
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_TITLE_X, _TITLE_WIDTH = 276, 220
_COLUMNS, _BAR_WIDTH = (520, 794), 220


@dataclass(frozen=True)
class BarSprite:
    figure: str
    note: str
    share: float
    colour: str

    @property
    def size(self) -> QSizeF:
        return QSizeF(_BAR_WIDTH, 58)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        half = QRectF(box.left(), box.top(), box.width() / 2, 30)
        font = theme.font(24, 700)
        art.write(painter, half, self.figure, font, Colour.ON_FELT, art.LEFT, shrink=0.5)
        if self.note:
            note = half.translated(half.width(), 0).adjusted(6, 0, 0, -2)
            art.rounded(painter, note, note.height() / 2, Colour.FELT_SHADE)
            room = note.adjusted(6, 0, -6, 0)
            art.write(painter, room, self.note, theme.font(21, 700), Colour.MARK, shrink=0.5)
        bar = QRectF(box.left(), half.bottom() + 2, box.width(), 26)
        art.rounded(painter, bar, 7, Colour.FELT_SHADE, Colour.ON_FELT.faded(0.5), 1.5)
        if self.share:
            filled = bar.adjusted(0, 0, (self.share - 1) * bar.width(), 0)
            art.rounded(painter, filled, 7, QColor(self.colour))


def outcomes(diagram: Outcomes) -> Pieces:
    count = len(diagram.rows)
    pitch = min(92, 320 / count)
    ys = [CENTRE.y + 22 + (row - (count - 1) / 2) * pitch for row in range(count)]
    for column, words in enumerate((tr("Chips"), tr("Worth in prize money"))):
        heading = WordsSprite((words,), _BAR_WIDTH + 30, 22, art.LEFT)
        at = Point(_COLUMNS[column] + 15, ys[0] - 58)
        yield Group.WORDS.key(10 + column), Piece(heading, at, focus=bool(column))
    longest = [max(row.bars[column].value for row in diagram.rows) for column in range(2)]
    for number, row in enumerate(diagram.rows[: diagram.shown]):
        y, title = ys[number], WordsSprite((row.title,), _TITLE_WIDTH, 22, art.RIGHT)
        yield Group.WORDS.key(number), Piece(title, Point(_TITLE_X, y + 15))
        if number == diagram.compared_from:
            rule = Piece(RuleSprite(740), Point(CENTRE.x - 10, y - pitch / 2 + 2))
            yield Group.LINES.key(0), rule
        for column, bar in enumerate(row.bars):
            at, share = Point(_COLUMNS[column], y), bar.value / (longest[column] or 1)
            sprite = BarSprite(bar.figure, bar.note, share, layer_colour(1 - column))
            yield Group.FIRST.key(number, column), Piece(sprite, at, origin=at.moved(-30, 0))
    for column, number in enumerate(diagram.best):
        at = Point(_COLUMNS[column] + _BAR_WIDTH / 2 - 16, ys[number] - 14)
        yield Group.SIGNS.key(column), Piece(DiscSprite.stamp(right=True, diameter=34), at)
