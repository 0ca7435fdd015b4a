"""Zeroes each page of a profile in turn. Give a count of hands, or it is 2,000."""

import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from holdem_desktop.storage.daily_backup import make_daily_backup
from holdem_desktop.storage.database import connect
from tests.support.damaged_profiles import (
    belongings,
    damaged_copy,
    import_random_hands,
    opened,
    page_count,
    play,
    well_used,
)


def sweep(title, profile, backed_up=()):
    with closing(connect(profile)) as database:
        before = belongings(database)
    changed, lost, seconds = Counter(), [], []
    for page in range(page_count(profile)):
        folder = damaged_copy(profile, profile.with_name("damaged"), page)
        start = time.perf_counter()
        after, notice = opened(folder)
        seconds.append(time.perf_counter() - start)
        gone = before.hands.keys() - after.hands.keys()
        assert after.hands.items() <= before.hands.items(), (page, "a hand is wrong, or is back")
        assert not gone.intersection(backed_up), (page, "the backup had it")
        assert not gone or f" {len(gone)} hand" in notice, (page, notice)
        assert after == before or (notice and "Nothing was lost" not in notice), (page, notice)
        lost.append(len(gone))
        changed.update(
            name for name in before._fields if getattr(after, name) != getattr(before, name)
        )
        notes = [
            {h: mark[0] for h, mark in each.notes.items() if mark[0]} for each in (before, after)
        ]
        assert (after[:3], notes[1]) == (before[:3], notes[0]), (page, notice)
    print(
        f"{title}: {len(lost)} pages, {len(before.hands):,} hands. The bankroll, lessons and notes "
        f"always survive. At most {max(lost)} hands are lost. Pages that cost anything: "
        f"{dict(changed)}. Opening takes {sorted(seconds)[len(seconds) // 2]:.2f} s (median).",
        flush=True,
    )


if __name__ == "__main__":
    total = int(sys.argv[1]) if sys.argv[1:] else 2000
    with tempfile.TemporaryDirectory() as name:
        profile = well_used(Path(name, "profile"), total)
        sweep("No backup", profile)
        make_daily_backup(profile)
        hands = opened(profile)[0].hands
        sweep("A fresh backup", profile, hands)
        import_random_hands(profile, total // 20, first=2 * total)
        play(profile, 5, seed=1)
        sweep("A backup from before the latest hands", profile, hands)
