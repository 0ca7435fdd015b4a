"""The seats of a table, and what is shown about its game between hands."""

from collections.abc import Iterable
from dataclasses import dataclass

from holdem_desktop.engine.rules import Rules
from holdem_desktop.game.button import Presence
from holdem_desktop.game.player_stats import PlayerStats
from holdem_desktop.players.character_tendencies import tendencies_of
from holdem_desktop.players.characters import CHARACTERS_BY_NAME, Character, Level, Opponent
from holdem_desktop.players.observations import Observations, estimate
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.players.tendencies import STRANGER, Tendencies
from holdem_desktop.text.translation import pgettext

HERO = 0
"""The user's seat."""
DEFAULT_NAME = "You"  # not translated: it is stored, and `Seat.title` shows it


@dataclass(frozen=True, slots=True)
class SeatChoice:
    """Who is wanted in one seat. Whoever takes it over later plays at the same level."""

    level: Level = Level.CLUB
    character: Character | None = None
    """None leaves it to chance."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    """As it is stored: a character's id, or a person's own name. Show `title`."""
    portrait: str
    stack: int
    opponent: Opponent | None = None
    """None for the user."""
    presence: Presence = Presence()  # noqa: RUF009 (frozen)
    place: int | None = None
    """Where a player who is out of a tournament finished."""
    player_stats: PlayerStats = PlayerStats()  # noqa: RUF009 (frozen)
    """What this table has seen of the player, up to the last hand that ended."""
    observed: Observations = ()
    """The same, as the experts and the coach count it."""

    @property
    def tendencies(self) -> Tendencies:
        """What the table expects. A character starts from what its card says of it."""
        return estimate(self.observed, tendencies_of(self.opponent) if self.opponent else STRANGER)

    @property
    def unnamed(self) -> bool:
        """A user who gave no name is called "You"."""
        return self.name.strip() in ("", DEFAULT_NAME)

    @property
    def title(self) -> str:
        """The name to show. A seat is a character's if it has both its name and its portrait."""
        if self.unnamed:
            return pgettext("the user", "You")
        character = CHARACTERS_BY_NAME.get(self.name)
        return character.title if character and character.portrait == self.portrait else self.name


@dataclass(frozen=True, slots=True)
class Roster:
    seats: tuple[Seat, ...]
    rules: Rules
    title: str
    """What is being played, in a line."""
    facts: tuple[tuple[str, str], ...] = ()
    """How the game stands, as translated labels and values. They are never stored."""
    coming: str = ""
    """The level that comes next, or what a game of the course is played for."""
    fingerprint: str = ""
    """Of the deck of the hand in play, or else of the next."""
    you: int | None = HERO
    """None in somebody else's hand."""
    recorded_read: TableRead | None = None

    @property
    def read(self) -> TableRead:
        return self.recorded_read or read_of(self.seats)


def read_of(seats: Iterable[Seat]) -> TableRead:
    return TableRead(tuple(seat.tendencies for seat in seats))
