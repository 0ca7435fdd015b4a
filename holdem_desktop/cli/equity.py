"""`holdem equity`."""

from typing import Annotated

import typer

from holdem_desktop.cli.output import JsonFlag, fail, print_json, printable
from holdem_desktop.engine.cards import CardError, parse_cards
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.translation import ngettext, tr


def equity_command(
    hands: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND HAND...",
            help=tr("Two cards (AsKd), a range (QQ+,AKs,A5s-A2s) or random."),
        ),
    ],
    board: Annotated[
        str, typer.Option(metavar="CARDS", help=tr("Three to five board cards."))
    ] = "",
    trials: Annotated[
        int | None, typer.Option(metavar="N", min=1, help=tr("Sample this many deals."))
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, help=tr("Make sampling repeatable."))
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    # Imported here, so that the other subcommands start without NumPy.
    from numpy.random import default_rng

    from holdem_desktop.analysis.equity import EquityError, equity
    from holdem_desktop.analysis.ranges import RangeError, parse_range

    try:
        ranges = [parse_range(hand) for hand in hands]
        result = equity(ranges, parse_cards(board), trials=trials, rng=default_rng(seed))
    except (CardError, RangeError, EquityError) as error:
        fail(error_text(error))
    if as_json:
        shares = [round(share, 6) for share in result.shares]
        print_json({"equity": shares, "exact": result.exact, "trials": result.trials})
        return
    width = max(map(len, hands))
    for hand, share in zip(hands, result.shares, strict=True):
        print(f"{printable(hand):<{width}}  {percent(share, 2):>7}")
    if result.exact:
        print(ngettext("Exact, over {count} deal.", "Exact, over {count} deals.", result.trials))
    else:
        print(ngettext("Sampled from {count} deal.", "Sampled from {count} deals.", result.trials))
