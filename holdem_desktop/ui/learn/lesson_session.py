"""What the lesson page works through: a chapter, or a drill that never ends."""

import random
from abc import ABC, abstractmethod

from holdem_desktop.lessons.course import course
from holdem_desktop.lessons.drills import Drill
from holdem_desktop.lessons.lesson import Chapter, Exercise
from holdem_desktop.lessons.question import Verdict
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.learn.progress_model import ProgressModel
from holdem_desktop.ui.table.prompt import Offer, Offers, Request


class LessonSession(ABC):
    exercise: Exercise

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def offers(self) -> Offers:
        """The ways on from a solved exercise."""

    @abstractmethod
    def following(self) -> "LessonSession | None": ...

    def judged(self, verdict: Verdict, *, hinted: bool) -> None:  # noqa: B027 (optional)
        pass

    def solved(self) -> None:  # noqa: B027 (optional)
        pass


class ChapterSession(LessonSession):
    def __init__(
        self, progress: ProgressModel, chapter: Chapter, number: int | None = None
    ) -> None:
        """By default, from the first exercise that is not solved."""
        done = progress.solved_in(chapter)
        self.progress, self.chapter = progress, chapter
        self.number = (0 if all(done) else done.index(False)) if number is None else number
        self.exercise = chapter.exercises[self.number]

    @property
    def title(self) -> str:
        count = len(self.chapter.exercises)
        place = tr("{number} of {total}", number=self.number + 1, total=count)
        return dotted(self.chapter.title, place if count > 1 else "")

    @property
    def offers(self) -> Offers:
        if self.number + 1 < len(self.chapter.exercises):
            return None, None, Offer(tr("Continue"), Command.CONFIRM, Request.CONTINUE)
        onward = tr("Next chapter") if self._next_chapter else tr("Finish")
        return (
            None,
            Offer(tr("Play a game"), Command.PLAY_A_GAME, Request.PLAY),
            Offer(onward, Command.CONFIRM, Request.CONTINUE),
        )

    def following(self) -> LessonSession | None:
        if self.number + 1 < len(self.chapter.exercises):
            return ChapterSession(self.progress, self.chapter, self.number + 1)
        return ChapterSession(self.progress, self._next_chapter) if self._next_chapter else None

    def solved(self) -> None:
        self.progress.solve(self.chapter, self.exercise)

    @property
    def _next_chapter(self) -> Chapter | None:
        later = zip(course(), course()[1:], strict=False)
        return next((after for chapter, after in later if chapter is self.chapter), None)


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
    def offers(self) -> Offers:
        return None, None, Offer(tr("Next deal"), Command.CONFIRM, Request.CONTINUE)

    def following(self) -> LessonSession:
        return DrillSession(self._progress, self._drill, self._rng, (self._right, self._asked))

    def judged(self, verdict: Verdict, *, hinted: bool) -> None:
        if not self._scored:
            self._scored, missed = True, hinted or not verdict.right
            self._right, self._asked = self._right + (not missed), self._asked + 1
            self._progress.answer_drill(self._drill, self._topic, missed=missed)
