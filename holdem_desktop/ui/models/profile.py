"""The user's settings and bankroll, with a signal for each change."""

from collections.abc import Callable
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from holdem_desktop.storage.bankroll import Bankroll
from holdem_desktop.storage.database import open_database
from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.progress import Progress
from holdem_desktop.storage.settings import Settings, SettingsFile

PORTRAITS = {
    "player": "Plain",
    "player-cowboy": "Cowboy",
    "player-shades": "Shades",
    "player-top-hat": "Top hat",
    "player-flower": "Flower",
    "player-headphones": "Headphones",
}
SPEEDS = {"relaxed": 1.4, "normal": 1.0, "fast": 0.55}
"""What every move and wait is multiplied by."""


class Profile(QObject):
    changed = Signal()
    bankroll_changed = Signal()
    troubled = Signal(str)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._file = SettingsFile(folder)
        settings, unread = self._file.load()
        self.settings = _sound(settings)
        self._database, unopened = open_database(folder)
        self._bankroll = Bankroll(self._database)
        self.opening_trouble = " ".join(filter(None, (unread, unopened)))

    @property
    def bankroll(self) -> Decimal:
        return self._bankroll.balance

    @cached_property
    def progress(self) -> Progress:
        return Progress(self._database)

    def solve(self, chapter: str, exercise: str) -> None:
        self._store(lambda: self.progress.solve(chapter, exercise))

    def answer_drill(self, drill: str, topic: str, *, missed: bool) -> None:
        self._store(lambda: self.progress.answer(drill, topic, missed=missed))

    def update(self, **changes: Any) -> None:
        settings = _sound(self.settings._replace(**changes))
        if settings != self.settings:
            self.settings = settings
            self._store(lambda: self._file.save(settings))
            self.changed.emit()

    def book(self, result: Decimal) -> None:
        self._store(lambda: self._bankroll.add(result))
        self.bankroll_changed.emit()

    def reset_bankroll(self) -> None:
        self._store(self._bankroll.reset)
        self.bankroll_changed.emit()

    def close(self) -> None:
        self._database.close()

    def _store(self, save: Callable[[], None]) -> None:
        try:
            save()
        except StorageError as error:
            self.troubled.emit(str(error))


def _sound(settings: Settings) -> Settings:
    """With the default for each choice that this version does not have."""
    usual = Settings()
    return settings._replace(
        name=settings.name if settings.name.strip() else usual.name,
        portrait=settings.portrait if settings.portrait in PORTRAITS else usual.portrait,
        speed=settings.speed if settings.speed in SPEEDS else usual.speed,
    )
