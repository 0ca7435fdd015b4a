"""PHH files: TOML, with one hand at the top level or many as tables."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from holdem_desktop.formats.phh_fields import record_from_fields
from holdem_desktop.game.record import HandRecord, RecordError

_BLANK = r"[^\S\n]*"
_HEADER = re.compile(
    rf"""^{_BLANK}\[{_BLANK}(?:([\w-]+)|"([^"\n]*)"|'([^'\n]*)'){_BLANK}\]{_BLANK}(?:#.*)?$""",
    re.MULTILINE,
)
_MAIL_HEADER = re.compile(r"\s*(?:[\w-]+:.*\n\s*)+")
_HAND_FIELD = re.compile(rf"""^{_BLANK}["']?(?:variant|actions)["']?{_BLANK}=""", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Entry:
    """One hand of a file, read or not."""

    name: str
    line: int
    record: HandRecord | RecordError


def read_phh(text: str) -> Iterator[Entry]:
    """Each table is parsed by itself, so that a damaged hand does not take the rest with it."""
    if not _HAND_FIELD.search(text):
        raise RecordError("the file is empty" if not text.strip() else "it holds no PHH hand")
    if mail := _MAIL_HEADER.match(text):
        text = "\n" * mail[0].count("\n") + text[mail.end() :]
    headers = list(_HEADER.finditer(text))
    starts = [header.start() for header in headers] + [len(text)]
    top = text[: starts[0]]
    single = bool(_HAND_FIELD.search(top))
    if single:
        yield _entry(None, 1, top)
    line = 1 + top.count("\n")
    for header, end in zip(headers, starts[1:], strict=True):
        name, body = header[header.lastindex or 1], text[header.end() : end]
        # A single hand may keep fields of its own in a table.
        if not single or _HAND_FIELD.search(body):
            yield _entry(name, line, body)
        line += body.count("\n")


def _entry(name: str | None, line: int, body: str) -> Entry:
    try:
        fields = _parse(body, line)
        if name is None:
            name = str(fields.get("hand", 1))
        return Entry(name, line, record_from_fields(fields))
    except RecordError as error:
        return Entry(name or "1", line, error)


def _parse(body: str, first_line: int) -> dict[str, object]:
    try:
        return tomllib.loads(body, parse_float=Decimal)
    except RecursionError:
        raise RecordError("it is not valid TOML: nested too deeply") from None
    except (ValueError, ArithmeticError) as error:
        cause = re.sub(
            r"at line (\d+)", lambda at: f"at line {int(at[1]) + first_line - 1}", str(error)
        )
        raise RecordError(f"it is not valid TOML: {cause}") from None
