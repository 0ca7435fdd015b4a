"""Open Hand History: cutting a file into hands."""

import json
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import partial

from holdem_desktop.engine.cards import CardError
from holdem_desktop.formats.entry import NO_NAME, Entry, HeadlessHand, Line, Unread, at_line
from holdem_desktop.formats.lines import LARGEST_HAND, hand_too_large
from holdem_desktop.formats.ohh.hand import record_from_ohh
from holdem_desktop.formats.phh.values import refusal
from holdem_desktop.formats.strays import report_strays
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.translation import tr

_KEY = re.compile(r'"ohh"\s*:')
_NUMBER = re.compile(r'"game_number"\s*:\s*"?([\w-]{1,40})')
_POTS = '"pots"'
_JSON_STARTS = frozenset(["", *' \t"{}[],\xa0'])
_DECODER = json.JSONDecoder(parse_float=Decimal, parse_constant=Decimal)

MARK = rf"[\[{{\s]*{_KEY.pattern}"
TRACE = r'[\[{\s]*"(?:game_number|player_id|player_wins|starting_stack)"\s*:'
LEAD_IN = r"[\[{][\[{\s]*$"


def cut_ohh(lines: Iterable[Line]) -> Iterator[Unread]:
    """At each "ohh" key, so that a damaged hand does not take the rest with it."""
    first, size, keyed = 0, 0, False
    parts: list[str] = []
    foreign: list[Line] = []
    for number, text in lines:
        first = first or number
        if text[:1] not in _JSON_STARTS:
            foreign.append((number, text))
        if '"ohh"' in text:
            *ended, text = _KEY.split(text)
            for part in ended:
                yield from _unread(first, "\n".join([*parts, part]), foreign, keyed=keyed)
                first, size, keyed, parts, foreign = number, 0, True, [], []
        parts.append(text)
        if (size := size + len(text) + 1) > LARGEST_HAND:
            raise hand_too_large(first)
    yield from _unread(first, "\n".join(parts), foreign, keyed=keyed)


def _unread(line: int, text: str, foreign: list[Line], *, keyed: bool) -> Iterator[Unread]:
    if keyed:
        yield partial(_entry, line, text)
    # A hand has its pots once, so any more belong to a hand whose start is lost.
    after = text.find(_POTS) + 1 if keyed else 0
    if (end := text.find(_POTS, after)) >= 0 or (not keyed and '"player_id"' in text):
        yield HeadlessHand(line + text.count("\n", 0, max(end, 0)))
    elif foreign:
        yield from report_strays(foreign)


def _entry(line: int, text: str) -> Entry:
    name = found[1] if (found := _NUMBER.search(text)) else NO_NAME
    try:
        return Entry(name, line, record_from_ohh(_parse(text, line)))
    except (CardError, RecordError) as error:
        return Entry(name, line, at_line(error, line))
    except ValueError as error:
        return Entry(name, line, refusal(error))


def _parse(text: str, first_line: int) -> object:
    text = text.replace("\xa0", " ")  # Web pages and mail put these in place of spaces.
    try:
        return _DECODER.raw_decode(text, len(text) - len(text.lstrip()))[0]
    except RecursionError:
        raise RecordError(tr("it is not valid JSON: nested too deeply")) from None
    except json.JSONDecodeError as error:
        cause = tr("it is not valid JSON: {cause}", cause=error.msg)
        raise RecordError(cause, first_line + error.lineno - 1) from None
    except ArithmeticError as error:
        raise RecordError(tr("it is not valid JSON: {cause}", cause=str(error))) from None
