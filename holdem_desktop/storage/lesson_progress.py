"""What the learner has done: the exercises that are solved, and how each drill is going."""

import sqlite3
from typing import NamedTuple

from holdem_desktop.storage.database import reporting, transaction
from holdem_desktop.text.translation import tr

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
        self._scores = {
            (drill, topic): DrillScore(*figures)
            for drill, topic, *figures in database.execute("SELECT * FROM drills")
        }

    def drill_scores(self, drill: str) -> dict[str, DrillScore]:
        return {topic: score for (of, topic), score in self._scores.items() if of == drill}

    def solve(self, chapter: str, exercise: str) -> None:
        self.solved.add((chapter, exercise))
        self._save()

    def answer(self, drill: str, topic: str, *, missed: bool) -> None:
        was = self._scores.get((drill, topic), DrillScore())
        weakness = _MEMORY * was.weakness + (1 - _MEMORY) * missed
        self._scores[drill, topic] = DrillScore(was.answered + 1, was.missed + missed, weakness)
        self._save()

    def _save(self) -> None:
        rows = [(*key, *score) for key, score in self._scores.items()]
        database = self._database
        with reporting(tr("Your progress cannot be saved")), transaction(database):
            database.executemany("INSERT OR IGNORE INTO exercises VALUES (?, ?)", self.solved)
            database.executemany("REPLACE INTO drills VALUES (?, ?, ?, ?, ?)", rows)
