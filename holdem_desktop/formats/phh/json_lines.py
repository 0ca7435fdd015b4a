"""PHH hands as another program hands them over: one JSON object of fields a line."""

import json
from collections.abc import Iterator
from decimal import Decimal
from typing import BinaryIO

from holdem_desktop.formats.entry import Entry
from holdem_desktop.formats.lines import LARGEST_HAND, hand_too_large
from holdem_desktop.formats.phh.fields import record_from_fields
from holdem_desktop.formats.phh.values import refusal
from holdem_desktop.game.record import HandRecord, RecordError
from holdem_desktop.text.translation import tr


def read_json_lines(stream: BinaryIO) -> Iterator[Entry]:
    """Each hand as soon as its line is in. It is named by the line's number."""
    for number, line in enumerate(iter(lambda: stream.readline(LARGEST_HAND + 1), b""), start=1):
        if len(line) > LARGEST_HAND:
            raise hand_too_large(number)
        if line.strip():
            yield Entry(str(number), number, _record(line))


def _record(line: bytes) -> HandRecord | RecordError:
    try:
        fields = json.loads(line, parse_float=Decimal, parse_constant=Decimal)
    except RecursionError:
        return RecordError(tr("it is not valid JSON: nested too deeply"))
    except (ValueError, ArithmeticError) as error:
        return RecordError(tr("it is not valid JSON: {cause}", cause=str(error)))
    if not isinstance(fields, dict):
        return RecordError(tr("it is not a JSON object of PHH fields"))
    try:
        return record_from_fields(
            {key: value for key, value in fields.items() if value is not None}
        )
    except ValueError as error:
        return refusal(error)
