"""Lines that belong to no hand: a mail's header is passed over, and play is reported."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from holdem_desktop.formats.entry import NO_NAME, Entry, HeadlessHand, Line, Unread, refused
from holdem_desktop.formats.other_rooms import language_refusal
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.translation import tr

_PLAY = re.compile(
    r"\*\*+ ?[^\W\d].*\*\*$"  # A street.
    r"|[^\W\d]+ \d\d? ?: .*\d"  # A seat.
    r"|.*\[ ?(?:10|[2-9TJQKA])[cdhs♣♦♥♠]"
    r"|.*(?: (?:folds|checks)\W*$| (?:calls|bets|raises|posts|collected) .{0,25}\d)"
)
_FEWEST_LINES = 2
"""One such line may be part of a message about the hand."""


@dataclass(frozen=True, slots=True)
class _StrayLines:
    line: int

    def __call__(self) -> Entry:
        cause = tr(
            "these lines look like part of a hand, but no hand that we can read begins above them"
        )
        return Entry(NO_NAME, self.line, RecordError(cause))


def reported_once(hands: Iterable[Unread]) -> Iterator[Unread]:
    """A hand without its beginning is stray lines at first, until one of them shows its format."""
    previous: Unread | None = None
    for unread in hands:
        if not (isinstance(previous, _StrayLines) and isinstance(unread, HeadlessHand)):
            yield unread
        previous = unread


def report_strays(lines: Iterable[Line]) -> Iterator[Unread]:
    """At most one report for all of them."""
    play: list[Line] = []
    for number, text in lines:
        if len(play) < _FEWEST_LINES and _PLAY.match(text := text.strip()[:200]):
            play.append((number, text))
    if len(play) == _FEWEST_LINES:
        line, cause = play[0][0], language_refusal(text for _, text in play)
        yield refused(NO_NAME, line, cause) if cause else _StrayLines(line)
