"""The levels and the ten characters. No NumPy: the window reads this too."""

from dataclasses import dataclass, replace
from enum import Enum

from holdem_desktop.text.translation import Message, pgettext, tr


class Level(Enum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"
    HOME = "home"
    """Loose limpers, as at a friendly home game. It is no step of `SKILL_LEVELS`."""

    @property
    def title(self) -> str:
        return {
            Level.BEGINNER: pgettext("level", "Beginner"),
            Level.CLUB: pgettext("level", "Club"),
            Level.EXPERT: pgettext("level", "Expert"),
            Level.HOME: pgettext("level", "Home game"),
        }[self]


SKILL_LEVELS = (Level.BEGINNER, Level.CLUB, Level.EXPERT)
"""A mixed table draws from these, so a change would seat other opponents for each seed."""


@dataclass(frozen=True, slots=True)
class Style:
    """How a player departs from sound play, where every figure is 1."""

    looseness: float = 1
    """How many hands are played, and how readily a bet is called."""
    aggression: float = 1
    """How readily a hand worth playing is bet or raised."""
    bluffing: float = 1
    trapping: float = 1
    """How often a very strong hand is played slowly."""
    sizing: float = 1
    reading: float = 1
    """How much is made of position, and of what others' bets say."""
    stickiness: float = 1
    """How much too readily a bet is called from the flop on, beyond what looseness does."""
    expert: bool = False
    """Whether these figures adjust the expert's strategy, or the club player's."""
    home: bool = False
    """Limps and calls before the flop, and raises seldom but large."""

    def at(self, level: Level) -> "Style":
        if level is Level.HOME:
            return Style(
                looseness=1.85 * self.looseness**0.8,
                aggression=0.8 * self.aggression,
                bluffing=0.35 * self.bluffing,
                trapping=1.5 * self.trapping,
                sizing=0.9 * self.sizing,
                reading=0.45 * self.reading,
                stickiness=1.5 * self.stickiness**0.7,
                home=True,
            )
        if level is not Level.BEGINNER:
            return replace(self, expert=level is Level.EXPERT)
        return Style(
            looseness=1.8 * self.looseness**0.7,
            aggression=0.55 * self.aggression,
            bluffing=0.4 * self.bluffing,
            trapping=1.5 * self.trapping,
            sizing=0.8 * self.sizing,
            reading=0.55 * self.reading,
            stickiness=self.stickiness,
        )


@dataclass(frozen=True, slots=True)
class Character:
    _name: Message
    _label: Message
    _habit: Message
    style: Style
    _counter: Message

    @property
    def name(self) -> str:
        """The id, which saved games and hands hold. Show `title`."""
        return self._name.text

    @property
    def title(self) -> str:
        return tr(self._name)

    @property
    def label(self) -> str:
        return tr(self._label)

    @property
    def habit(self) -> str:
        return tr(self._habit)

    @property
    def counter(self) -> str:
        """How to play against it."""
        return tr(self._counter)

    @property
    def portrait(self) -> str:
        return self.name.lower()


CHARACTERS = (
    Character(
        Message("Owl", "character"),
        Message("Balanced", "playing style"),
        Message("Plays good hands well, and little else stands out."),
        Style(),
        Message(
            "There is no easy weakness. Play good hands, and more of them when you act after Owl. "
            "Look for your profit in the other seats."
        ),
    ),
    Character(
        Message("Fox", "character"),
        Message("Tricky", "playing style"),
        Message("Bluffs often, and checks big hands to raise later."),
        Style(looseness=1.4, aggression=1.2, bluffing=2, trapping=3),
        Message(
            "Call down with a fair pair more often than usual. When Fox checks, take the free card "
            "with a middling hand: a bet may be raised."
        ),
    ),
    Character(
        Message("Wolf", "character"),
        Message("Tight, aggressive", "playing style"),
        Message("Picks few hands, then bets them hard."),
        Style(looseness=0.8, aggression=1.3, bluffing=1.1, trapping=0.5, sizing=1.1),
        Message(
            "Fold weak aces and small cards to a raise, and steal the blinds when Wolf has them. "
            "A check usually means weakness, so bet."
        ),
    ),
    Character(
        Message("Bear", "character"),
        Message("Loose, passive", "playing style"),
        Message("Calls and calls. Hard to bluff, easy to get paid by."),
        Style(looseness=1.7, aggression=0.55, bluffing=0.3, stickiness=4),
        Message(
            "Don't bluff. Bet every good hand on every street, and bet big. When Bear raises, one "
            "pair is usually beaten."
        ),
    ),
    Character(
        Message("Hare", "character"),
        Message("Timid", "playing style"),
        Message("Runs from a bet without a good hand, and bets small."),
        Style(looseness=0.75, aggression=0.75, bluffing=0.5, sizing=0.75),
        Message(
            "Raise Hare's blinds, and bet the flop whether you hit it or not. If Hare calls or "
            "raises, stop bluffing."
        ),
    ),
    Character(
        Message("Tiger", "character"),
        Message("Loose, aggressive", "playing style"),
        Message("Raises with many hands and keeps the pressure on."),
        Style(looseness=1.45, aggression=1.35, bluffing=1.5, trapping=0.5, sizing=1.1),
        Message(
            "Re-raise your good starting hands, since Tiger's are often worse. With a good pair, "
            "call and let the bluffs keep coming."
        ),
    ),
    Character(
        Message("Tortoise", "character"),
        Message("Very tight", "playing style"),
        Message("Waits for the best hands. A raise means it."),
        Style(looseness=0.55, aggression=0.85, bluffing=0.15),
        Message(
            "Take the blinds and the small pots. When Tortoise puts in a raise, fold all but your "
            "very best hands."
        ),
    ),
    Character(
        Message("Boar", "character"),
        Message("Wild", "playing style"),
        Message("Charges in with big bets, with a hand or without one."),
        Style(looseness=1.9, aggression=1.6, bluffing=2.2, trapping=0.2, sizing=1.35),
        Message(
            "Wait for a good pair or better, check, and call to the end. Don't bluff, and expect "
            "big swings on the way to a profit."
        ),
    ),
    Character(
        Message("Panda", "character"),
        Message("Easy-going", "playing style"),
        Message("Likes to see a flop, and bets only what is really there."),
        Style(looseness=1.35, aggression=0.7, bluffing=0.1, trapping=0.5, sizing=0.9),
        Message(
            "Raise your good hands when Panda has only called. Bet when Panda checks, and believe "
            "it when Panda bets."
        ),
    ),
    Character(
        Message("Cat", "character"),
        Message("Patient trapper", "playing style"),
        Message("Lets you do the betting, then pounces."),
        Style(looseness=0.9, aggression=0.7, bluffing=0.7, trapping=5),
        Message(
            "Keep the pot small with one pair: a check or a call may hide a big hand. Fold to a "
            "late raise unless you are very strong."
        ),
    ),
)
CHARACTERS_BY_NAME = {character.name: character for character in CHARACTERS}


@dataclass(frozen=True, slots=True)
class Opponent:
    character: Character
    level: Level

    @property
    def style(self) -> Style:
        return self.character.style.at(self.level)
