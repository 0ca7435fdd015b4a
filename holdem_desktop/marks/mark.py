"""Marks, and the things on the table that they point at. A mark knows no place or size."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from holdem_desktop.engine.cards import Card
from holdem_desktop.engine.rules import Street


class Thing(Enum):
    SEAT = auto()
    POCKET = auto()
    BET = auto()
    STACK = auto()
    BUTTON = auto()
    """Its place at a seat, whether or not it lies there."""
    POT = auto()
    SIDE_POT = auto()
    BOARD = auto()
    CARD = auto()
    DECK = auto()
    BURNS = auto()
    DIAGRAM = auto()


class TableSpot(NamedTuple):
    thing: Thing
    number: int = 0
    """The seat, the pot, the card, or the first place of the board."""
    places: int = 1
    """How many places of the board."""


POT, DECK, BURNS = TableSpot(Thing.POT), TableSpot(Thing.DECK), TableSpot(Thing.BURNS)
BOARD, DIAGRAM = TableSpot(Thing.BOARD, 0, 5), TableSpot(Thing.DIAGRAM)
STAGES = {
    Street.FLOP: TableSpot(Thing.BOARD, 0, 3),
    Street.TURN: TableSpot(Thing.BOARD, 3),
    Street.RIVER: TableSpot(Thing.BOARD, 4),
}


def seat_spot(seat: int) -> TableSpot:
    return TableSpot(Thing.SEAT, seat)


def card_spot(card: Card) -> TableSpot:
    return TableSpot(Thing.CARD, card)


@dataclass(frozen=True, slots=True)
class Ring:
    spot: TableSpot


@dataclass(frozen=True, slots=True)
class Spotlight:
    """All that no spotlight falls on grows faint."""

    spot: TableSpot


@dataclass(frozen=True, slots=True)
class Caption:
    spot: TableSpot
    text: str


@dataclass(frozen=True, slots=True)
class Stamp:
    """A tick or a cross."""

    spot: TableSpot
    right: bool


@dataclass(frozen=True, slots=True)
class Numeral:
    """A place in an order."""

    spot: TableSpot
    number: int
    again: bool = False
    """It belongs to a later time round the table, which has its own colour."""


@dataclass(frozen=True, slots=True)
class FormerButton:
    """A faint button, where it lay in an earlier hand."""

    spot: TableSpot


@dataclass(frozen=True, slots=True)
class Arrow:
    start: TableSpot
    spot: TableSpot


@dataclass(frozen=True, slots=True)
class WayRound:
    """A dotted path, clockwise from one seat to another."""

    first: int
    last: int
    again: bool = False

    @property
    def spot(self) -> TableSpot:
        return seat_spot(self.last)


Mark = Ring | Spotlight | Caption | Stamp | Numeral | FormerButton | Arrow | WayRound
Marks = tuple[Mark, ...]


def way_round(first: int, last: int, seats: int) -> Marks:
    """Seat by seat, and all the way round if the two are the same."""
    hops = (last - first - 1) % seats + 1
    return tuple(WayRound((first + n) % seats, (first + n + 1) % seats) for n in range(hops))
