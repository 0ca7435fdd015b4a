"""Keeps the next questions of a round solved, so that the user does not wait for them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from holdem_desktop.practice.errors import NoQuestion
from holdem_desktop.practice.questions import TrainerQuestion
from holdem_desktop.practice.rounds import DECISIONS, OwnSpot, Source, TopicSpot
from holdem_desktop.practice.tasks import deal
from holdem_desktop.tasks.priorities import TRAINER
from holdem_desktop.ui.common.task_runner import TaskRunner

_AHEAD = 4
_HANDS_A_SPOT = 6
"""A search takes seconds, and another hand in its spot almost no time. Those hands are asked only
of a user who is quicker than the search."""


class QuestionQueue(QObject):
    arrived = Signal()
    failed = Signal(str)

    def __init__(
        self,
        tasks: TaskRunner,
        weaknesses: Callable[[Source], Mapping[str, float]],
        rng: Random,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._tasks, self._weaknesses, self._rng = tasks, weaknesses, rng
        self._coming: list[Source] = []
        self._ready: list[tuple[int, Source, TrainerQuestion]] = []
        """Each with the number of hands that were dealt before it in its spot."""
        self._dealing: Source | None = None
        self._dealt = 0

    def begin(self, sources: Sequence[Source]) -> None:
        self._tasks.cancel(self._finished)
        self._coming, self._ready, self._dealing = list(sources), [], None
        self._fill()

    def take(self) -> tuple[Source, TrainerQuestion] | None:
        """The next that is ready, in a new spot if there is one. None if the user must wait."""
        places = {source: place for place, source in reversed([*enumerate(self._coming)])}
        ready = [each for each in self._ready if each[1] in places]
        if not ready:
            return None
        first = min(ready, key=lambda each: (each[0], places[each[1]]))
        self._ready = [each for each in self._ready if each is not first]
        self._coming.remove(first[1])
        self._fill()
        return first[1:]

    def _fill(self) -> None:
        if self._dealing is not None:
            return
        new = Counter(source for before, source, _ in self._ready if not before)
        for source in self._coming[:_AHEAD]:
            new[source] -= 1
            if new[source] < 0:
                self._deal(source)
                return

    def _deal(self, source: Source) -> None:
        self._dealing, self._dealt = source, 0
        hands = DECISIONS if isinstance(source, OwnSpot) else _HANDS_A_SPOT
        task = partial(deal, source, self._weaknesses(source), hands, self._rng.getrandbits(63))
        self._tasks.submit(
            task, self._finished, self._failed, priority=TRAINER, on_progress=self._add
        )

    def _add(self, question: TrainerQuestion) -> None:
        if (source := self._dealing) is not None:
            self._ready.append((self._dealt, source, question))
            self._dealt += not isinstance(source, OwnSpot)  # There, the same spot is the point.
            self.arrived.emit()

    def _finished(self, _: None) -> None:
        self._dealing = None
        self._fill()

    def _failed(self, error: Exception) -> None:
        source, self._dealing = self._dealing, None
        others = [each for each in self._coming if each != source and isinstance(each, TopicSpot)]
        if isinstance(error, NoQuestion) and others:  # The day's other topics take its turns.
            self._coming = [self._rng.choice(others) if s == source else s for s in self._coming]
            self._fill()
        else:
            self.failed.emit(str(error))
