"""What the subcommands share: `--json`, and one-line errors."""

import json
import sys
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, NoReturn

import typer

from holdem_desktop.formats.lines import printable as printable
from holdem_desktop.text.translation import tr

JsonFlag = Annotated[bool, typer.Option("--json", help=tr("Print one JSON object a line."))]


def print_json(fields: Mapping[str, object]) -> None:
    print(json.dumps(fields, default=_number))


def _number(amount: Decimal) -> int | float:
    return int(amount) if amount == amount.to_integral_value() else float(amount)


def complain(message: str) -> None:
    print("holdem:", printable(message), file=sys.stderr)


def fail(message: str) -> NoReturn:
    complain(message)
    raise typer.Exit(1)
