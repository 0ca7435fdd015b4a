"""The best five of up to seven cards: how strong they are and what they are called."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from holdem_desktop.engine.cards import ACE, Card, Cards, rank_name, rank_plural


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


class Strength(NamedTuple):
    """Compares as hands do. `ranks` are the five cards' in the order that breaks ties."""

    category: Category
    ranks: tuple[int, ...]

    @property
    def name(self) -> str:
        top, tops = rank_name(self.ranks[0]), rank_plural(self.ranks[0])
        match self.category:
            case Category.HIGH_CARD:
                return f"{top.capitalize()} high"
            case Category.PAIR:
                return f"Pair of {tops}"
            case Category.TWO_PAIR:
                return f"Two pair, {tops} and {rank_plural(self.ranks[2])}"
            case Category.THREE_OF_A_KIND:
                return f"Three of a kind, {tops}"
            case Category.STRAIGHT:
                return f"Straight, {top} high"
            case Category.FLUSH:
                return f"Flush, {top} high"
            case Category.FULL_HOUSE:
                return f"Full house, {tops} over {rank_plural(self.ranks[3])}"
            case Category.FOUR_OF_A_KIND:
                return f"Four of a kind, {tops}"
            case Category.STRAIGHT_FLUSH:
                return "Royal flush" if self.ranks[0] == ACE else f"Straight flush, {top} high"


@dataclass(frozen=True, slots=True)
class MadeHand:
    strength: Strength
    five: Cards

    @property
    def name(self) -> str:
        return self.strength.name


_STRAIGHTS = [
    (frozenset(run), run)
    for run in [*(tuple(range(top, top - 5, -1)) for top in range(ACE, 5, -1)), (5, 4, 3, 2, ACE)]
]


def straight_in(ranks: Iterable[int]) -> tuple[int, ...] | None:
    """The highest straight among these ranks, top card first."""
    held = set(ranks)
    return next((run for needed, run in _STRAIGHTS if needed <= held), None)


def flush_strength(ranks: Sequence[int]) -> Strength:
    """The strength of five or more cards of one suit."""
    if run := straight_in(ranks):
        return Strength(Category.STRAIGHT_FLUSH, run)
    return Strength(Category.FLUSH, tuple(sorted(ranks, reverse=True)[:5]))


def unsuited_strength(ranks: Sequence[int]) -> Strength:
    """The strength of two to seven cards that hold no flush."""
    groups = sorted([(ranks.count(rank), rank) for rank in set(ranks)], reverse=True)
    most, first = groups[0]
    next_most, second = groups[1] if len(groups) > 1 else (0, 0)
    if most == 4:
        category, made = Category.FOUR_OF_A_KIND, [first] * 4
    elif most == 3 and next_most >= 2:
        category, made = Category.FULL_HOUSE, [first] * 3 + [second] * 2
    elif len(groups) >= 5 and (run := straight_in(ranks)):
        return Strength(Category.STRAIGHT, run)
    elif most == 3:
        category, made = Category.THREE_OF_A_KIND, [first] * 3
    elif next_most == 2:
        category, made = Category.TWO_PAIR, [first] * 2 + [second] * 2
    elif most == 2:
        category, made = Category.PAIR, [first] * 2
    else:
        category, made = Category.HIGH_CARD, []
    kickers = sorted([rank for rank in ranks if rank not in made], reverse=True)
    return Strength(category, tuple(made + kickers)[:5])


def best_hand(cards: Sequence[Card]) -> MadeHand:
    """The best five of two to seven cards. Of two equal cards the earlier one plays."""
    suits = [card.suit for card in cards]
    longest = max(set(suits), key=suits.count)
    # Seven cards that hold a flush have no room for a full house or four of a kind.
    flush = suits.count(longest) >= 5
    pool = [card for card in cards if card.suit is longest] if flush else list(cards)
    ranks = [card.rank for card in pool]
    strength = flush_strength(ranks) if flush else unsuited_strength(ranks)
    five = []
    for rank in strength.ranks:
        five.append(pool.pop(ranks.index(rank)))
        ranks.remove(rank)
    return MadeHand(strength, tuple(five))
