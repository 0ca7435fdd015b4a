"""The user's settings, bankroll, game and hands, with a signal for each change."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Signal, Slot

from holdem_desktop.storage.bankroll import stored_bankroll, unseen_result
from holdem_desktop.storage.database import open_database
from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.lesson_progress import LessonProgress
from holdem_desktop.storage.lock import ProfileLock
from holdem_desktop.storage.settings import Settings, SettingsFile

if TYPE_CHECKING:
    from holdem_desktop.game.table import Table
    from holdem_desktop.storage.library import Library
    from holdem_desktop.storage.retries import Retries
    from holdem_desktop.storage.reviews import Reviews
    from holdem_desktop.storage.saver import Saver
    from holdem_desktop.storage.statistics import Statistics

PORTRAITS = {
    "player": "Plain",
    "player-cowboy": "Cowboy",
    "player-shades": "Shades",
    "player-top-hat": "Top hat",
    "player-flower": "Flower",
    "player-headphones": "Music",
}
SPEEDS = {"relaxed": 1.4, "normal": 1.0, "fast": 0.55}
"""What every move and wait is multiplied by."""


class Profile(QObject):
    changed = Signal()
    bankroll_changed = Signal()
    troubled = Signal(str)
    mended = Signal(str)
    """That trouble is over."""
    filed = Signal(bool)
    """Hands may have come into the library. True if the user is waiting for their review."""
    reviewed = Signal()
    """The coach has stored more grades."""
    _saved = Signal(int, object)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        """Raises `AlreadyRunning` if another window has this folder."""
        super().__init__(parent)
        self.folder, self._lock = folder, ProfileLock(folder)
        self._file = SettingsFile(folder)
        settings, unread = self._file.load()
        self.settings = _sound(settings)
        self._database, unopened = open_database(folder)
        self._opening_balance = stored_bankroll(self._database)
        self._opening_unseen = unseen_result(self._database)
        self._saver: Saver | None = None
        self._waiting: list[tuple[int, Callable[[], object]]] = []
        self._unsaved, self._closed = "", False
        self._saved.connect(self._reported, Qt.ConnectionType.QueuedConnection)
        self.opening_trouble = " ".join(filter(None, (unread, unopened)))

    @property
    def bankroll(self) -> Decimal:
        """As far as the user has seen, so that it never gives away how a hand will end."""
        booked = self._saver.balance if self._saver else self._opening_balance
        return booked - (self._unseen or 0)

    @property
    def ending_unseen(self) -> bool:
        """The user's last hand is filed, but the table has yet to show how it ended."""
        return self._unseen is not None

    @property
    def _unseen(self) -> Decimal | None:
        return self._saver.unseen if self._saver else self._opening_unseen

    @cached_property
    def library(self) -> Library:
        from holdem_desktop.storage.library import Library

        return Library(self._database)

    @cached_property
    def reviews(self) -> Reviews:
        from holdem_desktop.storage.reviews import Reviews

        return Reviews(self._database)

    @cached_property
    def retries(self) -> Retries:
        from holdem_desktop.storage.retries import Retries

        return Retries(self._database)

    @cached_property
    def progress(self) -> LessonProgress:
        return LessonProgress(self._database)

    def statistics(self, but: int | None = None) -> Statistics:
        from holdem_desktop.storage.statistics import Statistics

        return Statistics(self._database, but)

    @contextmanager
    def report_errors(self) -> Iterator[None]:
        """A failure to read or save is told to the user, and the program goes on."""
        try:
            yield
        except StorageError as error:
            self.troubled.emit(str(error))

    def solve(self, chapter: str, exercise: str) -> None:
        with self.report_errors():
            self.progress.solve(chapter, exercise)

    def answer_drill(self, drill: str, topic: str, *, missed: bool) -> None:
        with self.report_errors():
            self.progress.answer(drill, topic, missed=missed)

    def update(self, **changes: Any) -> None:
        settings = _sound(self.settings._replace(**changes))
        if settings != self.settings:
            self.settings = settings
            with self.report_errors():
                self._file.save(settings)
            self.changed.emit()

    @property
    def has_game(self) -> bool:
        """Quick to answer at start-up, before any of the game's code is loaded."""
        return bool(self._database.execute("SELECT 1 FROM saved_game").fetchall())

    @property
    def has_hands(self) -> bool:
        with suppress(sqlite3.Error):  # Whoever lists the hands tells of the damage.
            return bool(self._database.execute("SELECT 1 FROM hands LIMIT 1").fetchall())
        return False

    def saved_game(self) -> Table | None:
        if self._closed:
            return None
        with self.report_errors():
            return self._started_saver().resume(self._database)
        self.ending_shown()  # No table is left to show it.
        return None

    def save(
        self, table: Table, then: Callable[[], object] | None = None, *, ended: bool = False
    ) -> None:
        """`then` is called once the disk has it, or once the user has been told why it has not."""
        before = self.bankroll
        ticket = self._started_saver().save(table, ended=ended)
        if then:
            self._waiting.append((ticket, then))
        if table.hand and not table.in_play:
            self._waiting.append((ticket, lambda: self.filed.emit(ended)))
        if self.bankroll != before:
            self.bankroll_changed.emit()

    def ending_shown(self) -> None:
        if self.ending_unseen:
            self._started_saver().ending_shown()
            self.bankroll_changed.emit()

    def reset_bankroll(self) -> None:
        self._started_saver().reset_bankroll()
        self.bankroll_changed.emit()

    def flush(self) -> str | None:
        """Wait for the saves so far. The cause, if any could not be made."""
        return self._saver.flush() if self._saver else None

    def close(self) -> None:
        self._waiting.clear()
        self._closed = True
        if self._saver:
            self._saver.close()
        self._database.close()
        self._lock.release()

    def _started_saver(self) -> Saver:
        if self._saver is None:
            from holdem_desktop.storage.saver import Saver

            self._saver = Saver(
                self.folder, self._opening_balance, self._saved.emit, self._opening_unseen
            )
        return self._saver

    @Slot(int, object)
    def _reported(self, ticket: int, problem: str | None) -> None:
        trouble = f"{problem} Play goes on, and is saved as soon as it can be." if problem else ""
        if trouble != self._unsaved:
            self.troubled.emit(trouble) if trouble else self.mended.emit(self._unsaved)
            self._unsaved = trouble
        while self._waiting and self._waiting[0][0] <= ticket:
            self._waiting.pop(0)[1]()


def _sound(settings: Settings) -> Settings:
    """With the default for each choice that this version does not have."""
    usual = Settings()
    return settings._replace(
        name=settings.name if settings.name.strip() else usual.name,
        portrait=settings.portrait if settings.portrait in PORTRAITS else usual.portrait,
        speed=settings.speed if settings.speed in SPEEDS else usual.speed,
    )
