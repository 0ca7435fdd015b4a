"""The Learn section: the way between the map, the lessons, the puzzles and Explore."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from holdem_desktop.lessons.course import chapter_named, course
from holdem_desktop.lessons.drills import Drill
from holdem_desktop.lessons.lesson import Chapter
from holdem_desktop.lessons.lesson_file import LessonError, read_chapter
from holdem_desktop.storage.lesson_progress import LessonProgress
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.review_progress import progress_text
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.navigation import (
    CourseChapter,
    Destination,
    LessonFile,
    Navigator,
    PlayNow,
    RetryMistakes,
)
from holdem_desktop.ui.common.section import Section
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.sheet import ConfirmSheet, present
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.learn.course_page import CoursePage
from holdem_desktop.ui.learn.explore_page import ExplorePage
from holdem_desktop.ui.learn.lesson_page import LessonPage
from holdem_desktop.ui.learn.lesson_session import ChapterSession, DrillSession, LessonSession
from holdem_desktop.ui.learn.progress_model import ProgressModel
from holdem_desktop.ui.learn.retry_page import NothingDueSheet, RetryPage

_ROUND = 10  # Puzzles at a sitting.


class LearnSection(Section):
    def __init__(
        self,
        settings: SettingsModel,
        progress: LessonProgress,
        library: HandLibrary,
        tasks: Callable[[], TaskRunner],
        navigator: Navigator,
        seed: int | None,
    ) -> None:
        super().__init__()
        self._settings, self._library, self._navigator = settings, library, navigator
        self._tasks, self._rng = tasks, random.Random(seed)
        self.progress = ProgressModel(progress, library.errors)
        self.course_page, self.lesson = CoursePage(self.progress, library), LessonPage(settings)
        self.addWidget(self.lesson)
        self.explore: ExplorePage | None = None
        self.retry: RetryPage | None = None
        self._puzzle_waits = False
        self.course_page.retry_wanted.connect(self.retry_mistakes)
        self.course_page.chapter_wanted.connect(self.open_chapter)
        self.course_page.drill_wanted.connect(self._drill)
        self.course_page.explore_wanted.connect(self._explore)
        self.course_page.file_chosen.connect(self.open_file)
        self.lesson.titled.connect(self.set_status)
        self.lesson.left.connect(self._leave_lesson)
        self.lesson.game_wanted.connect(self._play)
        self.go_home()

    def go_home(self) -> None:
        self.shut_down()
        self.show_page(self.course_page)

    def open(self, destination: Destination) -> None:
        match destination:
            case CourseChapter(chapter=None):
                self.open_chapter(course()[0])
            case CourseChapter(chapter=str(chapter)):
                self.open_lesson(chapter)
            case LessonFile(path):
                self.open_file(path)
            case RetryMistakes(of_last):
                self.retry_mistakes(of_last)

    def open_chapter(self, chapter: Chapter) -> None:
        self._begin(ChapterSession(self.progress, chapter))

    def open_lesson(self, chapter: str) -> None:
        """A puzzle that sent the user here is there again afterwards."""
        self._puzzle_waits = self.currentWidget() is self.retry
        self.open_chapter(chapter_named(chapter))

    def retry_mistakes(self, of_last: int | None = None) -> None:
        self.go_home()
        with self._library.report_errors():
            retries, today = self._library.retries, date.today()
            if puzzles := retries.due(today, _ROUND, of_last=of_last):
                self.show_page(page := self._retry_page())
                page.retry_session.begin(puzzles)
            else:
                reviewed, hands, backlog = self._library.review_queue.progress()
                paused = self._settings.values.review_paused
                note = progress_text(reviewed, hands, paused=paused) if backlog else ""
                present(NothingDueSheet(retries.counts(today), note), self)

    def open_file(self, path: Path) -> None:
        try:
            self._begin(ChapterSession(self.progress, read_chapter(path)))
        except LessonError as error:
            title = tr("This lesson has a mistake")
            sheet = ConfirmSheet(
                title, str(error), tr("Read it again"), lambda: self.open_file(path)
            )
            set_initial_focus(sheet, sheet.yes_button)
            present(sheet, self)

    def set_covered(self, covered: bool) -> None:
        self.lesson.model.set_covered(covered)
        if self.retry:
            self.retry.model.set_covered(covered)

    def shut_down(self) -> None:
        self.lesson.stop()
        self._puzzle_waits = False
        if self.retry:
            self.retry.retry_session.close()

    def _leave_lesson(self) -> None:
        if self.retry and self._puzzle_waits:
            self.lesson.stop()
            self.show_page(self.retry, self.retry.title)
        else:
            self.go_home()

    def _retry_page(self) -> RetryPage:
        if self.retry is None:
            self.retry = RetryPage(self._settings, self._library, self._tasks())
            self.retry.titled.connect(self.set_status)
            self.retry.left.connect(self.go_home)
            self.retry.card.lesson_wanted.connect(self._navigator.go)
        return self.retry

    def _drill(self, drill: Drill) -> None:
        self._begin(DrillSession(self.progress, drill, self._rng))

    def _begin(self, session: LessonSession) -> None:
        self.show_page(self.lesson)
        self.lesson.begin(session)

    def _play(self) -> None:
        self.go_home()
        self._navigator.go(PlayNow())

    def _explore(self) -> None:
        if self.explore is None:
            self.explore = ExplorePage(self._settings, self._tasks(), self._rng)
            self.explore.left.connect(self.go_home)
            self.explore.full_screen_wanted.connect(
                partial(self._navigator.trigger, Command.FULL_SCREEN)
            )
        self.show_page(self.explore, tr("Explore"))
