"""The way between the chooser and one learner's window. Only one of them is open at a time."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer

from holdem_desktop.storage.files import AlreadyRunning
from holdem_desktop.storage.learners import learners
from holdem_desktop.storage.settings import Settings, SettingsFile
from holdem_desktop.ui.common.languages import use_language
from holdem_desktop.ui.common.navigation import Destination, PlayNow

if TYPE_CHECKING:
    from holdem_desktop.ui.common.sheet_window import SheetWindow
    from holdem_desktop.ui.learners.chooser import Chooser
    from holdem_desktop.ui.shell.window_owner import WindowOwner


class Launch(NamedTuple):
    """What the command line asked for."""

    profile: Path
    learner: Path | None = None
    language: str | None = None
    seed: int | None = None
    play: bool = False
    files: Sequence[Path] = ()

    def set_language(self) -> None:
        folder = self.learner or learners(self.profile)[0].folder
        use_language(self.language, (SettingsFile(folder).peek() or Settings()).language)


class Launcher(QObject):
    def __init__(self, launch: Launch) -> None:
        """Raises `AlreadyRunning` if the learner that it opens has a window already."""
        super().__init__()
        self._launch, self._files = launch, list(launch.files)
        self.owner: WindowOwner | None = None
        self.chooser: Chooser | None = None
        self._left: tuple[Path, Destination] | None = None
        """The learner who was here last, and where."""
        first, *others = learners(launch.profile)
        if others and not (launch.learner or launch.play):
            self._choose(first.settings, None)
        else:
            self._open(launch.learner or first.folder, defer_lock=not (launch.play or launch.files))
        if launch.play and self.owner:
            self.owner.window.go(PlayNow(ask=False))
        self.window.show()
        self.window.activateWindow()  # Shortcuts need it, and X11 may have no window manager.
        self._open_waiting_files()

    @property
    def window(self) -> SheetWindow:
        window = self.owner.window if self.owner else self.chooser
        assert window is not None
        return window

    def open_files(self, paths: Sequence[Path]) -> None:
        """They wait until a learner is chosen."""
        self._files += paths
        self._open_waiting_files()

    def close(self) -> None:
        if self.owner:
            self.owner.close()

    def _open_waiting_files(self) -> None:
        if self.owner and self._files:
            files, self._files = self._files, []
            self.owner.window.open_files_when_free(files)

    def _open(self, folder: Path, *, defer_lock: bool = False) -> None:
        from holdem_desktop.ui.shell.window_owner import WindowOwner

        launch = self._launch
        self.owner = WindowOwner(folder, launch.seed, profile=launch.profile, defer_lock=defer_lock)
        self.owner.learners_wanted.connect(lambda: QTimer.singleShot(0, self, self._leave))
        self.owner.language_changed.connect(self._forget_language_option)

    def _forget_language_option(self) -> None:
        self._launch = self._launch._replace(language=None)

    def _choose(self, look: Settings, previous: Path | None) -> Chooser:
        from holdem_desktop.ui.learners.chooser import Chooser

        self.chooser = Chooser(self._launch.profile, look, previous)
        self.chooser.chosen.connect(
            lambda folder: QTimer.singleShot(0, self, partial(self._enter, folder))
        )
        return self.chooser

    def _enter(self, folder: Path) -> None:
        if (chooser := self.chooser) is None:
            return  # A double click.
        self._launch._replace(learner=folder).set_language()
        try:
            self._open(folder)
        except AlreadyRunning as error:
            use_language(self._launch.language, chooser.look.language)
            chooser.say(str(error))
            return
        if self.owner and self._left and self._left[0] == folder:
            self.owner.window.go(self._left[1])
        self.window.take_place_of(chooser)
        self.chooser = None
        chooser.close()
        chooser.deleteLater()
        self._open_waiting_files()

    def _leave(self) -> None:
        if (owner := self.owner) is None or not owner.may_reopen():
            return
        old, look = owner.window, owner.services.settings.values
        self._left = owner.services.library.folder, old.place
        self._choose(look, self._left[0]).take_place_of(old)
        self.owner = None
        old.close_without_asking()
        owner.close()
        old.deleteLater()
        self.window.activateWindow()
