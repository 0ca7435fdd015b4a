"""The expert's probabilities and values for one decision. No NumPy: the window reads this too."""

import re
from dataclasses import dataclass

from holdem_desktop.engine.actions import Action, Kind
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
    prize_per_chip: float = 1
    """In a tournament, values count prize equity, in chips of this worth."""

    @property
    def advised(self) -> Option:
        return max(self.options, key=lambda option: (option.probability, option.value))

    def of(self, action: Action) -> Option:
        return next(option for option in self.options if option.action == action)

    def how_often(self, kind: Kind) -> float:
        return sum(option.probability for option in self.options if option.action.kind is kind)


class StrategyError(ValueError):
    """A table is missing or damaged, so the expert can neither play nor advise."""

    def __str__(self) -> str:
        """In the user's language. search/tables.py raises it in English."""
        text = super().__str__()
        if found := re.fullmatch(r"The expert's table (\S+) is missing", text):
            return tr("The expert's table {file} is missing", file=found[1])
        if found := re.fullmatch(r"The expert's table (\S+) is damaged", text):
            return tr("The expert's table {file} is damaged", file=found[1])
        return text
