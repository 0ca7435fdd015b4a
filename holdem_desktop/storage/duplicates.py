"""Files an imported hand: as a new one, as a duplicate, or as a fuller copy of a stored one."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto

from holdem_desktop.formats.phh.reader import read_stored_phh
from holdem_desktop.game.record import RecordError
from holdem_desktop.game.replay import replay
from holdem_desktop.storage.hand_index import IndexedHand, index_hand, insert_hand, replace_hand
from holdem_desktop.storage.likeness import Likeness, are_copies, knows_more, likeness_of, merged

_UNREADABLE = Likeness(-1, True, "", "", "", "", False, False)
# Hands without a number can be thousands to a family, so SQL rules out most of those first.
_IN_FAMILY = """SELECT * FROM copies WHERE family = :family AND (
    :numbered OR clock = :clock AND clock != '' OR cards GLOB :cards OR :cards GLOB cards
)"""
_CANDIDATES = f"""{_IN_FAMILY} AND finished = 1 AND story BETWEEN :story AND :story || '~'
    UNION ALL {_IN_FAMILY} AND finished = 0"""

StoredRecords = list[tuple[int, str]]
"""Ids, with their PHH."""


class Filing(Enum):
    NEW = auto()
    DUPLICATE = auto()
    FULLER = auto()


def file_hand(database: sqlite3.Connection, indexed: IndexedHand) -> tuple[int, Filing]:
    """Within a transaction. Every stored hand must have its likeness: see `without_likeness`."""
    rows = database.execute(_CANDIDATES, indexed.likeness._asdict()).fetchall()
    candidates = [(row[0], Likeness(*row[1:])) for row in rows]
    copies = [(hand, each) for hand, each in candidates if are_copies(indexed.likeness, each)]
    for hand, stored in sorted(copies, key=lambda copy: knows_more(indexed.likeness, copy[1])):
        if not (knows_more(indexed.likeness, stored) or _finds_owner(database, hand, indexed)):
            return hand, Filing.DUPLICATE
        with suppress(RecordError):  # Their cards cannot be from one deck, so they are two hands.
            _merge(database, hand, indexed)
            return hand, Filing.FULLER
    hand, new = insert_hand(database, indexed)
    return hand, Filing.NEW if new else Filing.DUPLICATE


def without_likeness(database: sqlite3.Connection, size: int) -> Iterator[StoredRecords]:
    """Hands from an earlier version or a damaged file, so many at a time."""
    query = """SELECT id, phh FROM records
        WHERE id > ? AND id NOT IN (SELECT hand FROM copies) ORDER BY id LIMIT ?"""
    last = 0
    while rows := database.execute(query, [last, size]).fetchall():
        yield rows
        last = rows[-1][0]


def likenesses(stored: StoredRecords) -> dict[int, Likeness]:
    found = {hand: _UNREADABLE for hand, _ in stored}
    for hand, phh in stored:
        with suppress(RecordError):
            if ended := replay(record := read_stored_phh(phh)).hand:
                found[hand] = likeness_of(record, ended)
    return found


def _finds_owner(database: sqlite3.Connection, hand: int, indexed: IndexedHand) -> bool:
    """Whether this copy knows the user's seat or cards, and the stored one does not."""
    if not indexed.row["own"]:
        return False
    own, pocket = database.execute("SELECT own, pocket FROM hands WHERE id = ?", [hand]).fetchone()
    return not own or bool(indexed.row["pocket"] and not pocket)


def _merge(database: sqlite3.Connection, hand: int, indexed: IndexedHand) -> None:
    row = database.execute("SELECT phh FROM records WHERE id = ?", [hand]).fetchone()
    record = read_stored_phh(indexed.phh)
    if row:
        record = merged(read_stored_phh(row[0]), record)
    fuller = index_hand(record, str(indexed.row["source"]))
    read_stored_phh(fuller.phh)  # Reading is what finds a card that is dealt twice.
    replace_hand(database, hand, fuller)
