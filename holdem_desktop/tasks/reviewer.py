"""Grades the user's hands in the background, the newest first. No Qt.

A thread reads and stores, and a process of its own grades, so no opponent waits behind a review.
"""

import os
import queue
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from holdem_desktop.coach.decisions import review
from holdem_desktop.coach.mistakes import GradedDecision
from holdem_desktop.game.record import HandRecord
from holdem_desktop.players.appraisal import StrategyError
from holdem_desktop.storage.database import connect
from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.library import Library
from holdem_desktop.storage.reviews import Reviews
from holdem_desktop.tasks.worker import Answer, Job, Worker

_NICENESS = 10  # Any nicer, and a busy machine may starve it until it seems to have hung.
_BATCH, _BATCH_SECONDS = 50, 1.0
_EAGERLY = 300  # Hands. A longer backlog is worked off with rests, to spare the fan and battery.
_REST = 3  # Times as long as the work before it.
_LINGER = 120  # Seconds that an idle process is kept for the next hand.
_MOST_FAILURES = 5


def _review_quietly(record: HandRecord) -> list[GradedDecision]:
    if hasattr(os, "nice"):
        os.nice(max(0, _NICENESS - os.nice(0)))
    return review(record)


class Reviewer:
    """`on_stored` and `on_trouble` are called on the reviewer's own thread."""

    def __init__(
        self, profile: Path, on_stored: Callable[[], None], on_trouble: Callable[[str], None]
    ) -> None:
        self._profile, self._on_stored, self._on_trouble = profile, on_stored, on_trouble
        self._woken, self._closing = threading.Event(), False
        self._answers: queue.SimpleQueue[Answer] = queue.SimpleQueue()
        self._worker: Worker | None = None
        self._failed: set[int] = set()
        """Hands that could not be graded. The next start tries them again."""
        self._thread = threading.Thread(target=self._run, name="reviewer", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        """There may be new hands."""
        self._woken.set()

    def close(self) -> None:
        self._closing = True
        self._woken.set()
        self._answers.put(Answer(0, None))
        self._thread.join()

    def _run(self) -> None:
        while not self._closing:
            if not self._woken.wait(_LINGER if self._worker else None):
                self._dismiss()
            elif not self._closing:
                try:
                    # The saver tells of a profile that is not writable. The next hand retries.
                    with suppress(StorageError):
                        self._catch_up()
                except StrategyError as error:
                    self._on_trouble(str(error))
                    break
        self._dismiss()

    def _catch_up(self) -> None:
        self._woken.clear()
        with closing(connect(self._profile)) as database:
            library, reviews, done = Library(database), Reviews(database), 0
            while not self._closing and len(self._failed) < _MOST_FAILURES:
                self._woken.clear()
                waiting = reviews.waiting(_BATCH + len(self._failed))
                if not (hands := [hand for hand in waiting if hand not in self._failed]):
                    return
                began, reviewed = time.monotonic(), {}
                for hand in hands:
                    if (marks := self._review(library, hand)) is not None:
                        reviewed[hand] = marks
                    if self._closing or time.monotonic() - began > _BATCH_SECONDS:
                        break
                reviews.store(reviewed)
                self._on_stored()
                done += len(reviewed)
                if done > _EAGERLY and not self._closing:
                    self._woken.wait(_REST * (time.monotonic() - began))

    def _review(self, library: Library, hand: int) -> list[GradedDecision] | None:
        try:
            record = library.record(hand)
        except StorageError:  # Damaged or deleted: there is nothing to grade.
            return []
        self._worker = self._worker or Worker(self._answers.put)
        self._worker.ask(Job(hand, partial(_review_quietly, record)))
        match self._answers.get().result:
            case StrategyError() as error:
                raise error
            case list() as marks:
                return marks
        self._failed.add(hand)
        if len(self._failed) == _MOST_FAILURES and not self._closing:
            self._on_trouble("Its process keeps stopping.")
        return None

    def _dismiss(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None
