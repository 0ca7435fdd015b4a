"""An opponent's statistics so far, in the words of the table and of its card."""

from holdem_desktop.game.habits import Habits
from holdem_desktop.learn.measures import AGGRESSION, PFR, VPIP, WENT_TO_SHOWDOWN
from holdem_desktop.learn.report import counted

FEWEST_HANDS = 10
_CAPTIONS = {
    VPIP: "hands played",
    PFR: "hands raised",
    AGGRESSION: "bets to a call",
    WENT_TO_SHOWDOWN: "to showdown",
}


def observed(habits: Habits) -> list[tuple[str, str]]:
    """Each figure, with its caption."""
    enough = habits.hands >= FEWEST_HANDS
    return [
        (measure.text(measure.rate(habits).value if enough else None), caption)
        for measure, caption in _CAPTIONS.items()
    ]


def in_short(habits: Habits) -> str:
    """The first three, as trackers print them."""
    if habits.hands < FEWEST_HANDS:
        return f"{habits.hands} of {FEWEST_HANDS} hands"
    return " / ".join(figure.rstrip("%") for figure, _ in observed(habits)[:3])


def seen_over(habits: Habits) -> str:
    hands = counted(habits.hands)
    return f"Seen at this table, in {hands}" + ": too early to tell" * (habits.hands < FEWEST_HANDS)


def in_full(habits: Habits) -> str:
    figures = ", ".join(map(" ".join, observed(habits)))
    return seen_over(habits) + f": {figures}" * (habits.hands >= FEWEST_HANDS) + "."
