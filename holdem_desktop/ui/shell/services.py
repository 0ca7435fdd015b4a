"""Opens a profile folder. Only the shell holds all its parts: a page is given those it needs."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from holdem_desktop.storage.database import open_database
from holdem_desktop.storage.learners import is_shared
from holdem_desktop.storage.lesson_progress import LessonProgress
from holdem_desktop.storage.lock import ProfileLock
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.ui.common.error_reporter import ErrorReporter
from holdem_desktop.ui.common.navigation import Navigator
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.play.game_session import GameSession
from holdem_desktop.ui.shell.background_review import BackgroundReview
from holdem_desktop.ui.shell.folder_watch import FolderWatch
from holdem_desktop.ui.shell.profile_backups import ProfileBackups
from holdem_desktop.ui.shell.profile_watch import ProfileWatch

if TYPE_CHECKING:
    from holdem_desktop.ui.common.task_runner import TaskRunner
    from holdem_desktop.ui.learn.own_lessons import OwnLessons


class Services:
    _tasks: TaskRunner | None

    def __init__(
        self,
        folder: Path,
        seed: int | None = None,
        *,
        profile: Path | None = None,
        lock: ProfileLock | None = None,
        before_repair: Callable[[], object] = lambda: None,
    ) -> None:
        """Raises `AlreadyRunning` if another window has this folder.

        `folder` is one learner's, and `profile` the one that all share. They are one for the first.
        """
        self.profile = profile or folder
        self.is_shared = is_shared(self.profile)
        self.lock = lock or ProfileLock(folder)
        self.seed, self._tasks = seed, None
        self.errors, self.navigator = ErrorReporter(), Navigator()
        self.settings = SettingsModel(folder, self.errors)
        self._database, database_error = open_database(folder, before_repair)
        self.opening_error = paragraph(self.settings.load_error or "", database_error or "")
        self.session = GameSession(folder, self._database, self.errors)
        self.library = HandLibrary(
            folder, self._database, self.errors, self.session.withholds_last_hand
        )
        self.session.hand_saved.connect(self.library.hands_added)
        self._review = BackgroundReview(self.settings, self.library, self.tasks)
        self._folder_watch = FolderWatch(self.settings, self.library, self.tasks)
        self.watch = ProfileWatch(folder, self._database, self.lock)
        self.backups = ProfileBackups(folder, self.tasks, self.session.flush)

    @cached_property
    def lesson_progress(self) -> LessonProgress:
        return LessonProgress(self._database)

    @cached_property
    def own_lessons(self) -> OwnLessons:
        from holdem_desktop.storage.lesson_shelf import LessonShelf
        from holdem_desktop.ui.learn.own_lessons import OwnLessons

        return OwnLessons(LessonShelf(self._database, self.profile), self.errors)

    def tasks(self) -> TaskRunner:
        """Made when first needed, to keep start-up short."""
        if self._tasks is None:
            from holdem_desktop.ui.common.task_runner import TaskRunner

            self._tasks = TaskRunner()
            self._tasks.failed.connect(self.errors.reported)
        return self._tasks

    def stop_tasks(self) -> None:
        self._review.close()
        self._folder_watch.close()
        self.backups.close()
        self.watch.close()
        if self._tasks:
            self._tasks.close()

    def close_files(self) -> None:
        """All but the lock."""
        self.watch.close()
        self.session.close()
        self._database.close()

    def close(self) -> None:
        self.close_files()
        self.lock.release()
