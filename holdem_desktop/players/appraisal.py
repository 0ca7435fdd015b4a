"""What the expert makes of one decision. No NumPy: the window reads this too."""

from dataclasses import dataclass

from holdem_desktop.engine.actions import Action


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
