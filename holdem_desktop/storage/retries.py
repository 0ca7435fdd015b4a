"""Mistakes as puzzles, and when each comes back. Every failure is a `StorageError`."""

import sqlite3
from datetime import date
from typing import NamedTuple

from holdem_desktop.storage.database import reporting, transaction
from holdem_desktop.storage.reviews import IS_CURRENT, IS_PUZZLE, LAST_PLAYED
from holdem_desktop.text.translation import Message

INTERVALS = (1, 3, 10)
"""Days until it comes back: after a miss, and after each right answer in a row but the last."""

_READ_FAILED = Message("Your mistakes cannot be read")
_SAVE_FAILED = Message("Your answer cannot be saved")
_PUZZLES = f"grades LEFT JOIN retries USING (hand, decision) WHERE {IS_PUZZLE} AND {IS_CURRENT}"
_ONE_PUZZLE = f"{_PUZZLES} AND hand = ? AND decision = ?"
_DUE = "(streak IS NULL OR due <= :today)"


class Puzzle(NamedTuple):
    hand: int
    decision: int


class RetryCounts(NamedTuple):
    due: int
    later: int
    learnt: int


class Retries:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def due(self, today: date, most: int, *, of_last: int | None = None) -> list[Puzzle]:
        """Those that have come back, then the newest. `of_last` counts hands that were played."""
        among = "" if of_last is None else f"AND hand IN ({LAST_PLAYED})"
        order = "ORDER BY streak IS NULL, hand DESC, decision LIMIT :most"
        query = f"SELECT hand, decision FROM {_PUZZLES} AND {_DUE} {among} {order}"
        values = {"today": today.toordinal(), "most": most, "last": of_last}
        with reporting(_READ_FAILED, self._database):
            return [Puzzle(*row) for row in self._database.execute(query, values)]

    def exists(self, puzzle: Puzzle) -> bool:
        """False once its hand is deleted, or a new review finds no mistake there."""
        with reporting(_READ_FAILED, self._database):
            return bool(self._database.execute(f"SELECT 1 FROM {_ONE_PUZZLE}", puzzle).fetchall())

    def counts(self, today: date) -> RetryCounts:
        query = f"SELECT count(*), total({_DUE}), total(due > :today) FROM {_PUZZLES}"
        with reporting(_READ_FAILED, self._database):
            row = self._database.execute(query, {"today": today.toordinal()}).fetchone()
        every, due, later = map(int, row)
        return RetryCounts(due, later, every - due - later)

    def answer(self, puzzle: Puzzle, today: date, *, right: bool) -> int | None:
        """The days until it comes back, or None now that it is learnt."""
        with reporting(_SAVE_FAILED, self._database), transaction(self._database):
            query = "SELECT total(streak) FROM retries WHERE hand = ? AND decision = ?"
            streak = int(self._database.execute(query, puzzle).fetchone()[0]) + 1 if right else 0
            days = INTERVALS[streak] if streak < len(INTERVALS) else None
            due = days and today.toordinal() + days
            self._database.execute(
                f"REPLACE INTO retries SELECT hand, decision, ?, ? FROM {_ONE_PUZZLE}",
                [streak, due, *puzzle],
            )
        return days
