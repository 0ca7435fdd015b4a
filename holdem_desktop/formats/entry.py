"""What every format's reader takes and gives."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from holdem_desktop.engine.cards import CardError
from holdem_desktop.game.record import HandRecord, RecordError
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.translation import tr

NO_NAME = "?"

Line = tuple[int, str]
"""Its number in the file, and its text."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One hand of a file, read or not."""

    name: str
    line: int
    record: HandRecord | RecordError
    member: str = ""
    """In a zip file, the file that holds the hand."""

    def place_in(self, file: str) -> str:
        return f"{file}/{self.member}" if self.member else file


Unread = Callable[[], Entry]
"""One hand's text, cut out of its file. It pickles, so another process can do the reading."""


def refused(name: str, line: int, cause: str) -> Unread:
    return partial(Entry, name, line, RecordError(cause))


@dataclass(frozen=True, slots=True)
class HeadlessHand:
    """The `Unread` of a hand that has lost its beginning."""

    line: int

    def __call__(self) -> Entry:
        cause = tr("the line that begins this hand is missing or damaged")
        return Entry(NO_NAME, self.line, RecordError(cause))


def at_line(error: CardError | RecordError, line: int) -> RecordError:
    """`line` is used unless the error knows a better one."""
    return RecordError(error_text(error), getattr(error, "line", None) or line)
