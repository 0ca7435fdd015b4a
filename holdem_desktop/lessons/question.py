"""One thing for the learner to do, and how the answer is judged."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.cards import Cards
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.text.translation import tr

Answer = tuple[Any, ...]
"""What was picked, in order."""
BURN_PLACE = 5


class Pick(Enum):
    """What an answer is made of."""

    SEATS = auto()
    CARDS = auto()
    """On the table: the board and the learner's own."""
    POCKET = auto()
    """Two from the deck, which become the learner's own."""
    DECK = auto()
    ACTION = auto()
    OPTION = auto()
    CATEGORY = auto()
    CELL = auto()
    PLACES = auto()
    """The empty places of the board, by number, and `BURN_PLACE`."""
    NOTHING = auto()
    """The step only shows something."""


@dataclass(frozen=True, slots=True)
class Verdict:
    right: bool
    text: str
    winning: Cards = ()
    """Cards to light up on the table."""
    shown: Explanation | None = None
    """Why, on the table. Without one, a wrong answer is shown the step's own marks again."""


@dataclass(frozen=True, slots=True)
class Question:
    pick: Pick
    solution: Answer
    """One right answer; `judge` may accept others."""
    judge: Callable[[Answer], Verdict]
    hint: str
    task: str
    """What to do, in a line for under the table."""
    count: int | None = 1
    """How many to pick, or None if that is part of the question."""
    confirm: str = field(default_factory=lambda: tr("Confirm"))
    ordered: bool = False
    options: tuple[str, ...] = ()
    empty_answer_label: str = ""
    """The label of the button for the empty answer, if the question has one."""
    first_hidden: int | None = None
    """The first frame that is held back, because it would give the answer away."""
    reveals: bool = True
    """Whether that frame follows the right answer at once, or waits for the next step."""
    names_hands: bool = True
    """Whether the table may name the hands while this is asked."""
    names_contenders: bool = True
    """Whether side pots may say who can win them."""
    for_the_pot: bool = False
    """The answer is who gets a pot, so the table must show one."""
    shown_hint: Explanation | None = None
    last_button: int | None = None
    """Where the button lies before the hand's first frame."""
    burned: tuple[int, int] | None = None
    """How many burn cards lie on the table, before and after the right answer."""

    @property
    def action(self) -> Action | None:
        """What the right answer does in the hand."""
        return self.solution[0] if self.pick is Pick.ACTION else None


def no_question() -> Question:
    return Question(Pick.NOTHING, (), lambda _: Verdict(True, ""), "", "")
