"""A PokerNow log: cutting it into hands, each with its rows in the order of play."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from holdem_desktop.engine.cards import CardError
from holdem_desktop.formats.entry import Entry, Line, Unread, at_line, refused
from holdem_desktop.formats.lines import LARGEST_HAND, hand_too_large
from holdem_desktop.formats.pokernow.hand import PokerNowHand
from holdem_desktop.formats.strays import report_strays
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.translation import tr

_BOUNDARY = re.compile(r'\s*"?-- (starting|ending) hand #(\d{1,18})(?:.* --"?([,;\t|]))?')
_SHOWS = '"" shows a '  # not translated
_LONGEST_ROW = 2_000

MARK = r""""?entry"?[,;\t|]"?at"?[,;\t|]|"?-- (?:starting|ending) hand #\d"""
TRACE = r'"""[^"]* @ [^"]*"" '


class _Boundary(NamedTuple):
    line: Line
    starts: bool
    hand: str
    separator: str


def cut_pokernow(lines: Iterable[Line]) -> Iterator[Unread]:
    """A log that was sorted with its oldest line first reads the same."""
    pieces = _pieces(lines)
    _, gap = next(pieces)
    upper, rows = next(pieces, (None, []))
    yield from _strays(gap) if upper is None or not upper.starts else ()
    while upper:
        lower, below = next(pieces, (None, []))
        if lower is None or lower.hand != upper.hand or lower.starts == upper.starts:
            cause = tr("the hand is cut short: the log lacks its first or its last line")
            yield refused(upper.hand, upper.line[0], cause)
            # The cards that it shows must not be taken for the next hand's.
            gap, upper, rows = rows if upper.starts else [], lower, below
            continue
        start, later = (upper, below) if upper.starts else (lower, gap)
        # Cards that are turned up once a hand is over stand outside its two lines.
        shown = [row for row in later if _SHOWS in row[1]]
        played = rows if upper.starts else rows[::-1]
        yield partial(_entry, start, played + shown)
        gap, (upper, rows) = below, next(pieces, (None, []))
        if upper is None or upper.starts == (start is not lower):
            yield from _strays(gap)


def _pieces(lines: Iterable[Line]) -> Iterator[tuple[_Boundary | None, list[Line]]]:
    """Each first or last line of a hand, with the rows below it. The first piece has none."""
    boundary, size = None, 0
    rows: list[Line] = []
    for number, text in lines:
        line = number, text[:_LONGEST_ROW].replace("\xa0", " ")
        if "-- " in line[1] and (found := _BOUNDARY.match(line[1])):
            yield boundary, rows
            boundary = _Boundary(line, found[1] == "starting", found[2], found[3] or ",")
            rows, size = [], 0
            continue
        rows.append(line)
        if (size := size + len(text) + 1) > LARGEST_HAND:
            raise hand_too_large(rows[0][0])
    yield boundary, rows


def _strays(rows: list[Line]) -> Iterator[Unread]:
    return report_strays((number, re.sub(r"[,;\t|]\W?\d{4}-.*", "", text)) for number, text in rows)


def _entry(start: _Boundary, rows: list[Line]) -> Entry:
    number = first = start.line[0]
    try:
        hand = PokerNowHand(start.hand, *_cells(start.line[1], start.separator))
        for number, text in rows:
            hand.read(number, _cells(text, start.separator)[0])
        number = first
        return Entry(start.hand, first, hand.record(first))
    except (CardError, RecordError) as error:
        return Entry(start.hand, first, at_line(error, number))


def _cells(row: str, separator: str) -> tuple[str, str]:
    """What happened, and when. Each row is read alone, so a cut one takes no other with it."""
    cells = next(csv.reader([row.strip()], delimiter=separator))
    entry, at, *_ = *cells, "", ""
    return entry.strip(), at.strip()
