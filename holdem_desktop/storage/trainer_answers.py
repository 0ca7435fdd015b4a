"""Every answer given in the trainer. Every failure is a `StorageError`."""

import sqlite3
from datetime import datetime

from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.coach.topics import Topic
from holdem_desktop.practice.answers import TrainerAnswer
from holdem_desktop.storage.database import reporting, transaction
from holdem_desktop.storage.timestamps import time_of, timestamp_of
from holdem_desktop.text.translation import Message

_READ_FAILED = Message("Your answers in the trainer cannot be read")
_SAVE_FAILED = Message("Your answer cannot be saved")


class TrainerAnswers:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def add(self, answer: TrainerAnswer) -> None:
        row = (timestamp_of(answer.when), answer.topic.value, " ".join(answer.kinds), answer.grade)
        with reporting(_SAVE_FAILED, self._database), transaction(self._database):
            self._database.execute("INSERT INTO trainer_answers VALUES (NULL, ?, ?, ?, ?)", row)

    def latest(self, topic: Topic, most: int = 100) -> list[TrainerAnswer]:
        """The oldest first."""
        query = """SELECT moment, kinds, grade FROM trainer_answers
            WHERE topic = ? ORDER BY id DESC LIMIT ?"""
        with reporting(_READ_FAILED, self._database):
            rows = self._database.execute(query, [topic.value, most]).fetchall()
        return [
            TrainerAnswer(time_of(moment), topic, tuple(kinds.split()), Grade(grade))
            for moment, kinds, grade in reversed(rows)
        ]

    def trained_since(self, topic: Topic, answers: int = 10) -> datetime | None:
        """When the topic had first been given so many answers. None if it has had fewer."""
        query = "SELECT moment FROM trainer_answers WHERE topic = ? ORDER BY id LIMIT 1 OFFSET ?"
        with reporting(_READ_FAILED, self._database):
            row = self._database.execute(query, [topic.value, answers - 1]).fetchone()
        return time_of(row[0]) if row else None
