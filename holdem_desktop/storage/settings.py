"""The user's choices, kept in `settings.json`."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from holdem_desktop.storage.files import StorageError, cause, set_aside

VERSION = 1
LONGEST_NAME = 200
GUIDE_TAB = 0


class Settings(NamedTuple):
    name: str = "You"
    portrait: str = "player"
    sound: bool = True
    speed: str = "normal"
    reduced_motion: bool = False
    large_text: bool = False
    four_colours: bool = False
    in_big_blinds: bool = False
    always_muck: bool = False
    auto_deal: bool = True
    opponent_statistics: bool = False
    coach_on: bool = False
    """Advice on every turn, without asking."""
    panel_open: bool = True
    panel_tab: int = GUIDE_TAB
    welcomed: bool = False
    """The choice between being taught and just playing has been made."""
    guide_happening: bool = True
    guide_flowchart: bool = True
    guide_showdown: bool = True
    guide_chances: bool = True
    guide_outs: bool = True
    guide_nuts: bool = True
    guide_rankings: bool = True
    guide_links: bool = True
    window: str = ""
    """Qt's own record of the window's size and place."""
    cash_form: Mapping[str, object] = {}
    tournament_form: Mapping[str, object] = {}
    """What the set-up pages last held, by the name of each control."""


class SettingsFile:
    def __init__(self, profile: Path) -> None:
        self._path = profile / "settings.json"
        self._writable = True

    def load(self) -> tuple[Settings, str | None]:
        """The settings, and what went wrong if they had to be the defaults."""
        try:
            stored = json.loads(self._path.read_bytes())
            if not isinstance(stored, dict) or not isinstance(stored.get("version"), int):
                raise ValueError("no version")
        except (FileNotFoundError, NotADirectoryError):
            return Settings(), None
        except OSError as error:
            return self._leave_alone(f"Your settings cannot be read: {cause(error)}.")
        except (ValueError, RecursionError):
            try:
                kept = set_aside(self._path)
            except OSError as error:
                return self._leave_alone(f"Your settings are damaged and stuck: {cause(error)}.")
            return Settings(), f"Your settings were damaged. The old file is kept as {kept.name}."
        if stored["version"] > VERSION:
            return self._leave_alone("Your settings are from a newer version of this program.")
        defaults = Settings()._asdict()
        sound = {k: v for k, v in stored.items() if k in defaults and type(v) is type(defaults[k])}
        return Settings(**sound), None

    def save(self, settings: Settings) -> None:
        if not self._writable:
            return
        # Written beside the old file and then swapped in, so a crash leaves one of them whole.
        draft = self._path.with_suffix(f".{os.getpid()}.tmp")
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            text = json.dumps({"version": VERSION, **settings._asdict()}, indent=1)
            draft.write_text(text + "\n", encoding="utf-8")
            draft.replace(self._path)
        except OSError as error:
            raise StorageError(
                f"Settings cannot be saved in {self._path.parent}: {cause(error)}."
            ) from error

    def _leave_alone(self, problem: str) -> tuple[Settings, str]:
        self._writable = False
        return Settings(), f"{problem} The file is left as it is, and changes last until you quit."
