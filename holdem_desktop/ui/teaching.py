"""What pages hand to the presenter and to the lesson maker, without knowing either's widgets."""

from typing import NamedTuple, Protocol, runtime_checkable

from holdem_desktop.game.record import HandRecord
from holdem_desktop.lessons.lesson import Chapter
from holdem_desktop.ui.common.navigation import PRESENTER, TEACH, Destination


class PresentLesson(NamedTuple):
    chapter: Chapter
    exercise: int = 0
    step: int | None = None
    section: str = PRESENTER


class PresentHand(NamedTuple):
    record: HandRecord
    seat: int
    step: int | None = None
    """Of its timeline. By default, the first decision."""
    section: str = PRESENTER


class PositionForLesson(NamedTuple):
    record: HandRecord
    seat: int
    """The learner's."""
    actions: int
    """How many, by anyone, have been taken."""
    section: str = TEACH


@runtime_checkable
class Presentable(Protocol):
    def to_present(self) -> Destination | None: ...


@runtime_checkable
class BareTable(Protocol):
    """A game in play is presented in its place, since it must keep its controls."""

    def show_only_the_table(self, only: bool) -> None: ...
