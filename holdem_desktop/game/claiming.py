"""Makes a record that names no user into the hand of a player whom the user has named."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from holdem_desktop.game.record import HandRecord, RecordError
from holdem_desktop.text.translation import Message, tr


def claimed_by(record: HandRecord, names: Sequence[str], *, kept_it: bool = False) -> HandRecord:
    """For the first of `names` who is in it. Only one who kept the log gets its keeper's cards."""
    seats = (seat for name in names if (seat := _seat_named(record, name)) is not None)
    if record.hero is not None or record.pockets is None or (seat := next(seats, None)) is None:
        return record
    if not (kept_it and record.keeper_pocket):
        return replace(record, hero=seat)
    if not _could_be_keeper(record, seat):
        text = Message('{name} did not keep this log: the cards under "Your hand" are not theirs')
        raise RecordError(tr(text, name=record.names[seat]))
    pockets = (*record.pockets[:seat], record.keeper_pocket, *record.pockets[seat + 1 :])
    return replace(record, hero=seat, pockets=pockets, keeper_pocket=())


def kept_log(name: str, records: Iterable[HandRecord]) -> bool:
    """The first hand in which this player or the keeper shows cards decides. Without one, yes."""
    took_part = False
    for record in records:
        if record.keeper_pocket and (seat := _seat_named(record, name)) is not None:
            if not _could_be_keeper(record, seat):
                return False
            if record.pockets and record.pockets[seat]:
                return True
            took_part = True
    return took_part


def possible_keepers(record: HandRecord) -> dict[str, int]:
    """While the keeper's cards are nobody's: each player, with 1 if they could be theirs."""
    players = enumerate(record.names if record.keeper_pocket else ())
    return {name: int(_could_be_keeper(record, seat)) for seat, name in players}


def _could_be_keeper(record: HandRecord, seat: int) -> bool:
    kept = set(record.keeper_pocket)
    return all(
        kept.issuperset(cards) if number == seat else kept.isdisjoint(cards)
        for number, cards in enumerate(record.pockets or ())
    )


def _seat_named(record: HandRecord, name: str) -> int | None:
    """PokerNow writes "name @ id", and a record keeps the id only to tell two players apart."""
    if name in record.names:
        return record.names.index(name)
    spellings = {name.strip().casefold(), name.rpartition(" @ ")[0].casefold()} - {""}
    return next((n for n, each in enumerate(record.names) if each.casefold() in spellings), None)
