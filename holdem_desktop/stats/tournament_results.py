"""The user's finished tournaments, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from holdem_desktop.engine.rules import Structure


@dataclass(frozen=True, slots=True)
class TournamentResult:
    id: str
    when: datetime
    structure: Structure
    name: str
    """Of the user's own structure."""
    room: str
    """Of the career."""
    players: int
    place: int
    in_the_money: bool
    entries: int
    cost: Decimal
    """Of all the entries."""
    won: Decimal
    """The prize and any bounties."""


@dataclass(frozen=True, slots=True)
class TournamentTotals:
    results: Sequence[TournamentResult]

    @property
    def entries(self) -> int:
        return sum(each.entries for each in self.results)

    @property
    def cashes(self) -> int:
        return sum(each.in_the_money for each in self.results)

    @property
    def wins(self) -> int:
        return sum(each.place == 1 for each in self.results)

    @property
    def cost(self) -> Decimal:
        return sum((each.cost for each in self.results), Decimal(0))

    @property
    def net(self) -> Decimal:
        return sum((each.won for each in self.results), -self.cost)

    @property
    def return_on_entries(self) -> float | None:
        return float(self.net / self.cost) if self.cost else None

    def finishes_by_part(self, parts: int) -> list[int]:
        """How often the user finished in each equal part of the field, the best first."""
        counts = [0] * parts
        for each in self.results:
            counts[int(parts * (each.place - 0.5) / each.players)] += 1
        return counts
