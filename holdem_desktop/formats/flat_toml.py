"""A short cut through TOML. Nearly every hand is plain lines, which `tomllib` is slow to read."""

import re
from datetime import time
from decimal import Decimal

_NUMBER = r"-?(?:0|[1-9][0-9]{0,17})(?:\.[0-9]{1,18})?"
_TEXT = r"'[^'\x00-\x1f\x7f]*'|" + r'"[^"\\\x00-\x1f\x7f]*"'
_CLOCK = r"(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\.[0-9]{6})?"
_FIELD = re.compile(
    rf"([A-Za-z0-9_-]+) = (?:({_NUMBER})|({_TEXT})|(true|false)|({_CLOCK})"
    rf"|\[({_NUMBER}(?:, {_NUMBER})*)\]|\[((?:{_TEXT})(?:, (?:{_TEXT}))*)\]) *"
)
_TEXTS = re.compile(_TEXT)


def read_flat(text: str) -> dict[str, object] | None:
    """What `tomllib` would give, with decimals for floats. None if it takes `tomllib` to tell."""
    fields: dict[str, object] = {}
    for line in text.split("\n"):
        if not line:
            continue
        if not (found := _FIELD.fullmatch(line)) or found[1] in fields:
            return None
        key, number, words, truth, clock, numbers, texts = found.groups()
        if numbers:
            fields[key] = [Decimal(n) if "." in n else int(n) for n in numbers.split(", ")]
        elif texts:
            fields[key] = [quoted[1:-1] for quoted in _TEXTS.findall(texts)]
        elif number:
            fields[key] = Decimal(number) if "." in number else int(number)
        elif words:
            fields[key] = words[1:-1]
        else:
            fields[key] = time.fromisoformat(clock) if clock else truth == "true"
    return fields
