"""The coach in the replayer: each decision of the seat that is viewed, graded in turn."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from holdem_desktop.coach.advice import Advice, advise
from holdem_desktop.coach.decisions import Decision, decisions
from holdem_desktop.game.timeline import Timeline
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.hands.replayer import Replayer


class ReplayReviewModel(QObject):
    changed = Signal()

    def __init__(self, replayer: Replayer, tasks: TaskRunner) -> None:
        super().__init__(replayer)
        self.replayer, self._tasks = replayer, tasks
        self.decisions: list[Decision] = []
        self.verdicts: list[Advice] = []
        """On the first so many decisions."""
        self.error = ""
        self._of: tuple[Timeline, int] | None = None
        replayer.changed.connect(self._refresh)

    @property
    def current(self) -> int | None:
        """The latest decision that the replay has come to."""
        reached = sum(decision.step <= self.replayer.step for decision in self.decisions)
        return reached - 1 if reached else None

    @property
    def verdict(self) -> Advice | None:
        number = self.current
        return self.verdicts[number] if number is not None and number < len(self.verdicts) else None

    def go_to(self, number: int) -> None:
        self.replayer.seek(self.decisions[number].step)

    def go_on(self) -> None:
        """To the next decision, and from the last to the first."""
        if self.decisions:
            self.go_to(0 if self.current is None else (self.current + 1) % len(self.decisions))

    def find(self, actions_before: int) -> None:
        for number, decision in enumerate(self.decisions):
            if len(decision.view.state.history) == actions_before:
                self.go_to(number)

    def _refresh(self) -> None:
        if (of := (self.replayer.timeline, self.replayer.seat)) != self._of:
            self._of, self.decisions, self.verdicts, self.error = of, decisions(*of), [], ""
            self._grade_next()
        self.changed.emit()

    def _grade_next(self) -> None:
        self._tasks.cancel(self._graded)
        for _, view, action in self.decisions[len(self.verdicts) :][:1]:
            self._tasks.submit(
                partial(advise, view, self.replayer.timeline.record.read, action),
                self._graded,
                self._failed,
            )

    def _graded(self, verdict: Advice) -> None:
        self.verdicts.append(verdict)
        self._grade_next()
        self.changed.emit()

    def _failed(self, error: Exception) -> None:
        self.error = str(error)
        self.changed.emit()
