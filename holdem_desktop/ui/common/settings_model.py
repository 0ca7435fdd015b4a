"""The user's settings, with a signal for each change."""

from collections.abc import Container
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from holdem_desktop.storage.settings import Settings, SettingsFile
from holdem_desktop.text.translation import Message
from holdem_desktop.ui.common.error_reporter import ErrorReporter
from holdem_desktop.ui.theme.colours import back_names, felt_names, theme_names

PORTRAITS = {
    "player": Message("Plain", "portrait"),
    "player-cowboy": Message("Cowboy", "portrait"),
    "player-shades": Message("Shades", "portrait"),
    "player-top-hat": Message("Top hat", "portrait"),
    "player-flower": Message("Flower", "portrait"),
    "player-headphones": Message("Music", "portrait"),
}
SPEEDS = {"relaxed": 1.4, "normal": 1.0, "fast": 0.55}
"""What every move and wait is multiplied by."""
_CHOICES: dict[str, Container[str]] = {
    "speed": SPEEDS,
    "theme": theme_names(),
    "felt": felt_names(),
    "card_back": back_names(),
}


def known_portrait(portrait: str) -> str:
    if portrait in PORTRAITS:
        return portrait
    from holdem_desktop.players.faces import face_of

    return portrait if face_of(portrait) else Settings().portrait


def usable(stored: Settings) -> Settings:
    """A later version may have stored a choice that this one does not have."""
    unknown = (key for key, known in _CHOICES.items() if getattr(stored, key) not in known)
    defaults = {key: Settings._field_defaults[key] for key in unknown}
    return stored._replace(portrait=known_portrait(stored.portrait), **defaults)


class SettingsModel(QObject):
    changed = Signal()
    language_chosen = Signal()

    def __init__(self, folder: Path, errors: ErrorReporter) -> None:
        super().__init__()
        self._file, self._errors = SettingsFile(folder), errors
        stored, self.load_error = self._file.load()
        self.values = usable(stored)

    def choose_language(self, code: str) -> None:
        self.update(language=code)
        self.language_chosen.emit()

    def update(self, **changes: Any) -> None:
        values = self.values._replace(**changes)
        if values != self.values:
            self.values = values
            with self._errors.report_errors():
                self._file.save(values)
            self.changed.emit()
