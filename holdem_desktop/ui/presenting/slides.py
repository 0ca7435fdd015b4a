"""A lesson or a hand, as slides for a remote with two buttons. Nothing is recorded."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.view import Frame
from holdem_desktop.lessons.answers import answer_text
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.hands.replayer import Replayer
from holdem_desktop.ui.learn.exercise_model import ExerciseModel, Exits
from holdem_desktop.ui.learn.step_state import StepPhase
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.prompt import Offer
from holdem_desktop.ui.teaching import PresentHand, PresentLesson


class Slides(QObject):
    changed = Signal()
    ended = Signal()
    """The teacher has gone on from the last."""

    @property
    def pockets(self) -> Sequence[Cards]:
        """By seat, the cards that can be turned up."""
        raise NotImplementedError

    @property
    def caption(self) -> str:
        raise NotImplementedError

    @property
    def place(self) -> str:
        raise NotImplementedError

    def forward(self) -> None:
        raise NotImplementedError

    def back(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError


class LessonSlides(Slides):
    def __init__(self, model: GameModel, what: PresentLesson) -> None:
        super().__init__(model)
        self._model, self._chapter, self._number = model, what.chapter, what.exercise
        self.exercise = self._open(what.step or None)

    @property
    def pockets(self) -> Sequence[Cards]:
        return self.exercise.exercise.dealt

    @property
    def caption(self) -> str:
        exercise = self.exercise
        if exercise.phase is StepPhase.ANSWERED:
            return tr("Answer: {answer}", answer=answer_text(exercise.exercise, exercise.step))
        return dotted(*exercise.question.options) if exercise.phase is StepPhase.ASKING else ""

    @property
    def place(self) -> str:
        counts = [len(each.steps) for each in self._chapter.exercises]
        step = sum(counts[: self._number]) + self.exercise.number + 1
        return tr("{done} of {total}", done=step, total=sum(counts))

    def forward(self) -> None:
        exercise = self.exercise
        if exercise.phase is StepPhase.DEALING:
            self._model.skip()
        elif exercise.phase is StepPhase.ASKING:
            exercise.reveal()
        elif self._model.finish_explaining():
            return
        elif exercise.number + 1 < len(exercise.exercise.steps):
            exercise.go_on()
        elif self._number + 1 < len(self._chapter.exercises):
            self._turn_to(self._number + 1, None)
        else:
            self.ended.emit()

    def back(self) -> None:
        exercise = self.exercise
        if exercise.phase is StepPhase.ANSWERED:
            exercise.start(exercise.number)
        elif exercise.number:
            exercise.start(exercise.number - 1)
        elif self._number:
            steps = self._chapter.exercises[self._number - 1].steps
            self._turn_to(self._number - 1, len(steps) - 1)

    def close(self) -> None:
        self.exercise.close()
        self.deleteLater()

    def _turn_to(self, number: int, step: int | None) -> None:
        self.exercise.close()
        self._model.turn_up({})
        self._number = number
        self.exercise = self._open(step)
        self.changed.emit()

    def _open(self, step: int | None) -> ExerciseModel:
        exercise = ExerciseModel(
            self._model, self._chapter.exercises[self._number], Exits(Offer(""))
        )
        exercise.start(step)
        exercise.changed.connect(self.changed)
        return exercise


class HandSlides(Slides):
    def __init__(self, model: GameModel, what: PresentHand, tasks: TaskRunner) -> None:
        super().__init__(model)
        self._model, self._caption = model, ""
        model.in_big_blinds, model.extra_dwell = None, 0
        self._connection = model.published.connect(self._follow)
        self.replayer = replayer = Replayer(model, tasks)
        replayer.setParent(self)
        replayer.open(what.record, what.seat)
        if what.step is not None:
            replayer.seek(next((stop for stop in replayer.stops if stop >= what.step), 0))
        replayer.changed.connect(self.changed)

    @property
    def pockets(self) -> Sequence[Cards]:
        return self.replayer.timeline.record.pockets or ()

    @property
    def caption(self) -> str:
        return self._caption

    @property
    def place(self) -> str:
        stops = self.replayer.stops
        return tr("{done} of {total}", done=stops.index(self.replayer.step) + 1, total=len(stops))

    def forward(self) -> None:
        if self.replayer.at_the_end:
            self.ended.emit()
        else:
            self.replayer.forward()

    def back(self) -> None:
        self.replayer.back()

    def close(self) -> None:
        QObject.disconnect(self._connection)
        self.replayer.close()
        self.deleteLater()

    def _follow(self, frame: Frame) -> None:
        if line := self._model.table_text.line(frame):
            self._caption = line.text
