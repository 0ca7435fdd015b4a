"""Lines that belong to no hand: a mail's header is passed over, and play is reported."""

import re
from collections.abc import Iterable, Iterator

from holdem_desktop.formats.entry import NO_NAME, Line, Unread, refused
from holdem_desktop.formats.other_rooms import language_refusal
from holdem_desktop.text.translation import tr

_PLAY = re.compile(
    r"\*\*+ ?[^\W\d].*\*\*$"  # A street.
    r"|[^\W\d]+ \d\d? ?: .*\d"  # A seat.
    r"|.*\[ ?(?:10|[2-9TJQKA])[cdhs♣♦♥♠]"
    r"|.*(?: (?:folds|checks)\W*$| (?:calls|bets|raises|posts|collected) .{0,25}\d)"
)
_FEWEST_LINES = 2
"""One such line may be part of a message about the hand."""


def report_strays(lines: Iterable[Line]) -> Iterator[Unread]:
    """At most one report for all of them."""
    play: list[Line] = []
    for number, text in lines:
        if len(play) < _FEWEST_LINES and _PLAY.match(text := text.strip()[:200]):
            play.append((number, text))
    if len(play) == _FEWEST_LINES:
        cause = language_refusal(text for _, text in play) or tr(
            "these lines look like part of a hand, but no hand that we can read begins above them"
        )
        yield refused(NO_NAME, play[0][0], cause)
