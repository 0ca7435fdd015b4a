"""`holdem equity`."""

import re
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated

import typer

from holdem_desktop.cli.output import JsonFlag, fail, print_json, printable
from holdem_desktop.engine.cards import RANK_LETTERS, CardError, parse_cards, plain_spelling
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.numbers import percent, short_number
from holdem_desktop.text.translation import ngettext, tr

if TYPE_CHECKING:
    from holdem_desktop.analysis.ranges import Range

# Some programs read 76s+ as 76s, 87s, 98s and so on.
_CONNECTORS = "|".join(f"{b}{a}|{a}{b}" for a, b in pairwise(RANK_LETTERS[:-1].lower()))
_CONNECTOR_AND_PLUS = re.compile(rf"({_CONNECTORS})[so]?\+")


def equity_command(
    hands: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND HAND...",
            help=tr(
                "Two cards (AsKd), a range (QQ+,AKs:0.5,A5s-A2s), the best hands (15%) or random."
            ),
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
        result = equity(
            ranges, parse_cards(board.strip(" []")), trials=trials, rng=default_rng(seed)
        )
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
    for hand, weights in dict(zip(hands, ranges, strict=True)).items():
        _say_how_read(hand, weights)


def _say_how_read(hand: str, weights: "Range") -> None:
    from holdem_desktop.analysis.holdings import weights_text

    plain = plain_spelling(hand)
    if plain.strip() == "random" or (weights > 0).sum() == weights.sum() == 1:
        return
    print(
        tr(
            "{hand} was read as {range}: {holdings} of {every} holdings, or {share}.",
            hand=printable(hand),
            range=weights_text(weights.tolist()),
            holdings=short_number(weights.sum(), 2),
            every=len(weights),
            share=percent(weights.mean(), 1),
        )
    )
    if _CONNECTOR_AND_PLUS.search(plain):
        print(tr("A plus raises only the lower card. To raise both, give a span such as AKs-76s."))
