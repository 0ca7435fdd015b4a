"""A few small tables with their players, and perhaps the list of prizes beside them."""

from dataclasses import dataclass
from math import cos, dist, sin, tau

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen

from holdem_desktop.marks.diagram import Chair, PrizeRow, SmallTable, TournamentFloor
from holdem_desktop.ui.table.scene.diagrams.kit import Group, Kit
from holdem_desktop.ui.table.scene.layout import CENTRE, Point
from holdem_desktop.ui.table.scene.mark_sprites import DiscSprite
from holdem_desktop.ui.table.scene.marking import arrow_through
from holdem_desktop.ui.table.scene.pieces import Piece, Pieces
from holdem_desktop.ui.table.scene.sprites import TagSprite
from holdem_desktop.ui.table.seat_status import Tone
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_PITCH, _TABLE, _FACE = 276, 138, 58
_REACH = (89, 140)
"""From a table's centre to its seats, across and down."""
_NAME = 26
_PRIZES_X, _PRIZES_WIDTH = 820, 216
_FAINT = 0.35


@dataclass(frozen=True)
class FloorSprite:
    """Shows which seats belong to one table."""

    @property
    def size(self) -> QSizeF:
        return QSizeF(216, 290)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        art.rounded(painter, box, 34, Colour.FELT_SHADE.faded(0.35), Colour.ON_FELT.faded(0.3), 1.5)


@dataclass(frozen=True)
class SmallTableSprite:
    title: str
    status: str
    lit: bool

    @property
    def size(self) -> QSizeF:
        return QSizeF(_TABLE, _TABLE)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        felt = box.adjusted(4, 4, -4, -4)
        rail = Colour.MARK if self.lit else Colour.RAIL
        art.rounded(painter, felt, felt.width() / 2, Colour.FELT_SHADE, rail, 8)
        line = QRectF(box.left() + 14, -14, box.width() - 28, 28)
        title = line.translated(0, -14 * bool(self.status))
        art.write(painter, title, self.title, theme.font(20, 600), Colour.ON_FELT, shrink=0.5)
        status = line.translated(0, 13)
        art.write(painter, status, self.status, theme.font(22, 700), Colour.MARK, shrink=0.5)


@dataclass(frozen=True)
class FreeSeatSprite:
    @property
    def size(self) -> QSizeF:
        return QSizeF(_FACE - 4, _FACE - 4)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(Colour.ON_FELT.faded(0.7), 2, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(box)


@dataclass(frozen=True)
class PrizeSprite:
    """A place and its prize, with room for a face at the end."""

    place: str
    prize: str
    paid: bool
    height: int

    @property
    def size(self) -> QSizeF:
        return QSizeF(_PRIZES_WIDTH, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        edge = Colour.MARK if self.paid else Colour.MARK_WRONG
        art.rounded(painter, box, 10, Colour.FELT_SHADE, edge, 2)
        place = QRectF(box.left() + 12, box.top(), 44, self.height)
        prize = QRectF(place.right() + 4, box.top(), 100, self.height)
        ink = Colour.MARK if self.paid else Colour.ON_FELT
        font = theme.font(20, 600)
        art.write(painter, place, self.place, font, Colour.ON_FELT, art.LEFT, shrink=0.5)
        art.write(painter, prize, self.prize, theme.font(22, 700), ink, art.LEFT, shrink=0.5)


def _middle(diagram: TournamentFloor, table: int) -> Point:
    """Two tables by themselves leave room between them for the final table."""
    apart = 2 if len(diagram.tables) == 2 and not diagram.prizes else 1
    return CENTRE.moved((apart * table - 1) * _PITCH, 0)


def _round(
    diagram: TournamentFloor, table: int, seat: float, reach: tuple[int, int] = _REACH
) -> Point:
    """Seats go clockwise from the upper left."""
    seats = len(diagram.tables[0].players)
    angle = tau * (seat - 0.5) / seats + tau / 4 * (seats == 2)
    return _middle(diagram, table).moved(reach[0] * sin(angle), -reach[1] * cos(angle))


def _face(diagram: TournamentFloor, chair: Chair) -> Point:
    """The centre of the portrait, which has the name under it."""
    return _round(diagram, *chair).moved(0, -_NAME / 2)


def room(diagram: TournamentFloor, kit: Kit) -> Pieces:
    for number, table in enumerate(diagram.tables):
        yield from _table(diagram, number, table, kit)
    for chair, player in diagram.former:
        face = kit.face(player, _round(diagram, *chair), _FACE)
        yield Group.FACES.key(player), face._replace(opacity=_FAINT)
    for chair, words, lit in {note.chair: note for note in diagram.notes}.values():
        at = _round(diagram, *chair)
        tag = TagSprite(words, Tone.MARK if lit else Tone.ON_FELT, 146 if lit else 102, 18)
        at = at.moved(0, -60 if at.y < CENTRE.y else 58)
        yield Group.SIGNS.key(_number(chair), lit), Piece(tag, at)
    for chair in diagram.crossed:
        cross = DiscSprite.stamp(right=False, diameter=32)
        yield Group.SIGNS.key(_number(chair), 2), Piece(cross, _face(diagram, chair).moved(26, -12))
    for start, end in diagram.ways:
        yield Group.ARROWS.key(_number(start)), _way(diagram, start, end)
    for start, end in diagram.arrows:
        arrow = _arrow(_face(diagram, start), _face(diagram, end), _FACE / 2)
        yield Group.ARROWS.key(50 + _number(start)), arrow
    for outer in (0, 2) if diagram.merging else ():
        arrow = _arrow(_middle(diagram, outer), _middle(diagram, 1), _TABLE / 2)
        yield Group.ARROWS.key(90 + outer), arrow
    for number, row in enumerate(diagram.prizes):
        yield from _prize(row, number, len(diagram.prizes), kit)


def _number(chair: Chair) -> int:
    return 10 * chair.table + chair.number


def _table(diagram: TournamentFloor, number: int, table: SmallTable, kit: Kit) -> Pieces:
    sprite, opacity = SmallTableSprite(table.title, table.status, table.lit), 1 - 0.4 * table.faint
    at = _middle(diagram, number)
    yield Group.LINES.key(number), Piece(FloorSprite(), at, opacity, focus=number == diagram.focus)
    yield Group.LINES.key(5 + number), Piece(sprite, at, opacity)
    former = dict(diagram.former)
    for seat, player in enumerate(table.players):
        chair = Chair(number, seat)
        if player is not None:
            yield Group.FIRST.key(player), kit.face(player, _round(diagram, *chair), _FACE)
        elif not (table.faint or chair in former):
            yield (
                Group.LINES.key(10 + _number(chair)),
                Piece(FreeSeatSprite(), _face(diagram, chair)),
            )


def _arrow(start: Point, end: Point, radius: float) -> Piece:
    """From the edge of one circle to the edge of the other."""
    length = dist(start, end)
    across, down = (end.x - start.x) / length, (end.y - start.y) / length
    first, last = radius + 8, -radius - 16
    return arrow_through(
        [start.moved(first * across, first * down), end.moved(last * across, last * down)]
    )


def _way(diagram: TournamentFloor, start: Chair, end: Chair) -> Piece:
    """Clockwise along the rail."""
    seats = len(diagram.tables[0].players)
    hops, reach = (end.number - start.number - 1) % seats + 1, _TABLE // 2 - 4
    along = (start.number + step / 8 for step in range(1, 8 * hops))
    points = [_round(diagram, start.table, seat, (reach, reach)) for seat in along]
    return arrow_through(points, Colour.PAPER)


def _prize(row: PrizeRow, number: int, count: int, kit: Kit) -> Pieces:
    pitch = min(62, 330 // count)
    at = Point(_PRIZES_X, CENTRE.y + (number - (count - 1) / 2) * pitch)
    sprite = PrizeSprite(row.place, row.prize, row.paid, pitch - 6)
    yield Group.LINES.key(50 + number), Piece(sprite, at, focus=number == count - 1)
    if row.player is not None:
        face = kit.face(row.player, at.moved(_PRIZES_WIDTH / 2 - 30, 0), pitch - 12, named=False)
        yield Group.FIRST.key(row.player), face
