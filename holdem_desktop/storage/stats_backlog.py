"""Catching up on the tallies that are due: all-ins, and hands filed before tallies were kept."""

import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from holdem_desktop.formats.phh.reader import read_phh
from holdem_desktop.game.record import RecordError
from holdem_desktop.game.replay import replay
from holdem_desktop.stats.hand_stats import HandStats, adjusted_hand_stats
from holdem_desktop.storage.database import connect, reporting, transaction
from holdem_desktop.storage.hand_stats import store_hand_stats

_BATCH, _BATCH_SECONDS = 500, 0.3
_DUE = """SELECT hand, phh FROM tallies LEFT JOIN records ON id = hand
    WHERE due ORDER BY hand DESC LIMIT ?"""


def catch_up(profile: Path) -> Iterator[None]:
    """Newest first. It yields after each short transaction, and may be left off there."""
    with closing(connect(profile)) as database, reporting("Your hands cannot be counted", database):
        while due := database.execute(_DUE, [_BATCH]).fetchall():
            tallies, deadline = {}, time.monotonic() + _BATCH_SECONDS
            for hand, phh in due:
                tallies[hand] = _tally(phh or "")
                if time.monotonic() > deadline:
                    break
            with transaction(database):
                for hand, tally in tallies.items():
                    store_hand_stats(database, hand, tally)
            yield


def _tally(phh: str) -> HandStats | None:
    """A damaged record counts for nothing."""
    try:
        record = next(read_phh(phh)).record
        return (
            None if isinstance(record, RecordError) else adjusted_hand_stats(record, replay(record))
        )
    except RecordError:
        return None
