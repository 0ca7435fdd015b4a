"""`holdem showdown` and `holdem nuts`."""

from typing import Annotated

import typer

from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.cli.output import JsonFlag, fail, print_json
from holdem_desktop.engine.cards import CardError, Cards, parse_cards, require_distinct, spell
from holdem_desktop.engine.errors import Refusal
from holdem_desktop.engine.rules import FEWEST_SEATS, MOST_SEATS
from holdem_desktop.guide.nuts_description import describe_holdings
from holdem_desktop.guide.showdown_explanation import Contender, explain
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.hands import hand_title
from holdem_desktop.text.translation import pgettext, tr


def showdown_command(
    hands: Annotated[
        list[str], typer.Argument(metavar="HAND HAND...", help=tr("Two cards (AsKd)."))
    ],
    board: Annotated[str, typer.Option(metavar="CARDS", help=tr("Three to five board cards."))],
    as_json: JsonFlag = False,
) -> None:
    try:
        contenders = _contenders(hands, parse_cards(board))
    except CardError as error:
        fail(error_text(error))
    why = explain(contenders)
    if as_json:
        winners = [number for number, each in enumerate(contenders) if each in why.winners]
        best = [each.hand for each in contenders]
        made = [{"name": hand_title(h.strength), "five": list(map(str, h.five))} for h in best]
        print_json({"winners": winners, "hands": made, "why": why.text})
        return
    won = pgettext("showdown", "wins") if len(why.winners) == 1 else pgettext("showdown", "splits")
    for each in contenders:
        outcome = (won if each in why.winners else "").ljust(max(6, len(won)))
        five = " ".join(map(str, each.hand.five))
        print(each.name, outcome, five, hand_title(each.hand.strength), sep="  ")
    print(why.text)


def _contenders(hands: list[str], board: Cards) -> list[Contender]:
    if not FEWEST_SEATS <= len(hands) <= MOST_SEATS:
        raise CardError(
            tr(
                "give {fewest} to {most} hands, not {hands}",
                fewest=FEWEST_SEATS,
                most=MOST_SEATS,
                hands=len(hands),
            )
        )
    if not 3 <= len(board) <= 5:
        raise CardError.of(Refusal.BOARD_SIZE, cards=len(board))
    pockets = [parse_cards(hand) for hand in hands]
    for hand, pocket in zip(hands, pockets, strict=True):
        if len(pocket) != 2:
            raise CardError(
                tr(
                    "a hand is two cards, and {hand} has {cards}",
                    hand=repr(hand[:60]),
                    cards=len(pocket),
                )
            )
    require_distinct(sum(pockets, board))
    return [Contender.of(spell(pocket), pocket, board) for pocket in pockets]


def nuts_command(
    board: Annotated[list[str], typer.Argument(metavar="BOARD", help=tr("Three to five cards."))],
    as_json: JsonFlag = False,
) -> None:
    try:
        cards = parse_cards(" ".join(board))
        best = nuts(cards)
    except CardError as error:
        fail(error_text(error))
    name = hand_title(best.strength)
    holdings = [spell(holding) for holding in best.holdings]
    lesser = [spell(holding) for holding in best.unbeatable[len(holdings) :]]
    if as_json:
        print_json({"name": name, "holdings": holdings, "also_unbeatable": lesser})
        return
    print(tr("{hand}: {holdings}.", hand=name, holdings=describe_holdings(cards)))
    if not best.shared:
        print(" ".join(holdings))
    if lesser:
        print(
            tr(
                "These make less, but hold a card that every better hand needs: {holdings}",
                holdings=" ".join(lesser),
            )
        )
