"""Grading the user's hands that this version of the grader has not seen, as a task."""

import time
from collections.abc import Callable, Collection, Iterable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from holdem_desktop.coach.mistakes import GradedDecision
from holdem_desktop.game.record import RecordError
from holdem_desktop.game.replay import replay
from holdem_desktop.storage.database import connect
from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.hand_index import pot_in_blinds
from holdem_desktop.storage.library import Library
from holdem_desktop.storage.review_queue import ReviewQueue
from holdem_desktop.storage.reviews import Reviews
from holdem_desktop.tasks.worker import report_progress

Found = TypeVar("Found")
_BATCH, _POTS, _BATCH_SECONDS = 50, 2000, 1.0


def review_batch(
    profile: Path, skipped: Collection[int] = (), only: Iterable[int] | None = None
) -> int:
    """Works on the next hands, or `only` these, and returns on how many.

    It begins no hand after the first second, so it takes that and one hand at most. It reports
    each hand before it begins on it, so that the caller can skip one that fails.
    """
    with closing(connect(profile)) as database:
        library, queue = Library(database), ReviewQueue(database)
        waiting = queue.waiting(_BATCH + len(skipped)) if only is None else only
        hands = (hand for hand in waiting if hand not in skipped)
        if reviewed := _for_a_second(_review, library, hands):
            Reviews(database).store(reviewed)
            return len(reviewed)
        if only is None and (pots := _for_a_second(_pot, library, queue.unmeasured(_POTS))):
            queue.store_pots(pots)
            return len(pots)
    return 0


def _for_a_second(
    work: Callable[[Library, int], Found], library: Library, hands: Iterable[int]
) -> dict[int, Found]:
    found, deadline = {}, time.monotonic() + _BATCH_SECONDS
    for hand in hands:
        found[hand] = work(library, hand)
        if time.monotonic() > deadline:
            break
    return found


def _review(library: Library, hand: int) -> list[GradedDecision]:
    from holdem_desktop.coach.review import review  # It loads NumPy, and the window imports this.

    report_progress(hand)
    try:
        return review(library.record(hand))
    except StorageError:  # Damaged or deleted: there is nothing to grade.
        return []


def _pot(library: Library, hand: int) -> float:
    try:
        played = replay(library.record(hand)).hand
    except (StorageError, RecordError):
        return 0
    return pot_in_blinds(played.state) if played else 0
