"""`holdem showdown` and `holdem nuts`."""

from typing import Annotated

import typer

from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.cli.output import JsonFlag, complain, print_json
from holdem_desktop.engine.cards import CardError, Cards, parse_cards, require_distinct, spell
from holdem_desktop.engine.rules import FEWEST_SEATS, MOST_SEATS
from holdem_desktop.guide.nuts_description import describe_holdings
from holdem_desktop.guide.showdown_explanation import Contender, explain


def showdown_command(
    hands: Annotated[list[str], typer.Argument(metavar="HAND HAND...", help="Two cards (AsKd).")],
    board: Annotated[str, typer.Option(metavar="CARDS", help="Three to five board cards.")],
    as_json: JsonFlag = False,
) -> None:
    """Who has the best hand on this board, and why."""
    try:
        contenders = _contenders(hands, parse_cards(board))
    except CardError as error:
        complain(str(error))
        raise typer.Exit(1) from None
    why = explain(contenders)
    if as_json:
        winners = [number for number, each in enumerate(contenders) if each in why.winners]
        made = [{"name": c.hand.name, "five": list(map(str, c.hand.five))} for c in contenders]
        print_json({"winners": winners, "hands": made, "why": why.text})
        return
    for each in contenders:
        outcome = ("wins" if len(why.winners) == 1 else "splits") * (each in why.winners)
        five = " ".join(map(str, each.hand.five))
        print(f"{each.name}  {outcome:6}  {five}  {each.hand.name}")
    print(why.text)


def _contenders(hands: list[str], board: Cards) -> list[Contender]:
    if not FEWEST_SEATS <= len(hands) <= MOST_SEATS:
        raise CardError(f"give {FEWEST_SEATS} to {MOST_SEATS} hands, not {len(hands)}")
    if not 3 <= len(board) <= 5:
        raise CardError(f"a board has three, four or five cards, not {len(board)}")
    pockets = [parse_cards(hand) for hand in hands]
    for hand, pocket in zip(hands, pockets, strict=True):
        if len(pocket) != 2:
            raise CardError(f"a hand is two cards, and {hand[:60]!r} has {len(pocket)}")
    require_distinct(sum(pockets, board))
    return [Contender.of(spell(pocket), pocket, board) for pocket in pockets]


def nuts_command(
    board: Annotated[list[str], typer.Argument(metavar="BOARD", help="Three to five cards.")],
    as_json: JsonFlag = False,
) -> None:
    """Every pair of pocket cards that nothing beats on this board."""
    try:
        cards = parse_cards(" ".join(board))
        best = nuts(cards)
    except CardError as error:
        complain(str(error))
        raise typer.Exit(1) from None
    holdings = [spell(holding) for holding in best.holdings]
    lesser = [spell(holding) for holding in best.unbeatable[len(holdings) :]]
    if as_json:
        print_json({"name": best.strength.name, "holdings": holdings, "also_unbeatable": lesser})
        return
    print(f"{best.strength.name}: {describe_holdings(cards)}.")
    if not best.shared:
        print(" ".join(holdings))
    if lesser:
        print(f"These make less, but hold a card that every better hand needs: {' '.join(lesser)}")
