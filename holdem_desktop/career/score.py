"""How well the user plays in a room, by the coach's grades and never by the money."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from holdem_desktop.career.rooms import Room
from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.game.record import HandRecord, PlayerMove

_POINTS = {Grade.GOOD: 100, Grade.CLOSE: 100, Grade.INACCURACY: 50}
"""A mistake or a blunder has none."""


class RoomScore(NamedTuple):
    decisions: int
    """That count, up to the room's number."""
    score: int
    """Their mean points, from 0 to 100."""
    passed: bool
    """It has been enough at some time, which later play cannot undo."""


def room_score(room: Room, grades: Sequence[Grade]) -> RoomScore:
    """`grades` are the oldest first."""
    sums, size = (
        list(accumulate((_POINTS.get(each, 0) for each in grades), initial=0)),
        room.decisions,
    )
    passed = any(
        last - first >= room.needed * size for first, last in zip(sums, sums[size:], strict=False)
    )
    counted = min(size, len(grades))
    return RoomScore(counted, (sums[-1] - sums[-1 - counted]) // max(1, counted), passed)


def early_fold(record: HandRecord) -> int | None:
    """The user's fold before the flop, as a grade numbers it. It counts only if it is wrong.

    Most starting hands should be folded, so whoever folded them all would otherwise score well.
    """
    for number, move in enumerate(record.moves):
        if not isinstance(move, PlayerMove):
            break
        if (move.seat, move.action) == (record.hero, FOLD):
            return number
    return None
