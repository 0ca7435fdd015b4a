"""Adding, renaming, exporting, importing and removing learners.

Its sheets are imported when first opened, so that the chooser appears quickly.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from holdem_desktop.storage import learners as stored
from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.learners import Learner
from holdem_desktop.storage.settings import Settings
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.settings_model import known_portrait
from holdem_desktop.ui.common.sheet_window import SheetWindow

if TYPE_CHECKING:
    from holdem_desktop.ui.common.task_runner import TaskRunner


class Register(QObject):
    changed = Signal()
    said = Signal(str, str)
    """The words, and their tone."""

    def __init__(self, profile: Path, look: Settings, window: SheetWindow) -> None:
        super().__init__(window)
        self._profile, self._look, self._window = profile, look, window
        self._last_removed: Learner | None = None
        self._tasks: TaskRunner | None = None
        self.learners = self._read()

    @property
    def removed(self) -> list[Learner]:
        return stored.removed_learners(self._profile)

    @property
    def may_undo(self) -> bool:
        return self._last_removed is not None

    def add(self) -> None:
        from holdem_desktop.ui.common.portrait_picker import random_faces

        def save(name: str, portrait: str) -> None:
            look = self._look  # A class shares a language and a screen.
            settings = Settings(name, portrait, stored.new_identity(), look.language, look.theme)
            with self._changing(tr("{name} has been added.", name=name)):
                stored.add_learner(self._profile, settings._replace(window=look.window))

        self._ask_name(tr("Add a learner"), None, random_faces(1)[0].portrait, save)

    def rename(self, learner: Learner) -> None:
        def save(name: str, portrait: str) -> None:
            with self._changing(""):
                stored.change_learner(learner.folder, name=name, portrait=portrait)

        self._ask_name(tr("Rename"), learner, known_portrait(learner.settings.portrait), save)

    def remove(self, learner: Learner) -> None:
        with self._changing(tr("{name} has been removed. Nothing is deleted.", name=learner.title)):
            stored.remove_learner(learner.folder)
            self._last_removed = learner

    def undo_removal(self) -> None:
        if self._last_removed:
            self.bring_back(self._last_removed)

    def bring_back(self, learner: Learner) -> None:
        with self._changing(tr("{name} is back.", name=learner.title)):
            stored.bring_back(learner.folder)

    def delete(self, learner: Learner) -> None:
        from holdem_desktop.ui.common.sheet import ConfirmSheet

        def delete() -> None:
            with self._changing(tr("{name} has been deleted.", name=learner.title)):
                stored.delete_learner(self._profile, learner.folder)

        text = tr(
            "The lessons, hands, bankroll and career of {name} will be deleted. "
            "This cannot be undone.",
            name=learner.title,
        )
        self._window.open_sheet(ConfirmSheet(tr("Delete for ever"), text, tr("Delete"), delete))

    def export(self, learner: Learner) -> None:
        from holdem_desktop.storage.backup_file import SUFFIX
        from holdem_desktop.ui.common.file_dialogs import file_filter, file_name, file_to_save

        title, kinds = tr("Export to a file"), file_filter(tr("Learners"), [SUFFIX])
        if file := file_to_save(self._window, title, file_name(learner.title, SUFFIX), kinds):
            done = tr("The work of {name} is saved in {file}.", name=learner.title, file=file)
            self._wait(title, partial(stored.export_learner, learner.folder, file), done)

    def import_file(self) -> None:
        from holdem_desktop.storage.backup_file import SUFFIX
        from holdem_desktop.ui.common.file_dialogs import file_filter, file_to_open

        title, kinds = tr("Import a learner"), file_filter(tr("Learners"), [SUFFIX])
        if file := file_to_open(self._window, title, kinds):
            done = tr("The learner in {file} has been added.", file=file.name)
            self._wait(title, partial(stored.import_learner, self._profile, file), done)

    def close(self) -> None:
        if self._tasks:
            self._tasks.close()

    def _read(self) -> list[Learner]:
        return sorted(stored.learners(self._profile), key=lambda each: stored.sort_key(each.title))

    def _ask_name(
        self, title: str, learner: Learner | None, portrait: str, then: Callable[[str, str], None]
    ) -> None:
        from holdem_desktop.ui.learners.learner_sheet import LearnerSheet

        taken = [e.title for e in self.learners if not (learner and e.folder == learner.folder)]
        name = learner.title if learner else ""
        self._window.open_sheet(LearnerSheet(title, name, portrait, taken, then))

    def _wait(self, title: str, task: Callable[[], object], done: str) -> None:
        from holdem_desktop.ui.common.task_runner import TaskRunner
        from holdem_desktop.ui.common.task_sheet import TaskSheet

        def finished(_result: object) -> None:
            with self._changing(done):
                self._window.close_sheet()

        self._tasks = self._tasks or TaskRunner(self)
        self._window.open_sheet(TaskSheet(title, tr("Please wait…"), self._tasks, task, finished))

    @contextmanager
    def _changing(self, done: str) -> Iterator[None]:
        self._last_removed, tone = None, ""
        try:
            yield
        except StorageError as error:
            done, tone = str(error), "loss"
        self.learners = self._read()
        self.changed.emit()
        self.said.emit(done, tone)
