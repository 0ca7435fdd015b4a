"""What the lesson page works through: a chapter, or a drill that never ends."""

import random
from abc import ABC, abstractmethod

from holdem_desktop.lessons.drills import Drill
from holdem_desktop.lessons.lesson import Chapter, Exercise
from holdem_desktop.lessons.question import Verdict
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.learn.exercise_model import Exits
from holdem_desktop.ui.learn.progress_model import ProgressModel
from holdem_desktop.ui.table.prompt import Offer, Request


class LessonSession(ABC):
    exercise: Exercise

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def exits(self) -> Exits: ...

    @abstractmethod
    def following(self) -> "LessonSession | None":
        """None after a chapter's last exercise."""

    def judged(self, verdict: Verdict, *, hinted: bool) -> None:  # noqa: B027 (optional)
        pass

    def solved(self, misses: int) -> None:  # noqa: B027 (optional)
        pass


class ChapterSession(LessonSession):
    def __init__(
        self, progress: ProgressModel, chapter: Chapter, number: int | None = None
    ) -> None:
        """By default, from the examples for the first exercise that is not solved."""
        self.progress, self.chapter = progress, chapter
        done = progress.done_in(chapter)
        self.number = (0 if all(done) else done.index(False)) if number is None else number
        self.exercise = chapter.exercises[self.number]

    @property
    def title(self) -> str:
        return self.chapter.title

    @property
    def exits(self) -> Exits:
        coming = self.chapter.exercises[self.number + 1 :]
        words = tr("Continue") if coming else tr("Finish")
        if coming and coming[0].steps[0].asks and not self.exercise.steps[-1].asks:
            words = tr("Now you try")
        return Exits(Offer(words, Command.CONFIRM, Request.CONTINUE), back=self.number > 0)

    def following(self) -> LessonSession | None:
        if self.number + 1 < len(self.chapter.exercises):
            return ChapterSession(self.progress, self.chapter, self.number + 1)
        return None

    def judged(self, verdict: Verdict, *, hinted: bool) -> None:
        if not verdict.right:
            self.progress.slip(self.chapter, self.exercise)

    def solved(self, misses: int) -> None:
        self.progress.solve(self.chapter, self.exercise, misses)


class DrillSession(LessonSession):
    def __init__(
        self,
        progress: ProgressModel,
        drill: Drill,
        rng: random.Random,
        score: tuple[int, int] = (0, 0),
    ) -> None:
        self._progress, self._drill, self._rng = progress, drill, rng
        self._right, self._asked = score
        self._scored = False
        weakness = {
            topic: t.weakness for topic, t in progress.stored.drill_scores(drill.ask).items()
        }
        self._topic = drill.choose_topic(weakness, rng)
        self.exercise = drill.deal(self._topic, rng)

    @property
    def title(self) -> str:
        score = tr(
            "{right} of {asked} right at the first try", right=self._right, asked=self._asked
        )
        return dotted(tr("Drill"), score if self._asked else "")

    @property
    def exits(self) -> Exits:
        return Exits(Offer(tr("Next deal"), Command.CONFIRM, Request.CONTINUE))

    def following(self) -> LessonSession:
        return DrillSession(self._progress, self._drill, self._rng, (self._right, self._asked))

    def judged(self, verdict: Verdict, *, hinted: bool) -> None:
        if not self._scored:
            self._scored, missed = True, hinted or not verdict.right
            self._right, self._asked = self._right + (not missed), self._asked + 1
            self._progress.answer_drill(self._drill, self._topic, missed=missed)
