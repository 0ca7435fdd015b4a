"""The grades, and the kinds of mistake. Their values are stored, so never change one."""

from enum import Enum, IntEnum
from typing import NamedTuple

from holdem_desktop.engine.rules import Street

GRADER = 1
"""Raise it whenever the grader or the expert's values change: every hand is then reviewed again."""


class Grade(IntEnum):
    GOOD = 0
    CLOSE = 1
    """Too near to tell, or a choice that the expert sometimes makes too."""
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4

    @property
    def word(self) -> str:
        return self.name.capitalize()

    @property
    def blamed(self) -> bool:
        return self >= Grade.INACCURACY


class Mistake(Enum):
    words: str
    """Names the habit."""
    remedy: str
    lesson: str
    """The id of the chapter that covers it."""

    def __new__(cls, key: str, words: str = "", remedy: str = "", lesson: str = "") -> "Mistake":
        kind = object.__new__(cls)
        kind._value_, kind.words, kind.remedy, kind.lesson = key, words, remedy, lesson
        return kind

    LOOSE_START = (
        "loose-start",
        "Playing weak starting hands",
        "Fold more before the flop, above all when you act early or someone has raised.",
        "hands-to-play",
    )
    TIGHT_START = (
        "tight-start",
        "Folding good starting hands",
        "Play more hands when you act late, or when your blind has paid part of the price.",
        "hands-to-play",
    )
    TIMID_START = (
        "timid-start",
        "Not raising good starting hands",
        "Raise them: it builds the pot while you are ahead, and may win it at once.",
        "hands-to-play",
    )
    CHASING = (
        "chasing",
        "Paying too much for a draw",
        "Count your outs, and call only if they come often enough for the price.",
        "outs-and-odds",
    )
    LOOSE_CALL = (
        "loose-call",
        "Calling when you are beaten",
        "Ask which hands would bet this way, and how many of them you beat.",
        "call-or-fold",
    )
    TIGHT_FOLD = (
        "tight-fold",
        "Folding when the price is right",
        "A call need not win most of the time: only as often as the pot odds ask.",
        "call-or-fold",
    )
    FREE_FOLD = (
        "free-fold",
        "Folding when a check is free",
        "If nobody has bet, check: it costs nothing, and you may still win.",
        "call-or-fold",
    )
    MISSED_VALUE = (
        "missed-value",
        "Not betting your strong hands",
        "When worse hands would call, bet or raise, so that they pay you.",
        "why-bet",
    )
    MISSED_BLUFF = (
        "missed-bluff",
        "Passing up good bluffs",
        "A bet can win a pot that your cards would not. Draws make the best bluffs.",
        "why-bet",
    )
    OVERPLAY = (
        "overplay",
        "Betting more than your hand is worth",
        "Bet only if worse hands will call, or better ones will fold.",
        "why-bet",
    )
    BET_SIZE = (
        "bet-size",
        "Betting the wrong amount",
        "Measure a bet by the pot: between half of it and all of it is usual.",
        "why-bet",
    )


class GradedDecision(NamedTuple):
    """What is kept of one graded decision."""

    decision: int
    """How many actions, by anyone, came before it in the hand."""
    street: Street
    grade: Grade
    loss: float
    """In big blinds. 0 unless the grade is blamed."""
    mistake: Mistake | None
    """None unless the grade is blamed."""
