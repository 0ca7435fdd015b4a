"""What the learner has done: the exercises that are solved, and how each drill is going."""

import sqlite3
from typing import NamedTuple

from holdem_desktop.storage.files import StorageError

_MEMORY = 0.6
"""What is left of a topic's weakness after one more answer."""


class DrillScore(NamedTuple):
    answered: int = 0
    missed: int = 0
    weakness: float = 0
    """From 0 to 1: how often it was missed, recent answers counting most."""


class LessonProgress:
    """If saving fails, the progress still counts, and is saved with the next."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.solved: set[tuple[str, str]] = set(database.execute("SELECT * FROM exercises"))
        """Chapter and exercise."""
        self._tallies = {
            (drill, topic): DrillScore(*figures)
            for drill, topic, *figures in database.execute("SELECT * FROM drills")
        }

    def tallies(self, drill: str) -> dict[str, DrillScore]:
        return {topic: tally for (of, topic), tally in self._tallies.items() if of == drill}

    def solve(self, chapter: str, exercise: str) -> None:
        self.solved.add((chapter, exercise))
        self._save()

    def answer(self, drill: str, topic: str, *, missed: bool) -> None:
        was = self._tallies.get((drill, topic), DrillScore())
        weakness = _MEMORY * was.weakness + (1 - _MEMORY) * missed
        self._tallies[drill, topic] = DrillScore(was.answered + 1, was.missed + missed, weakness)
        self._save()

    def _save(self) -> None:
        tallies = [(*key, *tally) for key, tally in self._tallies.items()]
        try:
            with self._database as database:
                database.execute("BEGIN IMMEDIATE")
                database.executemany("INSERT OR IGNORE INTO exercises VALUES (?, ?)", self.solved)
                database.executemany("REPLACE INTO drills VALUES (?, ?, ?, ?, ?)", tallies)
        except sqlite3.Error as error:
            raise StorageError(f"Your progress cannot be saved: {error}.") from error
