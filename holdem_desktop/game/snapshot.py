"""All that a table needs to go on from where it stands. Immutable, so any thread may write it."""

from dataclasses import dataclass
from datetime import datetime

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.rules import Setup
from holdem_desktop.game.button import Positions
from holdem_desktop.game.fair_deal import DeckProof
from holdem_desktop.game.roster import Seat


@dataclass(frozen=True, slots=True)
class HandSoFar:
    setup: Setup
    proof: DeckProof
    began: datetime
    seated: tuple[Seat, ...]
    actions: tuple[Action, ...]
    left: bool = False
    """The user was folded for leaving."""
    other_stacks: tuple[int, ...] = ()
    prizes: tuple[int, ...] = ()
    """As they stood at the deal, since a re-entry adds to them."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    seed: int | None
    seats: tuple[Seat, ...]
    hands_dealt: int
    last: Positions | int
    notices: tuple[str, ...]
    """Not yet shown. Each is an id and its values."""
    shuffler: tuple[int, ...] | None
    """The generator's state. None for the operating system's, which has none to save."""
    chance: tuple[int, ...]
    coming: DeckProof
    hand: HandSoFar | None
    leaving: bool = False
    topping_up: bool = False
    last_hand: bool = False
    room: str = ""
