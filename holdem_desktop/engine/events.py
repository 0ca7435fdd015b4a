"""What happens in a hand. Everyone at the table sees every event, so none holds a hidden card."""

from dataclasses import dataclass
from typing import NamedTuple

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.ranking import MadeHand
from holdem_desktop.engine.rules import Blind, Street


@dataclass(frozen=True, slots=True)
class ButtonMoved:
    seat: int


@dataclass(frozen=True, slots=True)
class AntesPosted:
    amounts: tuple[int, ...]
    """By seat."""


@dataclass(frozen=True, slots=True)
class BlindPosted:
    seat: int
    blind: Blind
    amount: int


@dataclass(frozen=True, slots=True)
class PocketsDealt:
    pass


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: int


class Acted(NamedTuple):
    """A fold, check, call, bet or raise."""

    seat: int
    action: Action
    street: Street
    paid: int
    pot_before: int
    all_in: bool


@dataclass(frozen=True, slots=True)
class BetReturned:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class BetsCollected:
    """The round is over. `amount` is 0 if it was checked through."""

    amount: int


@dataclass(frozen=True, slots=True)
class BoardDealt:
    street: Street
    cards: Cards


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    cards: Cards
    """Fewer than two only in a recorded hand that does not give them."""


@dataclass(frozen=True, slots=True)
class Mucked:
    seat: int


@dataclass(frozen=True, slots=True)
class PotAwarded:
    index: int
    """0 is the main pot."""
    shares: tuple[tuple[int, int], ...]
    """Seat and amount, clockwise from the button."""
    hand: MadeHand | None
    """The first winner's, where cards decided it."""


@dataclass(frozen=True, slots=True)
class HandEnded:
    pass


Event = (
    ButtonMoved
    | AntesPosted
    | BlindPosted
    | PocketsDealt
    | TurnBegan
    | Acted
    | BetReturned
    | BetsCollected
    | BoardDealt
    | Shown
    | Mucked
    | PotAwarded
    | HandEnded
)
