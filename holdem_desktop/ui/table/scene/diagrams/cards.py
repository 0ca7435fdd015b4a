"""Diagrams that are made of cards."""

from holdem_desktop.analysis import hand_grid
from holdem_desktop.engine.cards import ACE, Cards
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.marks.diagram import (
    CardChart,
    Comparison,
    DeckSpread,
    LinedUp,
    Order,
    SevenCards,
    StartingGrid,
)
from holdem_desktop.ui.table.scene.diagrams.kit import Group, Kit
from holdem_desktop.ui.table.scene.diagrams.sprites import GridSprite, WordsSprite
from holdem_desktop.ui.table.scene.layout import CENTRE, Point
from holdem_desktop.ui.table.scene.mark_sprites import DiscSprite, RingSprite
from holdem_desktop.ui.table.scene.marking import arrow_through
from holdem_desktop.ui.table.scene.pieces import Piece, Pieces, centre
from holdem_desktop.ui.table.scene.sprites import Highlight, TagSprite
from holdem_desktop.ui.table.seat_status import Tone
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import Colour

_MOST_IN_A_COLUMN = 5
_EQUALS = DiscSprite("=", Colour.PAPER, diameter=34)


def _across(count: int, step: float, middle: float = CENTRE.x) -> list[float]:
    return [middle + (number - (count - 1) / 2) * step for number in range(count)]


def _ring(xs: list[float], y: float, width: int, colour: Colour = Colour.MARK) -> Piece:
    """Round the cards at these places, which stand side by side."""
    ring = RingSprite(
        round(xs[-1] - xs[0]) + width + 4, round(width * art.CARD_ASPECT) + 4, width // 9, colour
    )
    return Piece(ring, Point((xs[0] + xs[-1]) / 2, y))


def seven_cards(diagram: SevenCards, kit: Kit) -> Pieces:
    seven = diagram.pocket + diagram.board
    xs = _across(len(seven), 84, CENTRE.x + 20)
    yield Group.FACES.key(0), kit.face(diagram.seat, Point(xs[0] - 96, 252))
    for number, card in enumerate(seven):
        key, home = Group.FIRST.key(card), Point(xs[number] + 30 * (number > 1), 250)
        if card in diagram.five:
            at = Point(_across(5, 102)[diagram.five.index(card)], 428)
            yield key, kit.card(card, 92, at)
            yield Group.LINES.key(card), kit.card(card, 76, home)._replace(origin=home)
        elif diagram.title:
            yield key, kit.card(card, 76, home, Highlight.DIMMED)
            cross = DiscSprite.stamp(right=False)
            yield Group.SIGNS.key(card), Piece(cross, home.moved(28, -44))
        else:
            yield key, kit.card(card, 76, home)
    if made := len(diagram.combination):
        yield Group.SIGNS.key(60), _ring(_across(5, 102)[:made], 428, 92)
    if diagram.title:
        down = [Point(CENTRE.x, 316), Point(CENTRE.x, 344)]
        yield Group.ARROWS.key(0), arrow_through(down)
        title = TagSprite(diagram.title, Tone.MARK, 520, 23)
        yield Group.WORDS.key(0), Piece(title, Point(CENTRE.x, 526), focus=True)


def comparison(diagram: Comparison, kit: Kit) -> Pieces:
    xs = _across(5, 94, CENTRE.x + 6)
    for row, hand in enumerate((diagram.upper, diagram.lower)):
        yield from _lined_up(hand, row, xs, kit)
    for place in range(diagram.equal):
        yield Group.SIGNS.key(place), Piece(_EQUALS, Point(xs[place], CENTRE.y))
    if diagram.upper.deciding:
        places = [diagram.upper.five.index(card) for card in diagram.upper.deciding]
        at = Point((xs[places[0]] + xs[places[-1]]) / 2, CENTRE.y)
        yield Group.SIGNS.key(places[0]), Piece(DiscSprite(">", Colour.MARK, diameter=40), at)


def _lined_up(hand: LinedUp, row: int, xs: list[float], kit: Kit) -> Pieces:
    side = 2 * row - 1
    y = CENTRE.y + side * 82
    face = Point(xs[0] - 118, y)
    yield Group.FACES.key(row), kit.face(hand.seat, face, 76)
    for x, card in zip(xs, hand.five, strict=True):
        yield Group.FIRST.key(card, row), kit.card(card, 84, Point(x, y))
    if deciding := [x for x, card in zip(xs, hand.five, strict=True) if card in hand.deciding]:
        colour = Colour.MARK if hand.wins else Colour.RED_SUIT
        yield Group.FIRST.key(60, row), _ring(deciding, y, 84, colour)._replace(focus=not row)
    for number, card in enumerate(hand.spare):
        at = Point(xs[-1] + 96 + 46 * number, y)
        yield Group.FIRST.key(card, row), kit.card(card, 42, at, Highlight.DIMMED)
    title = TagSprite(hand.title, Tone.MARK if hand.wins else Tone.ON_FELT, 460, 21)
    yield Group.WORDS.key(row), Piece(title, Point(xs[2], y + side * 86))
    if hand.wins is not None:
        stamp = DiscSprite.stamp(right=hand.wins, diameter=42)
        yield Group.SIGNS.key(5 + row), Piece(stamp, face.moved(36, -42))


def card_chart(diagram: CardChart, kit: Kit) -> Pieces:
    if len(diagram.rows) == 1:
        yield from _one_row(diagram.rows[0], diagram.order, kit)
        return
    rows = list(enumerate(diagram.rows))
    if len(rows) <= _MOST_IN_A_COLUMN:
        yield from _column(rows, diagram.hidden, CENTRE.x + 90, min(118, 384 / len(rows)), kit)
        return
    yield from _column(rows[_MOST_IN_A_COLUMN:], diagram.hidden, 392, 66, kit)
    yield from _column(rows[:_MOST_IN_A_COLUMN], diagram.hidden, 786, 66, kit)


def _column(
    rows: list[tuple[int, CardRow]], hidden: int, middle: float, pitch: float, kit: Kit
) -> Pieces:
    width = int((pitch - min(14, pitch / 7)) / art.CARD_ASPECT)
    xs, heights = _across(5, 1.1 * width, middle), _across(len(rows), pitch, CENTRE.y)
    shown = [
        (number, row, y) for (number, row), y in zip(rows, heights, strict=True) if number >= hidden
    ]
    for number, row, y in shown:
        title = WordsSprite(
            (row.label,), min(190, int(2.05 * pitch)), min(24, int(pitch / 3.4)), art.RIGHT
        )
        yield (
            Group.WORDS.key(number),
            Piece(title, Point(xs[0] - (width + title.width) / 2 - 12, y)),
        )
        for x, card in zip(xs, row.cards, strict=True):
            piece = kit.card(card, width, Point(x, y))
            yield Group.FIRST.key(card, number), piece._replace(origin=Point(x, y + pitch / 2))
        yield Group.SIGNS.key(number), _ring(xs[: len(row.marked)], y, width)
    if len(shown) > 1:
        x = xs[-1] + width / 2 + 20
        yield (
            Group.ARROWS.key(rows[0][0]),
            arrow_through([Point(x, shown[-1][2]), Point(x, shown[0][2])]),
        )


def _one_row(row: CardRow, order: Order, kit: Kit) -> Pieces:
    """Cards in twos may take two lines."""
    per_line = 12 if row.in_twos else len(row.cards)
    lines = -(-len(row.cards) // per_line)
    gap = 56 if order is Order.EQUAL else 5
    step = min(96 + gap, (700 if row.in_twos else 780) / min(per_line, len(row.cards)))
    xs, ys = _across(min(per_line, len(row.cards)), step), _across(lines, 1.7 * step, CENTRE.y)
    for number, card in enumerate(row.cards):
        line, place = divmod(number, per_line)
        rise = (len(xs) / 2 - place) * 9 * (order is Order.RISING)
        closer = (7 if place % 2 == 0 else -7) * row.in_twos
        at = Point(xs[place] + closer, ys[line] + rise)
        piece = kit.card(card, int(step - gap - 9 * row.in_twos), at)
        yield Group.FIRST.key(number), piece._replace(origin=Point(xs[0], at.y))
        if order is Order.EQUAL and place:
            yield Group.SIGNS.key(number), Piece(_EQUALS, at.moved(-step / 2, 0))
    if order is Order.RISING:
        slope = [Point(xs[0], CENTRE.y + 128), Point(xs[-1], CENTRE.y + 20)]
        yield Group.ARROWS.key(0), arrow_through(slope)


def deck_spread(diagram: DeckSpread, kit: Kit) -> Pieces:
    (seat, pocket), *rival = diagram.pockets
    yield Group.FACES.key(0), kit.face(seat, Point(256, 226), 50, named=False)
    yield from _small_cards(pocket, 340, kit)
    yield from _small_cards(diagram.board, CENTRE.x, kit)
    for other, cards in rival:
        yield from _small_cards(cards, 760, kit)
        yield Group.FACES.key(1), kit.face(other, Point(844, 226), 50, named=False)
    xs = _across(13, 46)
    for card in diagram.unseen:
        at = Point(xs[ACE - card.rank], 310 + 62 * card.suit)
        if card in diagram.outs:
            piece = kit.card(card, 41, at)
            yield Group.SIGNS.key(card), _ring([at.x], at.y, 41)
        else:
            piece = kit.card(card, 41, at)._replace(opacity=0.3 if diagram.title else 1)
        yield Group.FIRST.key(card), piece
    if diagram.title:
        title = TagSprite(diagram.title, Tone.MARK, 300, 22)
        yield Group.WORDS.key(0), Piece(title, Point(CENTRE.x, 548), focus=True)


def _small_cards(cards: Cards, middle: float, kit: Kit) -> Pieces:
    for x, card in zip(_across(len(cards), 56, middle), cards, strict=True):
        yield Group.FIRST.key(card), kit.card(card, 52, Point(x, 222))


def starting_grid(diagram: StartingGrid, kit: Kit) -> Pieces:
    grid = GridSprite(tuple(sorted(diagram.lit)), 30)
    middle = CENTRE.moved(60 * bool(diagram.pocket), 0)
    yield Group.LINES.key(0), Piece(grid, middle)
    if not diagram.pocket:
        return
    for x, card in zip(_across(2, 80, 226), diagram.pocket, strict=True):
        yield Group.FIRST.key(card), kit.card(card, 76, Point(x, CENTRE.y))._replace(focus=True)
    cell = grid.cell(hand_grid.cell_of(diagram.pocket)).translated(*middle)
    ring = RingSprite(round(cell.width()) + 8, round(cell.height()) + 8, 6, Colour.PAPER)
    yield Group.SIGNS.key(0), Piece(ring, centre(cell))
    start = Point(310, CENTRE.y)
    end = Point(middle.x - grid.size.width() / 2 - 14, cell.center().y())
    yield Group.SIGNS.key(1), arrow_through([start, end], Colour.PAPER)
