"""Cards laid in a row to make a point."""

from dataclasses import dataclass

from holdem_desktop.engine.cards import Cards
from holdem_desktop.learn.why import Reason, Why, combination_size


@dataclass(frozen=True, slots=True)
class CardRow:
    label: str
    cards: Cards
    marked: Cards = ()
    """The cards that decide."""
    winning: bool = True
    in_twos: bool = False


def side_by_side(why: Why) -> tuple[CardRow, ...]:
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
