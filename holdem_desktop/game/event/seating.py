"""Who sits where: the draw, balancing and breaking tables, and who is dealt in."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from holdem_desktop.engine.rules import Rules
from holdem_desktop.game.button import Lineup, Positions, Presence, line_up


@dataclass(frozen=True, slots=True)
class EventTable:
    number: int
    """From 1."""
    seats: tuple[int | None, ...]
    """Clockwise, each player's number in the field."""
    last: Positions | int
    """Of the hand before, or the button's seat if there has been none."""

    @property
    def players(self) -> list[int]:
        return [player for player in self.seats if player is not None]

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player is None]

    def seating(self, seat: int, player: int | None) -> "EventTable":
        return replace(self, seats=(*self.seats[:seat], player, *self.seats[seat + 1 :]))

    def without(self, players: Iterable[int]) -> "EventTable":
        gone = set(players)
        return replace(self, seats=tuple(None if each in gone else each for each in self.seats))

    def turned(self, first: int) -> "EventTable":
        """The same table, with its seats counted from `first`."""
        last, count = self.last, len(self.seats)
        if isinstance(last, Positions):
            seats = (last.button, last.small, last.big)
            last = Positions(*((seat - first) % count for seat in seats))
        else:
            last = (last - first) % count
        return EventTable(self.number, self.seats[first:] + self.seats[:first], last)

    def big_blind_order(self) -> list[int]:
        """Every seat, from the one that the big blind reaches first."""
        count, last = len(self.seats), self.last
        if isinstance(last, Positions):
            before = last.big
        else:  # The first hand's button and small blind go before it.
            taken = [seat for seat, player in enumerate(self.seats) if player is not None]
            before = sorted(taken, key=lambda seat: (seat - last) % count)[len(taken) > 2]
        return [(before + step) % count for step in range(1, count + 1)]


Tables = tuple[EventTable, ...]


def tables_needed(players: int, size: int) -> int:
    return -(-players // size)


def draw(players: Sequence[int], size: int, rng: random.Random) -> Tables:
    count, drawn = tables_needed(len(players), size), rng.sample(players, len(players))
    tables = []
    for number in range(count):
        seated = drawn[number::count]
        seats = rng.sample([*seated, *[None] * (size - len(seated))], size)
        tables.append(EventTable(number + 1, tuple(seats), rng.randrange(size)))
    return tuple(tables)


def reseat(tables: Tables, entering: Sequence[int], rng: random.Random) -> Tables:
    """After a hand, with those who went out gone already. `entering` have no seat yet."""
    size = len(tables[0].seats)
    players = [player for table in tables for player in table.players] + list(entering)
    needed = tables_needed(len(players), size)
    if needed == 1 < len(tables):
        return draw(players, size, rng)
    kept = list(tables[:needed])  # The highest numbers break first, as in a card room.
    unseated = [*entering, *(player for table in tables[needed:] for player in table.players)]
    for player in rng.sample(unseated, len(unseated)):
        fewest = min(len(table.players) for table in kept)
        places = [
            (index, seat)
            for index, table in enumerate(kept)
            if len(table.players) == fewest
            for seat in table.free_seats
        ]
        index, seat = rng.choice(places)
        kept[index] = kept[index].seating(seat, player)
    return _balanced(kept, rng)


def _balanced(tables: list[EventTable], rng: random.Random) -> Tables:
    while True:
        counts = [len(table.players) for table in tables]
        most, fewest = max(counts), min(counts)
        if most - fewest <= 1:
            return tuple(tables)
        source = rng.choice([index for index, count in enumerate(counts) if count == most])
        full, short = tables[source], tables[target := counts.index(fewest)]
        leaves = next(seat for seat in full.big_blind_order() if full.seats[seat] is not None)
        takes = next(seat for seat in short.big_blind_order() if short.seats[seat] is None)
        tables[target] = short.seating(takes, full.seats[leaves])
        tables[source] = full.seating(leaves, None)


def event_line_up(rules: Rules, stacks: Sequence[int], last: Positions | int) -> Lineup | None:
    """Nobody posts extra, but a newcomer between the button and the small blind waits a hand."""
    count = len(stacks)
    waiting = [
        isinstance(last, Positions)
        and 0 < (seat - last.small) % count < (last.big - last.small) % count
        for seat in range(count)
    ]
    lineup = line_up(rules, stacks, [Presence(owes_big=each) for each in waiting], last)
    return lineup and replace(lineup, presences=(Presence(),) * count)
