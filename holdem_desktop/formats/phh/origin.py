"""The PHH fields that say where a hand comes from. An odd value here never costs the hand."""

import re
from contextlib import suppress
from datetime import date, datetime, time
from typing import TypeGuard

from holdem_desktop.formats.phh.values import Fields, cards_of
from holdem_desktop.game.fair_deal import DeckProof
from holdem_desktop.game.record import Origin


def read_origin(fields: Fields, count: int) -> Origin:
    size, seats = fields.get("seat_count"), fields.get("seats")
    numbers = tuple(n for n in seats if _is_seat(n)) if isinstance(seats, list) else ()
    clock = _clock(fields.get("time"))
    when = _when(fields, clock)
    return Origin(
        room=str(fields.get("venue", "")),
        number=str(fields.get("hand", "")),
        when=when,
        zone=str(fields.get("time_zone_abbreviation", "")),
        event=str(fields.get("event", "")),
        table=str(fields.get("table", "")),
        table_size=size if _is_seat(size) else None,
        seat_numbers=numbers if len(numbers) == count else (),
        time_zone=str(fields.get("time_zone", "")),
        clock=None if when else clock,
    )


def origin_fields(origin: Origin) -> dict[str, object]:
    number, when = origin.number, origin.when
    plain = number.isdecimal() and len(number) < 19 and str(int(number)) == number
    fields = {
        "venue": origin.room,
        "event": origin.event,
        "table": origin.table,
        "hand": int(number) if plain else number,
        "year": when and when.year,
        "month": when and when.month,
        "day": when and when.day,
        "time": when.time() if when and when.time() != time() else origin.clock,
        "time_zone": origin.time_zone,
        "time_zone_abbreviation": origin.zone,
        "seats": list(origin.seat_numbers),
        "seat_count": origin.table_size,
    }
    return {key: value for key, value in fields.items() if value not in (None, "", [])}


def read_proof(fields: Fields) -> DeckProof | None:
    if "_deck" not in fields:
        return None
    fingerprint, salt = str(fields.get("_fingerprint", "")), str(fields.get("_salt", ""))
    return DeckProof(fingerprint, salt, cards_of(fields, "_deck"))


def _is_seat(number: object) -> TypeGuard[int]:
    return type(number) is int and 0 <= number < 100


def _clock(written: object) -> time | None:
    """TOML has a type for it, but JSON and some writers put it in quotes."""
    if isinstance(written, str):
        with suppress(ValueError):
            return time.fromisoformat(re.sub(r"^(?=\d:)", "0", written.strip())).replace(
                tzinfo=None
            )
    if isinstance(written, datetime):
        return written.time()
    return written if isinstance(written, time) else None


def _when(fields: Fields, clock: time | None) -> datetime | None:
    match fields.get("year"), fields.get("month"), fields.get("day"):
        case int(year), int(month), int(day):
            with suppress(ValueError, OverflowError):
                return datetime.combine(date(year, month, day), clock or time())
    return None
