"""PokerStars text: cutting a file into hands."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from holdem_desktop.engine.cards import CardError
from holdem_desktop.formats.entry import Entry, HeadlessHand, Line, Unread, at_line
from holdem_desktop.formats.lines import LARGEST_HAND, hand_too_large
from holdem_desktop.formats.other_rooms import language_refusal
from holdem_desktop.formats.pokerstars.hand import BUTTON, SUMMARY, TABLE, PokerStarsHand
from holdem_desktop.formats.pokerstars.header import HAND_START, ROOM_START, read_header
from holdem_desktop.formats.strays import report_strays
from holdem_desktop.game.record import RecordError

_SEAM = re.compile(r"Poker(?:Stars)? (?:Zoom |Home Game |Home )?(?:Hand|Game) #[A-Z]{0,4}\d+:")
_SUBJECT = re.compile(r"(?:Subject|Re|Fwd?):", re.IGNORECASE)
_CHAT = re.compile(r'.{1,80}? said, "')
_IN_PLAY = re.compile(r"Seat \d\d?: .+ \(\S+ in chips|\*\*\* [A-Z ]+ \*\*\*")
_IN_SUMMARY = re.compile(r"Seat \d\d?: |Total pot|(?:FIRST |SECOND |THIRD )?Board|Hand was run")
_LONGEST_LINE = 2_000

MARK = rf"{ROOM_START}\s*\S"
TRACE = rf"{_IN_PLAY.pattern}|Table '.*Seat #\d\d? is the button"  # not translated


@dataclass(slots=True)
class _HandText:
    first: int = 0
    heading: str = ""
    body: list[Line] = field(default_factory=list)
    after: list[Line] = field(default_factory=list)
    """Below the summary, and no part of it."""
    size: int = 0
    seated: bool = False
    summed_up: bool = False

    def add(self, number: int, line: str) -> None:
        if self.first and (not self.summed_up or _IN_SUMMARY.match(line)):
            self.body.append((number, line))
            self.summed_up |= line == SUMMARY
        else:
            self.after.append((number, line))

    def unread(self) -> Iterator[Unread]:
        if self.heading:
            yield partial(_entry, self.heading, self.first, self.body)
        elif self.first:
            yield HeadlessHand(self.first)
        if self.after:
            yield from report_strays(self.after)


def cut_pokerstars(lines: Iterable[Line]) -> Iterator[Unread]:
    hand = _HandText()
    for number, whole in lines:
        hand.size += len(whole) + 1
        if hand.size > LARGEST_HAND:
            raise hand_too_large(hand.first or number)
        # No line of play is nearly so long, and the patterns would be slow on one.
        line = whole.strip()[:_LONGEST_LINE].replace("\xa0", " ")
        if not line or (' said, "' in line and _CHAT.match(line)):  # not translated
            continue
        heading, table = "", False
        if "#" in line:
            line, heading = _split_at_heading(line)
            table = bool(TABLE.match(line) and BUTTON.search(line))
        ended = hand.summed_up or not hand.first
        if (table and (hand.seated or ended)) or (ended and _IN_PLAY.match(line)):
            yield from hand.unread()
            hand = _HandText(number)
        if line:
            hand.add(number, line)
            hand.seated |= table
        if heading:
            yield from hand.unread()
            hand = _HandText(number, heading)
    yield from hand.unread()


def _split_at_heading(line: str) -> tuple[str, str]:
    """A hand's first line may follow another file's last one, where files were joined."""
    if start := HAND_START.match(line):
        # An export by mail numbers its hands on lines of their own.
        return "", line if start.end() < len(line) or start[1] else ""
    if (seam := _SEAM.search(line)) and not _SUBJECT.match(line):
        return line[: seam.start()].strip(), line[seam.start() :]
    return line, ""


def _entry(heading: str, first: int, body: list[Line]) -> Entry:
    if (start := HAND_START.match(heading)) is None:
        return HeadlessHand(first)()
    number = first
    try:
        hand = PokerStarsHand(read_header(start))
        read = hand.read_play
        for number, line in body:
            if line == SUMMARY:
                read = hand.read_summary
            else:
                read(number, line)
        number = first
        return Entry(start[2], first, hand.record())
    except (CardError, RecordError) as error:
        if cause := language_refusal(line for _, line in body[:5]):
            return Entry(start[2], first, RecordError(cause))
        return Entry(start[2], first, at_line(error, number))
