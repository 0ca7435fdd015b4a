"""What a seat believes about the game, beyond its own view. No NumPy."""

from dataclasses import dataclass, replace

from holdem_desktop.players.assumptions import FixedPlay, HeldRange
from holdem_desktop.players.tendencies import BALANCED, STRANGER, Tendencies


@dataclass(frozen=True, slots=True)
class TableRead:
    tendencies: tuple[Tendencies, ...] = ()
    """By seat; without them all are strangers. A seat's own say only how the others see it."""
    ranges: tuple[str, ...] = ()
    """By seat, the range that sees the flop, or that is held now before it. Empty if not given."""
    other_stacks: tuple[int, ...] = ()
    """At a tournament's other tables."""
    held: tuple[HeldRange, ...] = ()
    fixed: tuple[FixedPlay, ...] = ()

    def of(self, seat: int) -> Tendencies:
        return self.tendencies[seat] if self.tendencies else STRANGER

    def balanced(self, seats: int) -> "TableRead":
        return replace(self, tendencies=(BALANCED,) * seats)


STRANGERS = TableRead()
