"""Reading the saved games of version 6 and earlier."""

from dataclasses import replace
from itertools import groupby

from holdem_desktop.game.event.seating import EventTable
from holdem_desktop.game.snapshot import Snapshot
from holdem_desktop.game.tournament import Tournament, TournamentState

_RENAMED_KEYS = {
    "terms": "config",
    "company": "table_setup",
    "chairs": "seat_choices",
    "habits": "player_stats",
}


def with_current_keys(stored: dict[str, object]) -> dict[str, object]:
    return {_RENAMED_KEYS.get(key, key): value for key, value in stored.items()}


def state_of_one_table(opened: Tournament, table: Snapshot, hands: int) -> TournamentState:
    """Such a tournament had no field: its places were kept in its seats."""
    places = [seat.place or 1 for seat in table.seats]
    placed = sorted((n for n, place in enumerate(places) if place > 1), key=lambda n: -places[n])
    here = EventTable(1, tuple(range(len(places))), table.last).without(placed)
    field = replace(
        opened.field,
        entrants=tuple(
            entrant._replace(opponent=seat.opponent)
            for entrant, seat in zip(opened.field.entrants, table.seats, strict=True)
        ),
        tables=(here,),
        stacks=tuple(seat.stack for seat in table.seats),
        out=tuple(tuple(equals) for _, equals in groupby(placed, places.__getitem__)),
        hands=hands,
    )
    return TournamentState(opened.state.id, field, here, hands_played=hands)
