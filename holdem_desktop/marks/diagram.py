"""Diagrams. Each takes the place of the players and their cards, on the bare felt."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from holdem_desktop.engine.cards import Cards
from holdem_desktop.guide.card_rows import CardRow


@dataclass(frozen=True, slots=True)
class SevenCards:
    seat: int
    pocket: Cards
    board: Cards
    five: Cards = ()
    """Those that have slid out."""
    combination: Cards = ()
    title: str = ""


class LinedUp(NamedTuple):
    seat: int
    title: str
    five: Cards
    spare: Cards
    """The pocket cards that do not play."""
    deciding: Cards = ()
    wins: bool | None = None


@dataclass(frozen=True, slots=True)
class Comparison:
    """The better hand is the upper one."""

    upper: LinedUp
    lower: LinedUp
    equal: int = 0
    """How many cards, from the left, have been found equal."""


class Order(Enum):
    NONE = auto()
    RISING = auto()
    """Each row beats the one under it. In a single row, each card beats the one before it."""
    EQUAL = auto()


@dataclass(frozen=True, slots=True)
class CardChart:
    rows: tuple[CardRow, ...]
    order: Order = Order.NONE
    hidden: int = 0
    """How many rows, from the top, are still to come."""


class Tower(NamedTuple):
    seat: int | None
    caption: str
    amount: str
    layers: tuple[int, ...]
    """Chips, from the bottom up."""
    faint: bool = False
    """It is a folded player's, or has not been bet."""
    forbidden: bool = False
    added: str = ""
    """What its top layer adds, in words over it."""


class LayerLabel(NamedTuple):
    title: str
    amount: str
    chips: int
    seats: tuple[int, ...]
    """Who can win it."""


class Share(NamedTuple):
    title: str
    share: float


@dataclass(frozen=True, slots=True)
class Towers:
    towers: tuple[Tower, ...]
    standing: int
    """How many of the towers are drawn so far."""
    cut: int
    """How many layers have their own colour so far."""
    pots: tuple[LayerLabel, ...] = ()
    """By layer. Each appears when its layer is cut."""
    lid: str = ""
    """The words on a bar that lies on the tallest tower that is allowed."""
    shares: tuple[Share, ...] = ()
    focus: int | None = None
    """The tower that the coach speaks of."""


@dataclass(frozen=True, slots=True)
class DeckSpread:
    pockets: tuple[tuple[int, Cards], ...]
    """Seat and cards: the hand that draws, and then any that it must beat."""
    board: Cards
    unseen: Cards
    outs: Cards = ()
    title: str = ""


@dataclass(frozen=True, slots=True)
class StartingGrid:
    lit: frozenset[int]
    pocket: Cards = ()


class Chair(NamedTuple):
    """A seat at one of several tables."""

    table: int
    number: int


class SmallTable(NamedTuple):
    title: str
    status: str
    players: tuple[int | None, ...]
    """Clockwise, each by its seat in the roster. None is a free seat."""
    faint: bool = False
    lit: bool = False


class ChairNote(NamedTuple):
    chair: Chair
    text: str
    lit: bool = False


class PrizeRow(NamedTuple):
    place: str
    prize: str
    paid: bool = True
    player: int | None = None


@dataclass(frozen=True, slots=True)
class TournamentFloor:
    tables: tuple[SmallTable, ...]
    notes: tuple[ChairNote, ...] = ()
    """Of two for one chair, the later is drawn."""
    crossed: tuple[Chair, ...] = ()
    former: tuple[tuple[Chair, int], ...] = ()
    """Where players sat before."""
    ways: tuple[tuple[Chair, Chair], ...] = ()
    """Clockwise round one table."""
    arrows: tuple[tuple[Chair, Chair], ...] = ()
    merging: bool = False
    """Arrows lead from the outer tables to the middle one."""
    prizes: tuple[PrizeRow, ...] = ()
    focus: int | None = None
    """The table that the coach speaks of."""


class OutcomeBar(NamedTuple):
    value: float
    figure: str
    note: str = ""


class OutcomeRow(NamedTuple):
    title: str
    bars: tuple[OutcomeBar, OutcomeBar]
    """The chips, and what they are worth in prize money."""


@dataclass(frozen=True, slots=True)
class Outcomes:
    rows: tuple[OutcomeRow, ...]
    shown: int
    """How many of the rows are drawn so far."""
    compared_from: int | None = None
    """The first row of the choices. A line parts them from the rows that lead to them."""
    best: tuple[int, ...] = ()
    """By column, the row that is ticked."""


Diagram = (
    SevenCards
    | Comparison
    | CardChart
    | Towers
    | DeckSpread
    | StartingGrid
    | TournamentFloor
    | Outcomes
)
