"""Cards laid in a row to make a point."""

from collections.abc import Sequence
from dataclasses import dataclass

from holdem_desktop.analysis.outs import improving_outs, winning_outs
from holdem_desktop.engine.cards import Cards, parse_cards
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.guide.showdown_explanation import (
    Reason,
    ShowdownExplanation,
    a_category,
    combination_size,
)


@dataclass(frozen=True, slots=True)
class CardRow:
    label: str
    cards: Cards
    marked: Cards = ()
    """The cards that decide."""
    winning: bool = True
    in_twos: bool = False
    faded: Cards = ()


RANKS_AND_SUITS = (
    CardRow("Ranks, from the lowest to the highest", parse_cards("2s3s4s5s6s7s8s9sTsJsQsKsAs")),
    CardRow("Suits: spades, hearts, diamonds, clubs", parse_cards("As Ah Ad Ac")),
)


def side_by_side(why: ShowdownExplanation) -> tuple[CardRow, ...]:
    """The best fives that `why` compares, with the deciding cards marked."""
    rows = []
    for each in why.compared:
        five, strength = each.hand.five, each.hand.strength
        marked = tuple(five[place] for place in why.deciding)
        if why.reason is Reason.CATEGORY:
            marked = five[: combination_size(strength.category)]
        rows.append(
            CardRow(f"{each.name}: {each.hand.name.lower()}", five, marked, each in why.winners)
        )
    return tuple(rows)


def outs_rows(pocket: Cards, board: Cards, rivals: Sequence[Cards]) -> list[CardRow]:
    """Against hands that are all face up, the cards that would lead; else those that improve."""
    groups: dict[str, Cards] = {}
    if not all(len(rival) == 2 for rival in rivals):
        shown = sum(rivals, ())
        for made, cards in improving_outs(pocket, board).items():
            groups[a_category(made)] = tuple(card for card in cards if card not in shown)
    elif 3 <= len(board) <= 4:
        own = best_hand(board + pocket).strength
        if any(best_hand(board + rival).strength >= own for rival in rivals):
            groups["take the lead"] = winning_outs(pocket, rivals, board)
    return [
        CardRow(f"{len(cards)} out{'s' * (len(cards) > 1)} to {aim}", cards)
        for aim, cards in groups.items()
        if cards
    ]
