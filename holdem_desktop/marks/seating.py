"""Who sits where at the tables of a tournament, and who has to move."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from random import Random

from holdem_desktop.game.event.seating import tables_needed
from holdem_desktop.marks.diagram import Chair


@dataclass(frozen=True, slots=True)
class Seating:
    tables: tuple[tuple[int | None, ...], ...]
    """Players, clockwise. None is a free seat. All tables have the same number of seats."""
    big_blinds: tuple[Chair, ...]
    """By table, where the last one was posted."""

    @property
    def chairs(self) -> dict[int, Chair]:
        """By player."""
        return {
            player: Chair(table, number)
            for table, players in enumerate(self.tables)
            for number, player in enumerate(players)
            if player is not None
        }

    @property
    def counts(self) -> dict[int, int]:
        """By table, for those that have players."""
        counts = (len(players) - players.count(None) for players in self.tables)
        return {table: count for table, count in enumerate(counts) if count}

    @property
    def has_a_spare_table(self) -> bool:
        return tables_needed(len(self.chairs), len(self.tables[0])) < len(self.counts)

    def player_at(self, chair: Chair) -> int | None:
        return self.tables[chair.table][chair.number]

    def in_blind_order(self, table: int) -> list[int]:
        """The players, from the one who posts the next big blind."""
        players = map(self.player_at, self._clockwise(table))
        return [player for player in players if player is not None]

    def without(self, gone: Container[int | None]) -> "Seating":
        tables = (tuple(None if p in gone else p for p in players) for players in self.tables)
        return replace(self, tables=tuple(tables))

    def moved(self, moves: Mapping[int, Chair]) -> "Seating":
        tables = list(map(list, self.without(moves).tables))
        for player, (table, number) in moves.items():
            tables[table][number] = player
        return replace(self, tables=tuple(map(tuple, tables)))

    def next_hand(self) -> "Seating":
        due = (self.in_blind_order(table)[0] for table in range(len(self.tables)))
        return replace(self, big_blinds=tuple(self.chairs[player] for player in due))

    def balancing_move(self) -> tuple[int, Chair] | None:
        """Who moves, and where to. None while the tables differ by one player at most."""
        counts = self.counts
        fullest, shortest = max(counts, key=counts.__getitem__), min(counts, key=counts.__getitem__)
        if counts[fullest] - counts[shortest] < 2:
            return None
        return self.in_blind_order(fullest)[0], self._free(shortest)[0]

    def breaking_moves(self, rng: Random) -> dict[int, Chair]:
        """The shortest table's players draw for the free seats. It needs a spare table."""
        broken = min(self.counts, key=self.counts.__getitem__)
        free = [chair for table in self.counts if table != broken for chair in self._free(table)]
        players = self.in_blind_order(broken)
        return dict(zip(players, rng.sample(free, len(players)), strict=True))

    def _clockwise(self, table: int) -> list[Chair]:
        seats, last = len(self.tables[table]), self.big_blinds[table].number
        return [Chair(table, (last + step) % seats) for step in range(1, seats + 1)]

    def _free(self, table: int) -> list[Chair]:
        return [chair for chair in self._clockwise(table) if self.player_at(chair) is None]
