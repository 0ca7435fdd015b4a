"""What the user does when first in, which is what the coach's opening charts are for."""

from collections.abc import Mapping
from typing import NamedTuple

from holdem_desktop.coach.topics import SHORT_STACK
from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.rules import Blind, Structure
from holdem_desktop.engine.state import State
from holdem_desktop.game.position import Position

OPENING_KINDS = (Kind.FOLD, Kind.CALL, Kind.RAISE)
_PLAIN_BLINDS = ((Blind.SMALL, Blind.BIG), (Blind.BIG, Blind.SMALL))


class OpeningSeat(NamedTuple):
    structure: Structure
    players: int
    position: Position


class OpeningCounts(NamedTuple):
    folds: int = 0
    calls: int = 0
    raises: int = 0


Openings = Mapping[OpeningSeat, Mapping[int, OpeningCounts]]
"""By the cells of the grid of starting hands. A cell that was never dealt is missing."""


def first_in(state: State, seat: int) -> Kind | None:
    """Its action once all before it had folded. None with antes, extra blinds or short stacks."""
    setup, rivals = state.setup, dict(enumerate(state.setup.stacks))
    stack, blinds = rivals.pop(seat), tuple(post.blind for post in setup.posts)
    if any(setup.antes) or blinds not in _PLAIN_BLINDS:
        return None
    for acted in state.history:
        kind = acted.action.kind
        if acted.seat == seat:
            deep = min(stack, max(rivals.values())) > SHORT_STACK * setup.rules.unit
            return kind if deep and kind in OPENING_KINDS else None
        if kind is not Kind.FOLD:
            break
        del rivals[acted.seat]
    return None
