"""The coach's grades for the user's own decisions. Every failure is a `StorageError`."""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

from holdem_desktop.engine.rules import Street
from holdem_desktop.learn.mistakes import GRADER, Grade, Mark, Mistake
from holdem_desktop.storage.database import reporting, transaction

_UNREAD, _UNSAVED = "The coach's grades cannot be read", "The coach's grades cannot be saved"


class Reviews:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def store(self, reviewed: Mapping[int, Sequence[Mark]]) -> None:
        """By hand, in one transaction. A hand that was deleted meanwhile is passed over."""
        with reporting(_UNSAVED, self._database), transaction(self._database):
            for hand, marks in reviewed.items():
                added = self._database.execute(
                    "REPLACE INTO reviews SELECT id, ?, ?, ? FROM hands WHERE id = ? AND own",
                    [GRADER, len(marks), sum(mark.loss for mark in marks), hand],
                )
                if added.rowcount:
                    self._database.execute("DELETE FROM grades WHERE hand = ?", [hand])
                    self._database.executemany(
                        "INSERT INTO grades VALUES (?, ?, ?, ?, ?, ?)",
                        [(hand, *mark[:4], mark.mistake and mark.mistake.value) for mark in marks],
                    )

    def marks(self, hand: int) -> list[Mark] | None:
        """None until this version of the grader has reviewed the hand."""
        if not self._read("SELECT 1 FROM reviews WHERE hand = ? AND grader = ?", [hand, GRADER]):
            return None
        query = "SELECT decision, street, grade, loss, mistake FROM grades WHERE hand = ?"
        return [mark_of(*row) for row in self._read(f"{query} ORDER BY decision", [hand])]

    def waiting(self, most: int) -> list[int]:
        """The user's hands that this version has yet to review, newest first."""
        done = "SELECT 1 FROM reviews WHERE hand = id AND grader = ?"
        query = f"SELECT id FROM hands WHERE own AND NOT EXISTS ({done})"
        rows = self._read(f"{query} ORDER BY moment DESC, id DESC LIMIT ?", [GRADER, most])
        return [row[0] for row in rows]

    def _read(self, query: str, values: Sequence[object]) -> list[Any]:
        with reporting(_UNREAD, self._database):
            return self._database.execute(query, values).fetchall()


def mark_of(decision: int, street: int, grade: int, loss: float, mistake: str | None) -> Mark:
    return Mark(decision, Street(street), Grade(grade), loss, Mistake(mistake) if mistake else None)
