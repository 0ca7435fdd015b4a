"""Where the user stands in the career, and what moves the user to another room."""

from __future__ import annotations

from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from holdem_desktop.career.rooms import ROOMS, Room


class CareerChange(Enum):
    MOVED_UP = auto()
    CHAMPION = auto()
    MOVED_DOWN = auto()
    STAKED_AGAIN = auto()
    """Broke in the first room."""


class Career(NamedTuple):
    number: int = 0
    """Of the room, from 0."""
    bankroll: Decimal = ROOMS[0].stake
    stay: int = 0
    """Goes up with each change of room. Only the decisions of this stay count."""
    champion: bool = False

    @property
    def room(self) -> Room:
        return ROOMS[self.number]

    def reviewed(self, *, passed: bool) -> tuple[Career, CareerChange | None]:
        """Between two games. Good play comes first, so that bad luck cannot undo it."""
        if passed and self.number + 1 < len(ROOMS):
            return self._in_room(self.number + 1), CareerChange.MOVED_UP
        if passed and not self.champion:
            staked = max(self.bankroll, self.room.stake)
            return self._replace(champion=True, bankroll=staked), CareerChange.CHAMPION
        if self.bankroll >= self.room.config.cost:
            return self, None
        if self.number:
            return self._in_room(self.number - 1), CareerChange.MOVED_DOWN
        return self._replace(bankroll=self.room.stake), CareerChange.STAKED_AGAIN

    def _in_room(self, number: int) -> Career:
        bankroll = max(self.bankroll, ROOMS[number].stake)
        return Career(number, bankroll, self.stay + 1, self.champion)
