"""What the subcommands share: `--json`, and one-line complaints."""

import json
import sys
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated

import typer

from holdem_desktop.formats.lines import printable as printable

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def print_json(fields: Mapping[str, object]) -> None:
    print(json.dumps(fields, default=_number))


def _number(amount: Decimal) -> int | float:
    return int(amount) if amount == amount.to_integral_value() else float(amount)


def complain(message: str) -> None:
    print(f"holdem: {printable(message)}", file=sys.stderr)
