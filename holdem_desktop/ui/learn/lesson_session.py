"""What the lesson page works through: a chapter, or a drill that never ends."""

import random
from abc import ABC, abstractmethod

from holdem_desktop.lessons.course import course
from holdem_desktop.lessons.drills import Drill
from holdem_desktop.lessons.lesson import Chapter, Exercise
from holdem_desktop.lessons.question import Verdict
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.table.prompt import Offer, Offers, Request


def solved_in(chapter: Chapter, profile: Profile) -> list[bool]:
    return [(chapter.id, exercise.id) in profile.progress.solved for exercise in chapter.exercises]


def next_chapter(profile: Profile) -> Chapter | None:
    """The first that has an exercise left."""
    return next((chapter for chapter in course() if not all(solved_in(chapter, profile))), None)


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
    def __init__(self, profile: Profile, chapter: Chapter, number: int | None = None) -> None:
        """By default, from the first exercise that is not solved."""
        done = solved_in(chapter, profile)
        self.profile, self.chapter = profile, chapter
        self.number = (0 if all(done) else done.index(False)) if number is None else number
        self.exercise = chapter.exercises[self.number]

    @property
    def title(self) -> str:
        count = len(self.chapter.exercises)
        return self.chapter.title + f"  ·  {self.number + 1} of {count}" * (count > 1)

    @property
    def offers(self) -> Offers:
        if self.number + 1 < len(self.chapter.exercises):
            return None, None, Offer("Continue", "Enter", Request.CONTINUE)
        onward = "Next chapter" if self._next_chapter else "Finish"
        return (
            None,
            Offer("Play a game", "P", Request.PLAY),
            Offer(onward, "Enter", Request.CONTINUE),
        )

    def following(self) -> LessonSession | None:
        if self.number + 1 < len(self.chapter.exercises):
            return ChapterSession(self.profile, self.chapter, self.number + 1)
        return ChapterSession(self.profile, self._next_chapter) if self._next_chapter else None

    def solved(self) -> None:
        self.profile.solve(self.chapter.id, self.exercise.id)

    @property
    def _next_chapter(self) -> Chapter | None:
        later = zip(course(), course()[1:], strict=False)
        return next((after for chapter, after in later if chapter is self.chapter), None)


class DrillSession(LessonSession):
    def __init__(
        self, profile: Profile, drill: Drill, rng: random.Random, score: tuple[int, int] = (0, 0)
    ) -> None:
        self._profile, self._drill, self._rng = profile, drill, rng
        self._right, self._asked = score
        self._scored = False
        weakness = {topic: t.weakness for topic, t in profile.progress.tallies(drill.ask).items()}
        self._topic = drill.choose_topic(weakness, rng)
        self.exercise = drill.deal(self._topic, rng)

    @property
    def title(self) -> str:
        return "Drill" + f"  ·  {self._right} of {self._asked} right at the first try" * bool(
            self._asked
        )

    @property
    def offers(self) -> Offers:
        return None, None, Offer("Next deal", "Enter", Request.CONTINUE)

    def following(self) -> LessonSession:
        return DrillSession(self._profile, self._drill, self._rng, (self._right, self._asked))

    def judged(self, verdict: Verdict, *, hinted: bool) -> None:
        if not self._scored:
            self._scored, missed = True, hinted or not verdict.right
            self._right, self._asked = self._right + (not missed), self._asked + 1
            self._profile.answer_drill(self._drill.ask, self._topic, missed=missed)
