"""Grading the user's hands that have no review yet, as a task."""

import time
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from holdem_desktop.coach.decisions import review
from holdem_desktop.coach.mistakes import GradedDecision
from holdem_desktop.storage.database import connect
from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.library import Library
from holdem_desktop.storage.reviews import Reviews
from holdem_desktop.tasks.worker import report_progress

_BATCH, _BATCH_SECONDS = 50, 1.0


def review_batch(profile: Path, skipped: Collection[int] = ()) -> int:
    """Reviews the newest hands for about a second, and returns how many.

    It reports each hand before it begins on it, so that the caller can skip one that fails.
    """
    with closing(connect(profile)) as database:
        library, reviews = Library(database), Reviews(database)
        hands = [hand for hand in reviews.waiting(_BATCH + len(skipped)) if hand not in skipped]
        reviewed, deadline = {}, time.monotonic() + _BATCH_SECONDS
        for hand in hands:
            report_progress(hand)
            reviewed[hand] = _review(library, hand)
            if time.monotonic() > deadline:
                break
        if reviewed:
            reviews.store(reviewed)
    return len(reviewed)


def _review(library: Library, hand: int) -> list[GradedDecision]:
    try:
        return review(library.record(hand))
    except StorageError:  # Damaged or deleted: there is nothing to grade.
        return []
