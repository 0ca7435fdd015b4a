"""The seats of a table, and what is shown about its game between hands."""

from collections.abc import Iterable
from dataclasses import dataclass

from holdem_desktop.engine.rules import Rules
from holdem_desktop.game.button import Presence
from holdem_desktop.game.memories import Opinion
from holdem_desktop.game.player_stats import PlayerStats
from holdem_desktop.players.character_tendencies import tendencies_of
from holdem_desktop.players.characters import Character, Level, Opponent
from holdem_desktop.players.faces import face_of
from holdem_desktop.players.observations import Observations, estimate
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.players.tempers import Temper, looseness_factor, temper_of
from holdem_desktop.players.tendencies import STRANGER, Tendencies
from holdem_desktop.text.translation import pgettext, tr

HERO = 0
"""The user's seat."""
FINAL_TABLE = "final-table"
"""The id of its look."""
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
    tilt: int = 0
    """For how many more hands."""
    fears_bubble: bool = False
    opinion: Opinion = Opinion.NONE
    """Of the user."""
    hands_with_user: int = 0
    """In all the games that a regular remembers."""

    @property
    def vacant(self) -> bool:
        return not self.portrait

    @property
    def is_user(self) -> bool:
        return self.opponent is None and not self.vacant

    @property
    def is_regular(self) -> bool:
        """It is the character itself, and no numbered player of a large field."""
        return self.opponent is not None and self.name == self.opponent.character.name

    @property
    def temper(self) -> Temper:
        return temper_of(self.tilt, fears_bubble=self.fears_bubble)

    @property
    def tendencies(self) -> Tendencies:
        """What the table expects. A character starts from what its card says of it."""
        if self.opponent is None:
            return estimate(self.observed, STRANGER)
        usual = estimate(self.observed, tendencies_of(self.opponent))
        odds = looseness_factor(self.opponent.character, self.temper) ** 1.3
        return usual._replace(
            enters=round(usual.enters * odds, 5), defends=round(usual.defends * odds, 5)
        )

    @property
    def unnamed(self) -> bool:
        """A user who gave no name is called "You"."""
        return self.name.strip() in ("", DEFAULT_NAME)

    @property
    def title(self) -> str:
        """The name to show. A seat is a character's if it has both its name and its portrait."""
        if self.vacant:
            return tr("Empty seat")
        if self.unnamed:
            return pgettext("the user", "You")
        face = face_of(self.portrait)
        return face.title if face and face.name == self.name else self.name


VACANT = Seat("", "", 0)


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
    other_stacks: tuple[int, ...] = ()
    """At a tournament's other tables."""
    look: str = ""
    """Of the table, where it is not the usual one."""
    lively: bool = False
    """The characters show their feelings, and talk."""

    @property
    def read(self) -> TableRead:
        return self.recorded_read or read_of(self.seats, self.other_stacks)


def read_of(seats: Iterable[Seat], other_stacks: tuple[int, ...] = ()) -> TableRead:
    return TableRead(tuple(seat.tendencies for seat in seats), other_stacks=other_stacks)
