"""The theme in use. Widgets keep a `Colour`, which is a role, and look it up as they paint."""

import json
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication

from holdem_desktop.paths import resource

DARK, LIGHT, HIGH_CONTRAST = "dark", "light", "high-contrast"
DEFAULT_FELT, DEFAULT_BACK = "green", "classic"


class Colour(Enum):
    GROUND = auto()
    PANEL = auto()
    RAISED = auto()
    LINE = auto()
    TEXT = auto()
    QUIET = auto()
    ACCENT = auto()
    """Words, rings and lines on the page. Like GAIN, LOSS and PICK, it is dark in a light theme."""
    ON_ACCENT = auto()
    """A sign on ACCENT, GAIN, LOSS, PICK, MISTAKE or BLUNDER."""
    GOLD = auto()
    """A fill under INK, such as the main button's."""
    INK = auto()
    """Dark in every theme, as PAPER is light."""
    CALL = auto()
    """A fill under TEXT, as are FOLD, WAGER and ALL_IN."""
    FOLD = auto()
    GAIN = auto()
    LOSS = auto()
    WAGER = auto()
    ALL_IN = auto()
    PICK = auto()
    GLOW = auto()
    VEIL = auto()
    """Over the page, behind a sheet."""
    FELT = auto()
    FELT_EDGE = auto()
    FELT_SHADE = auto()
    ON_FELT = auto()
    """Words on the felt and on FELT_SHADE."""
    MARK = auto()
    """Arrows and rings on the felt. The three marks are light in every theme."""
    MARK_PICK = auto()
    MARK_WRONG = auto()
    CURSOR = auto()
    """The keyboard's ring at the table, which lies on both the felt and the page."""
    RAIL = auto()
    RAIL_SHADE = auto()
    RAIL_EDGE = auto()
    PAPER = auto()
    CARD_EDGE = auto()
    RED_SUIT = auto()
    BLUE_SUIT = auto()
    GREEN_SUIT = auto()
    STRONG_HAND = auto()
    WEAK_HAND = auto()
    MISTAKE = auto()
    BLUNDER = auto()

    @property
    def hex(self) -> str:
        return current_theme().colours[self.name.lower()]

    @property
    def qcolor(self) -> QColor:
        return QColor(self.hex)

    def faded(self, opacity: float) -> QColor:
        colour = self.qcolor
        colour.setAlphaF(opacity)
        return colour


class Theme(NamedTuple):
    name: str
    colours: Mapping[str, str]
    """By the name of each `Colour`, in lower case."""
    felt: str = DEFAULT_FELT
    back: str = DEFAULT_BACK


def theme_names() -> list[str]:
    return _names(resource("themes").glob("*.json"), DARK, LIGHT)


def felt_names() -> list[str]:
    return _names(resource("felts").glob("*.json"), DEFAULT_FELT)


def back_names() -> list[str]:
    return _names(resource("art", "backs").glob("*.svg"), DEFAULT_BACK)


def _names(files: Iterable[Path], *first: str) -> list[str]:
    # macOS leaves hidden files with the same endings on some disks.
    found = {file.stem for file in files if not file.name.startswith(".")}
    return [*first, *sorted(found.difference(first))]


@cache
def load_theme(name: str, felt: str = DEFAULT_FELT, back: str = DEFAULT_BACK) -> Theme:
    """A file of `resources/themes/`, with the colours of one of `resources/felts/`."""
    colours = json.loads(resource("themes", f"{name}.json").read_bytes())
    by_theme = json.loads(resource("felts", f"{felt}.json").read_bytes())
    return Theme(name, colours | by_theme.get(name, by_theme["default"]), felt, back)


_current = load_theme(DARK)


def current_theme() -> Theme:
    return _current


def apply_theme(theme: Theme) -> None:
    """The window then sets its style sheet again, which tells every widget of the change."""
    global _current
    _current = theme
    QPixmapCache.clear()
    palette = QPalette(Colour.RAISED.qcolor, Colour.GROUND.qcolor)
    palette.setColor(QPalette.ColorRole.Highlight, Colour.GOLD.qcolor)
    palette.setColor(QPalette.ColorRole.HighlightedText, Colour.INK.qcolor)
    palette.setColor(QPalette.ColorRole.PlaceholderText, Colour.QUIET.qcolor)
    QApplication.setPalette(palette)
