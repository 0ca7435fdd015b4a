"""PokerStars text: cutting a file into hands."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from holdem_desktop.engine.cards import CardError
from holdem_desktop.formats.lines import LARGEST_HAND, Entry, Unread, hand_too_large
from holdem_desktop.formats.pokerstars.hand import BUTTON, TABLE, PokerStarsHand
from holdem_desktop.formats.pokerstars.header import HAND_START, read_header
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.translation import tr

_Lines = list[tuple[int, str]]

_SEAM = re.compile(r"PokerStars (?:Zoom |Home Game |Home )?(?:Hand|Game) #\d+:")
_SUBJECT = re.compile(r"(?:Subject|Re|Fwd?):", re.IGNORECASE)
_CHAT = re.compile(r'.{1,80}? said, "')
_LONGEST_LINE = 2_000


def cut_pokerstars(lines: Iterable[str]) -> Iterator[Unread]:
    for start, first, body in _hands(lines):
        yield partial(_entry, start.string if start else "", first, body)


def _entry(heading: str, first: int, body: _Lines) -> Entry:
    if (start := HAND_START.match(heading)) is None:
        cause = tr("the line that begins this hand is missing or damaged")
        return Entry("?", first, RecordError(cause))
    number = first
    try:
        hand = PokerStarsHand(read_header(start))
        read = hand.read_play
        for number, line in body:
            if line == "*** SUMMARY ***":
                read = hand.read_summary
            else:
                read(number, line)
        number = first
        return Entry(start[2], first, hand.record())
    except (CardError, RecordError) as error:
        at = error.line if isinstance(error, RecordError) else None
        return Entry(start[2], first, RecordError(error_text(error), at or number))


def is_pokerstars(line: str) -> bool:
    line = _tidy(line)
    return bool(HAND_START.match(line) or _is_table(line))


def _hands(lines: Iterable[str]) -> Iterator[tuple[re.Match[str] | None, int, _Lines]]:
    """Each hand's first line, if it has one that can be read, its number, and its other lines."""
    start, first, size, seated = None, 0, 0, False
    body: _Lines = []
    for number, whole in enumerate(lines, start=1):
        line = _tidy(whole)
        if line and not (' said, "' in line and _CHAT.match(line)):  # not translated
            following, table = None, False
            if "#" in line:
                following, table = HAND_START.match(line), _is_table(line)
                if not following and (seam := _SEAM.search(line)) and not _SUBJECT.match(line):
                    body.append((number, line[: seam.start()].strip()))  # Files joined end to end.
                    following = HAND_START.match(line[seam.start() :])
            if following or (table and (seated or not first)):
                if first:
                    yield start, first, body
                start, first, body, size, seated = following, number, [], 0, False
            elif first:
                body.append((number, line))
            seated |= table
        size += len(whole) + 1
        if size > LARGEST_HAND:
            raise hand_too_large(first or 1)
    if first:
        yield start, first, body


def _tidy(line: str) -> str:
    """No line of play is nearly so long, and the patterns would be slow on one."""
    return line.strip()[:_LONGEST_LINE].replace("\xa0", " ")


def _is_table(line: str) -> bool:
    return bool(TABLE.match(line) and BUTTON.search(line))
