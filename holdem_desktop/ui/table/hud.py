"""An opponent's statistics so far, in the words of the table and of its card."""

from holdem_desktop.game.player_stats import PlayerStats
from holdem_desktop.stats.report import counted
from holdem_desktop.stats.stat_definitions import AGGRESSION, PFR, VPIP, WENT_TO_SHOWDOWN

FEWEST_HANDS = 10
_CAPTIONS = {
    VPIP: "hands played",
    PFR: "hands raised",
    AGGRESSION: "bets to a call",
    WENT_TO_SHOWDOWN: "to showdown",
}


def observed(habits: PlayerStats) -> list[tuple[str, str]]:
    """Each figure, with its caption."""
    enough = habits.hands >= FEWEST_HANDS
    return [
        (measure.text(measure.rate(habits).value if enough else None), caption)
        for measure, caption in _CAPTIONS.items()
    ]


def in_short(habits: PlayerStats) -> str:
    """The first three, as trackers print them."""
    if habits.hands < FEWEST_HANDS:
        return f"{habits.hands} of {FEWEST_HANDS} hands"
    return " / ".join(figure.rstrip("%") for figure, _ in observed(habits)[:3])


def seen_over(habits: PlayerStats) -> str:
    hands = counted(habits.hands)
    return f"Seen at this table, in {hands}" + ": too early to tell" * (habits.hands < FEWEST_HANDS)


def in_full(habits: PlayerStats) -> str:
    figures = ", ".join(map(" ".join, observed(habits)))
    return seen_over(habits) + f": {figures}" * (habits.hands >= FEWEST_HANDS) + "."
