"""What a user has said about a player in one hand, in place of what the search would assume."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from holdem_desktop.engine.actions import FOLD, Action
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.rules import Street


class MoveKind(IntEnum):
    """An action, whatever its size."""

    FOLD = 0
    STAY = 1
    """A check or a call."""
    WAGER = 2
    """A bet or a raise."""

    @staticmethod
    def of(action: Action) -> "MoveKind":
        if action.aggressive:
            return MoveKind.WAGER
        return MoveKind.FOLD if action == FOLD else MoveKind.STAY


def moves_of(history: Iterable[Acted]) -> tuple[MoveKind, ...]:
    return tuple(MoveKind.of(acted.action) for acted in history)


class HeldRange(NamedTuple):
    """It replaces all that the seat's earlier actions have said."""

    seat: int
    after: int
    """How many actions, by anyone, have been taken."""
    text: str


class FixedPlay(NamedTuple):
    """The moves that are open to each holding at one turn. Among them, the player chooses."""

    street: Street
    line: tuple[MoveKind, ...]
    """The hand up to that turn. Sizes do not count, or another size would get round it."""
    allowed: bytes
    """By holding, a bit for each `MoveKind`."""
