"""An opponent's statistics so far, for its seat and for its card."""

from holdem_desktop.game.player_stats import PlayerStats
from holdem_desktop.players.characters import Level
from holdem_desktop.stats.stat_definitions import AGGRESSION, PFR, VPIP, WENT_TO_SHOWDOWN
from holdem_desktop.text.sentences import hand_count
from holdem_desktop.text.translation import Message, ngettext, tr

FEWEST_HANDS = 10
_CAPTIONS = {
    VPIP: Message("hands played"),
    PFR: Message("hands raised"),
    AGGRESSION: Message("bets for each call"),
    WENT_TO_SHOWDOWN: Message("to showdown"),
}
LEVEL_PHRASES = {
    Level.BEGINNER: Message("beginner level"),
    Level.CLUB: Message("club level"),
    Level.EXPERT: Message("expert level"),
    Level.HOME: Message("home game"),
}


def hud_figures(stats: PlayerStats) -> list[tuple[str, str]]:
    """Each figure, with its caption."""
    enough = stats.hands >= FEWEST_HANDS
    return [
        (stat.text(stat.rate(stats).value if enough else None), tr(caption))
        for stat, caption in _CAPTIONS.items()
    ]


def hud_line(stats: PlayerStats) -> str:
    """The first three figures, as trackers print them."""
    if stats.hands < FEWEST_HANDS:
        return ngettext(
            "{seen} of {count} hand", "{seen} of {count} hands", FEWEST_HANDS, seen=stats.hands
        )
    return " / ".join(figure.replace("%", "").strip() for figure, _ in hud_figures(stats)[:3])


def hud_heading(stats: PlayerStats) -> str:
    if stats.hands < FEWEST_HANDS:
        return tr(
            "Seen at this table, in {hands}: too early to tell", hands=hand_count(stats.hands)
        )
    return tr("Seen at this table, in {hands}", hands=hand_count(stats.hands))


def hud_sentence(stats: PlayerStats) -> str:
    figures = ", ".join(map(" ".join, hud_figures(stats)))
    return hud_heading(stats) + ("." if stats.hands < FEWEST_HANDS else f": {figures}.")
