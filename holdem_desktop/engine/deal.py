"""Which cards go where."""

from collections.abc import Sequence
from dataclasses import dataclass

from holdem_desktop.engine.cards import Card, Cards, require_distinct
from holdem_desktop.engine.rules import Setup


@dataclass(frozen=True, slots=True)
class Deal:
    """A recorded hand may know only some of the cards."""

    pockets: tuple[Cards, ...]
    """By seat."""
    board: Cards = ()

    def __post_init__(self) -> None:
        require_distinct(sum(self.pockets, self.board))

    @staticmethod
    def from_deck(setup: Setup, deck: Sequence[Card]) -> "Deal":
        """One card at a time, the small blind first, and a burn before each stage of the board."""
        order = setup.dealing_order
        pockets: list[Cards] = [()] * len(setup.stacks)
        for place, seat in enumerate(order):
            pockets[seat] = (deck[place], deck[place + len(order)])
        rest = deck[2 * len(order) :]
        return Deal(tuple(pockets), (*rest[1:4], rest[5], rest[7]))
