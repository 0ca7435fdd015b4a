"""The pieces that diagrams share."""

from dataclasses import dataclass
from enum import IntEnum, auto

from holdem_desktop.engine.cards import Card
from holdem_desktop.text.cards import card_name
from holdem_desktop.text.sentences import sentence_case
from holdem_desktop.ui.table.scene.diagrams.sprites import FaceSprite
from holdem_desktop.ui.table.scene.layout import Point
from holdem_desktop.ui.table.scene.pieces import Key, Part, Piece
from holdem_desktop.ui.table.scene.sprites import CardSprite, Highlight
from holdem_desktop.ui.table.table_text import TableText


class Group(IntEnum):
    """From the bottom of the pile up. Rows of cards and layers of chips count on from `FIRST`."""

    LINES = 0
    FACES = auto()
    WORDS = auto()
    ARROWS = auto()
    FIRST = auto()
    SIGNS = 60

    def key(self, number: int, row: int = 0) -> Key:
        return Key(Part.DIAGRAM, self + row, number)


@dataclass(frozen=True)
class Kit:
    table_text: TableText
    four_colours: bool

    def card(self, card: Card, width: int, at: Point, look: Highlight = Highlight.NONE) -> Piece:
        sprite = CardSprite(card, width, self.four_colours, look)
        return Piece(sprite, at, tip=sentence_case(card_name(card)))

    def portrait(self, seat: int) -> str:
        return self.table_text.roster.seats[seat].portrait

    def face(self, seat: int, at: Point, diameter: int = 64, *, named: bool = True) -> Piece:
        name = self.table_text.name(seat)
        return Piece(FaceSprite(self.portrait(seat), diameter, name * named), at, tip=name)
