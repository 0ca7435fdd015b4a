"""A hand as it was written down."""

from dataclasses import dataclass, field
from datetime import datetime, time
from decimal import Decimal

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.rules import Setup
from holdem_desktop.game.fair_deal import DeckProof
from holdem_desktop.players.table_read import STRANGERS, TableRead
from holdem_desktop.text.translation import tr

OUR_ROOM = "Hold'em Desktop"  # not translated
FREE_TABLE = "Free table"  # not translated
"""In our room, the table of a hand that the user entered."""
MOST_ACTIONS = 2_000
PRIZE_PARTS = 10**8


class RecordError(ValueError):
    """A record that cannot be read, or that describes an impossible hand."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line
        """The line of the file at fault, where that is known better than the hand's first."""


@dataclass(frozen=True, slots=True)
class PlayerMove:
    """Records need not tell a check from a call, or a bet from a raise: the replay does."""

    number: int = field(compare=False)
    """Its place among the source's actions, or its line, for messages."""
    seat: int
    action: Action


@dataclass(frozen=True, slots=True)
class BoardMove:
    number: int = field(compare=False)
    cards: Cards


Move = PlayerMove | BoardMove


@dataclass(frozen=True, slots=True)
class Origin:
    """Where and when a hand was played, as far as its record says."""

    room: str = ""
    number: str = ""
    """The room's number for the hand."""
    when: datetime | None = None
    """By the room's clock."""
    zone: str = ""
    event: str = ""
    """The tournament, if it was one."""
    table: str = ""
    table_size: int | None = None
    seat_numbers: tuple[int, ...] = ()
    """By seat, the number on the room's chair."""
    time_zone: str = ""
    """Its full name, such as Europe/Madrid. `zone` is the short one."""
    clock: time | None = None
    """The time of day, where the record gives no date."""


@dataclass(frozen=True, slots=True)
class HandRecord:
    """Its seats are those dealt in. As read or made, they run from the left of the button."""

    setup: Setup
    names: tuple[str, ...]
    pockets: tuple[Cards, ...] | None
    """By seat, the cards that are known. None if the record ends before the deal does."""
    moves: tuple[Move, ...]
    unknown_stacks: frozenset[int] = frozenset()
    """Seats whose stack in `setup` only stands for "covers every bet"."""
    collected: tuple[Decimal, ...] | None = None
    """By seat, what the room paid out after its rake, in the record's own units."""
    cap_known: bool = True
    """If not, the cap is the usual one, or as many raises as the hand shows."""
    hero: int | None = None
    """The seat whose hand this is."""
    hero_left: bool = False
    """That seat was folded for leaving the table, which is no decision."""
    origin: Origin = Origin()
    portraits: tuple[str, ...] = ()
    proof: DeckProof | None = None
    second_board: Cards = ()
    """All five cards of the second run, where the board was run twice."""
    cash_outs: tuple[Decimal, ...] | None = None
    """By seat, what the room paid for a cash-out, outside the pot. Negative if the player paid."""
    notes: tuple[str, ...] = ()
    """What the reader had to adapt. They are stored with the hand, so they are in English."""
    early_folds: bool = field(default=False, compare=False)
    """The room lets a player fold out of turn."""
    total_pot: Decimal | None = field(default=None, compare=False)
    """Where the room states it, the hand must be finished and come to this."""
    numbered_by_line: bool = field(default=False, compare=False)
    read: TableRead = STRANGERS
    """How the table saw its players when the hand was dealt."""
    prizes: tuple[Decimal, ...] = ()
    """In a tournament, what each place pays, first place first."""
    read_fault: str = field(default="", compare=False)
    """Why the file's fields for the last two could not be used."""
    third_board: Cards = ()
    unknown_board: frozenset[int] = frozenset()
    """Places on the board, from 0, whose cards in `moves` only stand for cards that are unknown."""
    finishing_stacks: tuple[Decimal, ...] | None = field(default=None, compare=False)
    """By seat, as the file states them. Infinite where one is unknown."""
    keeper_pocket: Cards = field(default=(), compare=False)
    """The cards of whoever kept the log, where it does not say who that is."""

    @property
    def whole_prizes(self) -> tuple[int, ...]:
        return in_parts(self.prizes)

    @property
    def board(self) -> Cards:
        """Up to its first unknown card."""
        cards = sum((move.cards for move in self.moves if isinstance(move, BoardMove)), ())
        return cards[: min(self.unknown_board)] if self.unknown_board else cards

    @property
    def later_boards(self) -> tuple[Cards, ...]:
        return tuple(board for board in (self.second_board, self.third_board) if board)


def in_parts(prizes: tuple[Decimal, ...]) -> tuple[int, ...]:
    """As a view takes them: in parts, of which `PRIZE_PARTS` make one unit of money."""
    return tuple(int(prize * PRIZE_PARTS) for prize in prizes)


def deal_fault(record: HandRecord) -> str | None:
    """Why the deal does not check out. None if the cards came in order from the promised deck."""
    if record.proof is None or record.pockets is None:
        return tr("The hand was recorded without its deck")
    if record.second_board:
        return tr("A deck gives one board, and this hand has more")
    return record.proof.fault(record.setup, Deal(record.pockets, record.board))
