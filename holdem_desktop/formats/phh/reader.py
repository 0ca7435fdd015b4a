"""PHH files: TOML, with one hand at the top level or many as tables."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import partial

from holdem_desktop.formats.lines import LARGEST_HAND, Entry, Unread, hand_too_large
from holdem_desktop.formats.phh.fields import record_from_fields
from holdem_desktop.formats.phh.values import refusal
from holdem_desktop.formats.toml import load_toml
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.translation import tr

_HEADER = re.compile(r"""\s*\[\s*(?:([\w-]+)|"([^"]*)"|'([^']*)')\s*\]\s*(?:#.*)?$""")
_FIRST_FIELD = re.compile(r"""^[^\S\n]*["']?\w+["']?[^\S\n]*=""", re.MULTILINE)
HAND_FIELD = re.compile(r"""^[^\S\n]*["']?(?:variant|actions)["']?[^\S\n]*=""", re.MULTILINE)


def read_phh(text: str) -> Iterator[Entry]:
    if not HAND_FIELD.search(text):
        raise RecordError(tr("it holds no PHH hand") if text.strip() else tr("the file is empty"))
    return (read() for read in cut_phh(text.split("\n")))


def cut_phh(lines: Iterable[str]) -> Iterator[Unread]:
    """Each table is parsed by itself, so that a damaged hand does not take the rest with it."""
    single = False
    for name, line, body in _tables(lines):
        if name is None:
            if HAND_FIELD.search(body) and (first := _FIRST_FIELD.search(body)):
                single = True  # What stands above the first field is a mail header or a title.
                above = "\n" * body.count("\n", 0, first.start())
                yield partial(_entry, None, 1, above + body[first.start() :])
        # A single hand may keep fields of its own in a table.
        elif not single or HAND_FIELD.search(body):
            yield partial(_entry, name, line, body)


def _tables(lines: Iterable[str]) -> Iterator[tuple[str | None, int, str]]:
    """Name, first line and text; the top level has no name."""
    name: str | None = None
    body: list[str] = []
    first, size = 1, 0
    for number, line in enumerate(lines, start=1):
        if header := _HEADER.match(line):
            yield name, first, "\n".join(body)
            name, first, body, size = header[header.lastindex or 1], number, [""], 0
            continue
        body.append(line)
        size += len(line) + 1
        if size > LARGEST_HAND:
            raise hand_too_large(first)
    yield name, first, "\n".join(body)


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
