"""The theme in use. Widgets keep a `Colour`, which is a role, and look it up as they paint."""

import json
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication

from holdem_desktop.paths import resource

DARK, HIGH_CONTRAST = "dark", "high-contrast"


class Colour(Enum):
    GROUND = auto()
    PANEL = auto()
    RAISED = auto()
    LINE = auto()
    TEXT = auto()
    QUIET = auto()
    ACCENT = auto()
    INK = auto()
    CALL = auto()
    GAIN = auto()
    LOSS = auto()
    WAGER = auto()
    ALL_IN = auto()
    PICK = auto()
    GLOW = auto()
    FELT = auto()
    FELT_EDGE = auto()
    FELT_SHADE = auto()
    ON_FELT = auto()
    MARK = auto()
    RAIL = auto()
    RAIL_SHADE = auto()
    RAIL_EDGE = auto()
    PAPER = auto()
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


@cache
def load_theme(name: str) -> Theme:
    """One of the files in `resources/themes/`."""
    return Theme(name, json.loads(resource("themes", f"{name}.json").read_bytes()))


_current = load_theme(DARK)


def current_theme() -> Theme:
    return _current


def apply_theme(theme: Theme) -> None:
    """The window then sets its style sheet again, which tells every widget of the change."""
    global _current
    _current = theme
    QPixmapCache.clear()
    palette = QPalette(Colour.RAISED.qcolor, Colour.GROUND.qcolor)
    palette.setColor(QPalette.ColorRole.Highlight, Colour.ACCENT.qcolor)
    palette.setColor(QPalette.ColorRole.HighlightedText, Colour.INK.qcolor)
    palette.setColor(QPalette.ColorRole.PlaceholderText, Colour.QUIET.qcolor)
    QApplication.setPalette(palette)
