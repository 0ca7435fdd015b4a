"""Positions at the table, by their usual names."""

from enum import Enum

from holdem_desktop.engine.rules import Blind, Setup
from holdem_desktop.text.translation import pgettext


class Position(Enum):
    """In the order of the first round's betting. The values are stored."""

    UNDER_THE_GUN = "UTG"
    MIDDLE = "MP"
    HIJACK = "HJ"
    CUTOFF = "CO"
    BUTTON = "BTN"
    SMALL_BLIND = "SB"
    BIG_BLIND = "BB"

    @property
    def title(self) -> str:
        return {
            Position.UNDER_THE_GUN: pgettext("position", "Under the gun"),
            Position.MIDDLE: pgettext("position", "Middle"),
            Position.HIJACK: pgettext("position", "Hijack"),
            Position.CUTOFF: pgettext("position", "Cutoff"),
            Position.BUTTON: pgettext("position", "Button"),
            Position.SMALL_BLIND: pgettext("position", "Small blind"),
            Position.BIG_BLIND: pgettext("position", "Big blind"),
        }[self]

    @property
    def short_title(self) -> str:
        return {
            Position.UNDER_THE_GUN: pgettext("position", "UTG"),
            Position.MIDDLE: pgettext("position", "MP"),
            Position.HIJACK: pgettext("position", "HJ"),
            Position.CUTOFF: pgettext("position", "CO"),
            Position.BUTTON: pgettext("position", "BTN"),
            Position.SMALL_BLIND: pgettext("position", "SB"),
            Position.BIG_BLIND: pgettext("position", "BB"),
        }[self]


def position_of(setup: Setup, seat: int) -> Position:
    order, big = setup.clockwise_after(setup.button), setup.seat_of(Blind.BIG)
    behind = len(order) - 1 - order.index(seat)
    if seat == big:
        return Position.BIG_BLIND
    if not behind:
        return Position.BUTTON
    if seat == setup.seat_of(Blind.SMALL):
        return Position.SMALL_BLIND
    if behind == 1:
        return Position.CUTOFF
    if seat == setup.clockwise_after(setup.button if big is None else big)[0]:
        return Position.UNDER_THE_GUN
    return Position.HIJACK if behind == 2 else Position.MIDDLE
