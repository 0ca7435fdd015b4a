"""`holdem icm`."""

import math
from typing import Annotated

import typer

from holdem_desktop.cli.output import JsonFlag, fail, print_json
from holdem_desktop.text.numbers import number, percent, short_number
from holdem_desktop.text.translation import ngettext, tr

_LARGEST = 10**15  # A float holds every whole number up to here.


def icm_command(
    stacks: Annotated[
        list[str], typer.Argument(metavar="STACK...", help=tr("Each player's chips."))
    ],
    prizes: Annotated[
        str, typer.Option(metavar="A,B,C", help=tr("The prizes, largest first (50,30,20)."))
    ],
    as_json: JsonFlag = False,
) -> None:
    # Imported here, so that the other subcommands start without NumPy.
    from holdem_desktop.analysis.prize_equity import prize_equity
    from holdem_desktop.kernel.finishing import MOST_PLAYERS

    chips, paid = list(map(_amount, stacks)), list(map(_amount, prizes.split(",")))
    if len(chips) > MOST_PLAYERS:
        fail(tr("give at most {most} stacks", most=MOST_PLAYERS))
    if not any(chips):
        fail(tr("at least one stack must have chips"))
    if not any(paid):
        fail(tr("at least one prize must be more than nothing"))
    if paid != sorted(paid, reverse=True):
        fail(tr("give the prizes largest first, with commas only between them: 1000,600,400"))
    result = prize_equity(chips, paid)
    if as_json:
        print_json({"equity": [round(each, 6) for each in result.amounts], "exact": result.exact})
        return
    pool = sum(paid[: len(chips)])
    decimals = 2 if pool >= 10 else 4
    rows = [
        (short_number(stack, 2), number(worth, decimals), percent(worth / pool, 2))
        for stack, worth in zip(chips, result.amounts, strict=True)
    ]
    rows.insert(0, (tr("Stack"), tr("Prize equity"), tr("Share")))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(*map(str.rjust, row, widths), sep="  ")
    if unused := len(paid[len(chips) :]):
        print(
            ngettext(
                "There are more prizes than stacks, so the last {count} prize is left out.",
                "There are more prizes than stacks, so the last {count} prizes are left out.",
                unused,
            )
        )
    if not result.exact:
        print(tr("This is a close estimate: there are too many stacks to work it out exactly."))


def _amount(text: str) -> float:
    try:
        amount = float(text)
    except ValueError:
        amount = math.nan
    if not 0 <= amount <= _LARGEST:
        fail(
            tr(
                "cannot read {text}: give a number from 0 to {most}, such as 1500 or 12.5",
                text=repr(text[:40]),
                most=_LARGEST,
            )
        )
    return amount
