"""Chapters, exercises and steps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import BoardDealt, PotAwarded, Shown
from holdem_desktop.engine.view import Frame
from holdem_desktop.game.roster import DEFAULT_NAME, HERO, Roster, Seat
from holdem_desktop.lessons.question import Pick, Question
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.players.characters import CHARACTERS, Level, Opponent
from holdem_desktop.text.hands import CATEGORY_TITLES
from holdem_desktop.text.translation import Message, pgettext, tr

_ANIMALS = "Fox Bear Owl Hare Wolf Cat Panda Tiger Boar"  # not translated
NAMES = (DEFAULT_NAME, *_ANIMALS.split())
"""By seat, the ids by which a lesson file names the players. Show `player_name`."""
CATEGORY_IDS = {title.text.lower(): category for category, title in CATEGORY_TITLES.items()}
"""The rankings as a lesson file names them, which is in English in every language."""


class Aid(Enum):
    """A chart beside the table."""

    NONE = "none"
    CARDS = "cards"
    RANKINGS = "rankings"
    FLOWCHART = "flowchart"
    GRID = "grid"


@dataclass(frozen=True, slots=True)
class LessonStep:
    title: str
    text: str
    question: Question
    hint: str
    then: str
    """Said after the right answer."""
    aid: Aid
    asked_at: int
    """How many of the exercise's frames are shown before the question."""
    answered_at: int
    show: Explanation | None = None
    presses: bool = False
    """The text names the button to press, so that button is gold."""

    @property
    def asks(self) -> bool:
        return self.question.pick is not Pick.NOTHING


@dataclass(frozen=True, slots=True)
class Exercise:
    id: str
    title: str
    roster: Roster
    pockets: Mapping[int, Cards]
    """By seat, the cards that lie face up from the start."""
    board: Cards
    """Empty where a hand is in play: its frames hold the board."""
    labels: Mapping[int, str]
    frames: tuple[Frame, ...]
    steps: tuple[LessonStep, ...]
    dealt: tuple[Cards, ...] = ()
    """By seat, every pocket, for a teacher to turn up."""

    @property
    def asks(self) -> bool:
        """If not, it is an example, and there is nothing in it to solve."""
        return any(step.asks for step in self.steps)

    @property
    def first_watched(self) -> int:
        """Earlier rounds only set the scene: play is shown from the last card before any hand."""
        events = [frame.event for frame in self.frames[: self.steps[0].asked_at]]
        ends = (n for n, event in enumerate(events) if isinstance(event, Shown | PotAwarded))
        end = next(ends, len(events))
        return max((n for n in range(end) if isinstance(events[n], BoardDealt)), default=0)


@dataclass(frozen=True, slots=True)
class Chapter:
    id: str
    title: str
    summary: str
    exercises: tuple[Exercise, ...]


def player_name(seat: int) -> str:
    return pgettext("the user", "You") if seat == HERO else tr(Message(NAMES[seat], "character"))


def seated(stacks: Sequence[int]) -> tuple[Seat, ...]:
    """The learner, and the same animals in the same seats in every exercise."""
    cast = {character.name: Opponent(character, Level.CLUB) for character in CHARACTERS}
    return tuple(
        Seat(name, name.lower() if name in cast else "player", stack, cast.get(name))
        for name, stack in zip(NAMES, stacks, strict=False)
    )
