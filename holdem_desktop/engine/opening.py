"""The events of a hand before its first decision."""

from collections.abc import Iterator

from holdem_desktop.engine.events import AntesPosted, BlindPosted, ButtonMoved, Event, PocketsDealt
from holdem_desktop.engine.rules import Ante, Setup


def opening(setup: Setup) -> Iterator[Event]:
    """The button, the forced bets and the pocket cards."""
    yield ButtonMoved(setup.button)
    left = list(setup.stacks)

    def take(seat: int, owed: int) -> int:
        paid = min(owed, left[seat])
        left[seat] -= paid
        return paid

    def take_antes() -> list[int]:
        return [owed and take(seat, owed) for seat, owed in enumerate(setup.antes)]

    blind_first = setup.rules.ante_style is Ante.BIG_BLIND
    antes = [] if blind_first else take_antes()
    blinds = [BlindPosted(p.seat, p.blind, take(p.seat, p.amount)) for p in setup.posts]
    if blind_first:
        antes = take_antes()
    if any(antes):
        yield AntesPosted(tuple(antes))
    yield from (blind for blind in blinds if blind.amount)
    yield PocketsDealt()
