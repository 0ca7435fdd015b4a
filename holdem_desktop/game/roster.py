"""Who sits where between hands: all of a table that is not one hand's business."""

from dataclasses import dataclass

from holdem_desktop.engine.rules import Rules, Structure
from holdem_desktop.game.button import Presence
from holdem_desktop.players.characters import Opponent

HERO = 0
"""The user's seat."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    portrait: str
    stack: int
    opponent: Opponent | None = None
    """None for the user."""
    presence: Presence = Presence()  # noqa: RUF009 (frozen)
    place: int | None = None
    """Where a player who is out of a tournament finished."""


@dataclass(frozen=True, slots=True)
class Roster:
    seats: tuple[Seat, ...]
    rules: Rules
    title: str
    """What is being played, in a line."""
    facts: tuple[tuple[str, str], ...] = ()
    """How the game stands, as labels and values."""
    coming: str = ""
    """The level that comes next."""


def stakes_text(rules: Rules) -> str:
    """Limit is named by its two bets, the others by their blinds."""
    if rules.structure is Structure.LIMIT:
        return f"{rules.money.text(rules.big_blind)}/{rules.money.text(2 * rules.big_blind)}"
    return f"{rules.money.text(rules.small_blind)}/{rules.money.text(rules.big_blind)}"


def blinds_text(rules: Rules) -> str:
    text = rules.money.text
    ante = f", ante {text(rules.ante)}" if rules.ante else ""
    return f"{text(rules.small_blind)}/{text(rules.big_blind)}{ante}"


def ordinal(number: int) -> str:
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"
