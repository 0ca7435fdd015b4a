"""A hand as it was written down."""

from dataclasses import dataclass
from decimal import Decimal

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.rules import Setup


class RecordError(ValueError):
    """A record that cannot be read, or that describes an impossible hand."""


@dataclass(frozen=True, slots=True)
class PlayerMove:
    """Records need not tell a check from a call, or a bet from a raise: the replay does."""

    number: int
    """Its place among the source's actions, for messages."""
    seat: int
    action: Action


@dataclass(frozen=True, slots=True)
class BoardMove:
    number: int
    cards: Cards


Move = PlayerMove | BoardMove


@dataclass(frozen=True, slots=True)
class HandRecord:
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
