"""What a lesson, Explore or the replayer lays over the table: open cards, marks and labels."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from holdem_desktop.engine.cards import Card, Cards
from holdem_desktop.ui.table.seat_status import Status

Slots = tuple[Card | None, ...]
"""None is an empty place."""


class Target(NamedTuple):
    """A player; with a number, one of the player's cards; without a seat, a board card."""

    seat: int | None
    number: int | None = None


BURN_PILE = Target(None, 5)
"""It counts as the place after the river's."""


@dataclass(frozen=True, slots=True)
class Overlay:
    pockets: Mapping[int, Slots] = field(default_factory=dict)
    """By seat, cards that lie face up."""
    board: Slots = ()
    """This and the banner show only where no hand is being played."""
    banner: str = ""
    labels: Mapping[int, Status] = field(default_factory=dict)
    captions: Mapping[int, str] = field(default_factory=dict)
    """By seat, in place of the stack."""
    equities: Mapping[int, str] = field(default_factory=dict)
    winning: Cards = ()
    counting: Cards = ()
    """They lose, but are in a player's best five, so they are not dimmed."""
    targets: tuple[Target, ...] = ()
    """What can be picked."""
    chosen: tuple[Target, ...] = ()
    ordered: bool = False
    cursor: Target | None = None
    prize: tuple[int, ...] | None = None
    """A pot where no hand is being played, and the seats that it has gone to."""
    burned: int | None = None
    """By default, one card for each stage of the board."""
    names_contenders: bool = True
    """Side pots say who can win them."""
    names_hands: bool = True
    """And lights the winning five."""
    viewer: int | None = None
    """The seat at the bottom of the table, where that is not the view's own."""
    real_game: bool = True
    """If not, the animals have no styles to tell of, and draws go unnamed."""
