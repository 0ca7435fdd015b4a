"""A round of the trainer: it sets each question on the table, and keeps each answer."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from random import Random

from PySide6.QtCore import QObject, Signal

from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.coach.topics import Topic
from holdem_desktop.engine.actions import Action
from holdem_desktop.practice.answers import TrainerAnswer
from holdem_desktop.practice.draft_records import roster_of
from holdem_desktop.practice.draft_run import run_draft
from holdem_desktop.practice.questions import TrainerQuestion
from holdem_desktop.practice.ratings import rating, weaknesses_of
from holdem_desktop.practice.rounds import Retry, Source, TopicSpot, table_of
from holdem_desktop.storage.retries import Puzzle
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.practice.question_queue import QuestionQueue
from holdem_desktop.ui.table.game_model import GameModel


class TrainerSession(QObject):
    changed = Signal()
    finished = Signal()

    def __init__(
        self, model: GameModel, library: HandLibrary, tasks: TaskRunner, rng: Random
    ) -> None:
        super().__init__(model)
        self._model, self._library = model, library
        self._queue = QuestionQueue(tasks, self._weaknesses, rng, self)
        self.length, self.error = 0, ""
        self.source: Source | None = None
        self.question: TrainerQuestion | None = None
        """None while the next is awaited."""
        self.answer: Action | None = None
        self.grades: list[Grade] = []
        self.ratings_before: dict[Topic, int | None] = {}
        self._queue.arrived.connect(self._set_next)
        self._queue.failed.connect(self._failed)

    def begin(self, sources: Sequence[Source]) -> None:
        self.length, self.grades, self.error = len(sources), [], ""
        topics = dict.fromkeys(each.topic for each in sources if isinstance(each, TopicSpot))
        self.ratings_before = {topic: self.rating_of(topic) for topic in topics}
        self.source = self.question = self.answer = None
        self._queue.begin(sources)
        self._model.open(roster_of(table_of(sources[0])))
        self.changed.emit()

    @property
    def unfinished(self) -> bool:
        return 0 < len(self.grades) < self.length and not self.error

    def rating_of(self, topic: Topic) -> int | None:
        return rating(self._latest(topic))

    def give(self, action: Action) -> None:
        if (question := self.question) is None or self.answer:
            return
        self.answer, grade = action, question.grade(action)
        self.grades.append(grade)
        with self._library.report_errors():
            if isinstance(self.source, TopicSpot):
                answer = TrainerAnswer(datetime.now(), question.topic, question.kinds, grade)
                self._library.trainer_answers.add(answer)
            elif isinstance(self.source, Retry):
                puzzle = Puzzle(self.source.hand, self.source.point)
                self._library.retries.answer(puzzle, date.today(), right=not grade.blamed)
        self.changed.emit()

    def go_on(self) -> None:
        if self.answer and len(self.grades) == self.length:
            self.finished.emit()
        elif self.answer:
            self.question = self.answer = None
            if not self._set_next():
                self.changed.emit()

    def _set_next(self) -> bool:
        if self.question or not (taken := self._queue.take()):
            return False
        self.source, self.question = taken
        draft, point = self.question.draft, self.question.point
        self._model.open(roster_of(draft))
        self._model.jump(run_draft(draft).frames(self.question.advice.view.seat, 0, point))
        self.changed.emit()
        return True

    def _failed(self, error: str) -> None:
        self.error = error
        self.changed.emit()

    def _latest(self, topic: Topic) -> list[TrainerAnswer]:
        with self._library.report_errors():
            return self._library.trainer_answers.latest(topic)
        return []

    def _weaknesses(self, source: Source) -> Mapping[str, float]:
        return weaknesses_of(self._latest(source.topic)) if isinstance(source, TopicSpot) else {}
