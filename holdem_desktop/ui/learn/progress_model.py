"""What the learner has done. A failure to store it is reported, and the lesson goes on."""

from holdem_desktop.lessons.course import course
from holdem_desktop.lessons.drills import Drill
from holdem_desktop.lessons.lesson import Chapter, Exercise
from holdem_desktop.storage.lesson_progress import LessonProgress
from holdem_desktop.ui.common.error_reporter import ErrorReporter


class ProgressModel:
    def __init__(self, stored: LessonProgress, errors: ErrorReporter) -> None:
        self.stored, self._errors = stored, errors

    def solved_in(self, chapter: Chapter) -> list[bool]:
        return [(chapter.id, exercise.id) in self.stored.solved for exercise in chapter.exercises]

    def next_chapter(self) -> Chapter | None:
        """The first that has an exercise left."""
        return next((chapter for chapter in course() if not all(self.solved_in(chapter))), None)

    def solve(self, chapter: Chapter, exercise: Exercise) -> None:
        with self._errors.report_errors():
            self.stored.solve(chapter.id, exercise.id)

    def answer_drill(self, drill: Drill, topic: str, *, missed: bool) -> None:
        with self._errors.report_errors():
            self.stored.answer(drill.ask, topic, missed=missed)
