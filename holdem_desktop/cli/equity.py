"""`holdem equity`."""

from typing import Annotated

import typer

from holdem_desktop.cli.output import JsonFlag, complain, print_json, printable
from holdem_desktop.engine.cards import CardError, parse_cards


def equity_command(
    hands: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND HAND...", help="Two cards (AsKd), a range (QQ+,AKs,A5s-A2s) or random."
        ),
    ],
    board: Annotated[str, typer.Option(metavar="CARDS", help="Three to five board cards.")] = "",
    trials: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Sample this many deals.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Make sampling repeatable.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Each hand's share of the pot if the cards were dealt out. A tie counts as a share."""
    # Imported here, so that the other subcommands start without NumPy.
    from numpy.random import default_rng

    from holdem_desktop.analysis.equity import EquityError, equity
    from holdem_desktop.analysis.ranges import RangeError, parse_range

    try:
        ranges = [parse_range(hand) for hand in hands]
        result = equity(ranges, parse_cards(board), trials=trials, rng=default_rng(seed))
    except (CardError, RangeError, EquityError) as error:
        complain(str(error))
        raise typer.Exit(1) from None
    if as_json:
        shares = [round(share, 6) for share in result.shares]
        print_json({"equity": shares, "exact": result.exact, "trials": result.trials})
        return
    width = max(map(len, hands))
    for hand, share in zip(hands, result.shares, strict=True):
        print(f"{printable(hand):<{width}}  {share:7.2%}")
    how = "Exact, over" if result.exact else "Sampled from"
    print(f"{how} {result.trials:,} deal{'s' * (result.trials != 1)}.")
