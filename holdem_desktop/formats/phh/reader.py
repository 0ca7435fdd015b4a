"""PHH files: TOML, with one hand at the top level or many as tables."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import partial

from holdem_desktop.formats.entry import Entry, HeadlessHand, Line, Unread
from holdem_desktop.formats.lines import LARGEST_HAND, hand_too_large
from holdem_desktop.formats.phh.fields import record_from_fields
from holdem_desktop.formats.phh.values import refusal
from holdem_desktop.formats.toml import load_toml
from holdem_desktop.game.record import HandRecord, RecordError
from holdem_desktop.text.translation import tr

_KEY = r"""(?:[\w-]+|"[^"]*"|'[^']*')"""
_TABLE_NAME = rf"\[(\[?)\s*({_KEY}(?:\s*\.\s*{_KEY})*)\s*\]\]?\s*(?:#.*)?$"
TABLE_HEADER = re.compile(rf"\s*{_TABLE_NAME}")

MARK = r"""["']?(?:variant|actions)["']?[^\S\n]*="""
TRACE = r"(?:antes|blinds_or_straddles|starting_stacks|finishing_stacks)[^\S\n]*=[^\S\n]*\["
# Above its mark, a hand may have its table's name, comments, and fields, some of many lines.
LEAD_IN = rf"""{_TABLE_NAME}|#|{_KEY}\s*=|\],?\s*$|(?:{_KEY}|[\d.]+),\s*$"""

_FIELD = re.compile(r"""^[^\S\n]*["']?(\w+)["']?[^\S\n]*=""", re.MULTILINE)
_HAND_FIELD = re.compile(rf"^[^\S\n]*{MARK}", re.MULTILINE)
_PART_OF_A_HAND = re.compile(rf"{TRACE}|variant\s*=|'p\d+ (?:f|cc|cbr)")
_FIELDS_OF_ONE_HAND = 2
"""How often `MARK` is found in a whole hand."""


def read_phh(text: str) -> Iterator[Entry]:
    if not _HAND_FIELD.search(text):
        raise RecordError(tr("it holds no PHH hand") if text.strip() else tr("the file is empty"))
    return (read() for read in cut_phh(enumerate(text.split("\n"), start=1)))


def read_stored_phh(text: str) -> HandRecord:
    """One hand, as `write_phh` gave it. Raises `RecordError`."""
    if isinstance(record := next(read_phh(text)).record, RecordError):
        raise record
    return record


def cut_phh(lines: Iterable[Line]) -> Iterator[Unread]:
    """Each table is parsed by itself, so that a damaged hand does not take the rest with it."""
    single, last_name = False, None
    for name, line, body in _tables(lines):
        marks = len(_HAND_FIELD.findall(body))
        if not marks:
            if _PART_OF_A_HAND.search(body):
                yield HeadlessHand(line) if name is None else partial(_entry, name, line, body)
            elif name is None or single or name.startswith(f"{last_name}."):
                pass  # A hand may keep fields of its own in a table below it.
            elif body.strip() or name.isdecimal():
                yield partial(_entry, name, line, body)
            continue
        single, last_name = name is None, name
        if single and (first := _FIELD.search(body)):  # Above it is a mail header or a title.
            body = "\n" * body.count("\n", 0, first.start()) + body[first.start() :]
        if marks > _FIELDS_OF_ONE_HAND and _repeats_fields(body):
            yield from _joined_hands(name, line, body)
        else:
            yield partial(_entry, name, line, body)


def _tables(lines: Iterable[Line]) -> Iterator[tuple[str | None, int, str]]:
    """Name, first line and text. The top level has no name, and an array's tables are counted."""
    name: str | None = None
    body: list[str] = []
    first = size = count = 0
    for number, line in lines:
        first = first or number
        if "[" in line[:40] and (header := TABLE_HEADER.match(line)):
            yield name, first, "\n".join(body)
            count += bool(header[1])
            name = str(count) if header[1] else header[2].strip("\"'")
            first, body, size = number, [""], 0
            continue
        body.append(line)
        size += len(line) + 1
        if size > LARGEST_HAND:
            raise hand_too_large(first)
    yield name, first, "\n".join(body)


def _repeats_fields(body: str) -> bool:
    """One field that is there twice is a slip, and not the start of another hand."""
    fields = _FIELD.findall(body)
    return len(fields) - len(set(fields)) > 1


def _joined_hands(name: str | None, line: int, body: str) -> Iterator[Unread]:
    """Files of one hand that were joined: the next begins where a field comes a second time."""
    start, seen = 0, set[str]()
    for found in _FIELD.finditer(body):
        if found[1] in seen:
            yield partial(_entry, name, line, body[start : found.start()])
            name, line = None, line + body.count("\n", start, found.start())
            start, seen = found.start(), set()
        seen.add(found[1])
    yield partial(_entry, name, line, body[start:])


def _entry(name: str | None, line: int, body: str) -> Entry:
    try:
        fields = _parse(body, line)
        if name is None:
            name = str(fields.get("hand", 1))
        return Entry(name, line, record_from_fields(fields))
    except ValueError as error:
        return Entry(name or "1", line, refusal(error))


def _parse(body: str, first_line: int) -> dict[str, object]:
    try:
        return load_toml(body, parse_float=Decimal)
    except RecursionError:
        raise RecordError(tr("it is not valid TOML: nested too deeply")) from None
    except (ValueError, ArithmeticError) as error:
        if "\xa0" in body:  # Web pages and mail put these in place of spaces.
            return _parse(body.replace("\xa0", " "), first_line)
        cause = re.sub(
            r"at line (\d+)", lambda at: f"at line {int(at[1]) + first_line - 1}", str(error)
        )
        raise RecordError(tr("it is not valid TOML: {cause}", cause=cause)) from None
