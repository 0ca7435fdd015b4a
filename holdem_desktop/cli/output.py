"""What the subcommands share: `--json`, and one-line complaints."""

import json
import sys
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def print_json(fields: Mapping[str, object]) -> None:
    print(json.dumps(fields, default=_number))


def _number(amount: Decimal) -> int | float:
    return int(amount) if amount == amount.to_integral_value() else float(amount)


def printable(text: str) -> str:
    """Other people's text, without the control characters that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def complain(message: str) -> None:
    print(f"holdem: {printable(message)}", file=sys.stderr)
