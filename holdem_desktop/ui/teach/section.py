"""The way between the page for teachers, the class, the lesson maker and a lesson on trial."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from random import Random

from holdem_desktop.lessons.lesson import Chapter
from holdem_desktop.lessons.making.positions import PositionError, position_in
from holdem_desktop.storage.learners import LESSON_DRAFT
from holdem_desktop.storage.lesson_progress import LessonProgress
from holdem_desktop.storage.schema import VERSION, template
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.error_reporter import ErrorReporter
from holdem_desktop.ui.common.navigation import Destination, Navigator, TeachersPage
from holdem_desktop.ui.common.section import Section
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.learn.lesson_page import LessonPage
from holdem_desktop.ui.learn.lesson_session import ChapterSession
from holdem_desktop.ui.learn.own_lessons import OwnLessons
from holdem_desktop.ui.learn.progress_model import ProgressModel
from holdem_desktop.ui.teach.class_page import ClassPage
from holdem_desktop.ui.teach.home_page import TeachersHome
from holdem_desktop.ui.teach.maker_page import MakerPage
from holdem_desktop.ui.teaching import PositionForLesson


class TeachSection(Section):
    def __init__(
        self,
        profile: Path,
        folder: Path,
        settings: SettingsModel,
        lessons: OwnLessons,
        tasks: Callable[[], TaskRunner],
        navigator: Navigator,
        seed: int | None,
    ) -> None:
        """`folder` is the teacher's own, within the `profile`."""
        super().__init__()
        self._profile, self._folder, self._settings = profile, folder, settings
        self._lessons, self._tasks, self._navigator = lessons, tasks, navigator
        self._rng, self._scratch = Random(seed), template(VERSION)
        """A trial's progress goes to a database in memory."""
        self.home = TeachersHome(navigator)
        self.home.maker_button.clicked.connect(self._show_maker)
        self.home.class_button.clicked.connect(lambda: self.show_page(self.class_page))
        self.show_page(self.home)

    @cached_property
    def class_page(self) -> ClassPage:
        page = ClassPage(self._profile, self._lessons, self._tasks, self._navigator)
        page.left.connect(self.go_home)
        return page

    @cached_property
    def maker_page(self) -> MakerPage:
        kept_in = self._folder / LESSON_DRAFT
        page = MakerPage(
            self._profile, kept_in, self._settings, self._lessons, self._navigator, self._rng
        )
        page.left.connect(self.go_home)
        page.trial_wanted.connect(self._try)
        return page

    @cached_property
    def trial(self) -> LessonPage:
        page = LessonPage(self._settings)
        page.chapters_button.setText(tr("Back to the maker"))
        page.titled.connect(self.set_status)
        page.left.connect(self._show_maker)
        page.finished.connect(self._show_maker)
        return page

    @property
    def place(self) -> Destination:
        return TeachersPage(maker=isinstance(self.currentWidget(), MakerPage | LessonPage))

    def go_home(self) -> None:
        self._stop_trial()
        self.show_page(self.home)

    def open(self, destination: Destination) -> None:
        match destination:
            case TeachersPage(maker=True):
                self._show_maker()
            case TeachersPage():
                self.go_home()
            case PositionForLesson(record, seat, actions):
                self._show_maker()
                maker = self.maker_page.maker
                try:
                    maker.add_exercise(position_in(record, seat, actions, maker.draft.free_title()))
                except PositionError as error:
                    maker.refused.emit(str(error))

    def set_covered(self, covered: bool) -> None:
        if isinstance(page := self.currentWidget(), LessonPage):
            page.model.set_covered(covered)

    def shut_down(self) -> None:
        self.go_home()
        self._scratch.close()

    def _show_maker(self) -> None:
        self._stop_trial()
        self.show_page(self.maker_page, tr("Make a lesson"))

    def _stop_trial(self) -> None:
        if isinstance(page := self.currentWidget(), LessonPage):
            page.stop()

    def _try(self, chapter: Chapter, exercise: int) -> None:
        self._scratch.execute("DELETE FROM exercises")
        progress = ProgressModel(LessonProgress(self._scratch), ErrorReporter())
        self.show_page(self.trial)
        self.trial.begin(ChapterSession(progress, chapter, exercise))
