"""The expert's probabilities and values for one decision. No NumPy: the window reads this too."""

import re
from dataclasses import dataclass

from holdem_desktop.engine.actions import Action
from holdem_desktop.text.translation import tr


@dataclass(frozen=True, slots=True)
class Option:
    action: Action
    probability: float
    """How often the expert does this."""
    value: float
    """The chips that it gains over folding now."""
    error: float
    """How far off `value` may be, in chips."""


@dataclass(frozen=True, slots=True)
class Appraisal:
    options: tuple[Option, ...]
    """Every legal kind of action: the fold, the check or call, then wagers from the smallest."""
    equity: float
    """Against the tracked ranges of all who are still in."""


class StrategyError(ValueError):
    """A strategy table is missing or damaged, so the expert can neither play nor advise."""

    def __str__(self) -> str:
        """In the user's language. expert/shelf.py raises it in English."""
        text = super().__str__()
        if found := re.fullmatch(r"The expert's table (\S+) is missing", text):
            return tr("The expert's table {file} is missing", file=found[1])
        if found := re.fullmatch(r"The expert's table (\S+) is damaged", text):
            return tr("The expert's table {file} is damaged", file=found[1])
        return text
