"""What two cards amount to on a board, in the words that players use."""

from enum import Enum

from holdem_desktop.analysis.draws import name_draws
from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.engine.cards import Cards, rank_name
from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.guide.showdown_explanation import MADE_OF
from holdem_desktop.text.hands import hand_with_article
from holdem_desktop.text.sentences import listed


class Holding(Enum):
    """What the board gives to everyone does not count."""

    STRONG = "Two pair or better"
    TOP_PAIR = "Top pair or higher"
    WEAK_PAIR = "A lower pair"
    DRAW = "A draw"
    NOTHING = "Nothing"


def holding_of(pocket: Cards, board: Cards) -> Holding:
    made, shared = best_hand(board + pocket).strength, best_hand(board).strength
    if made.category >= Category.THREE_OF_A_KIND:
        if made.category > shared.category or (made > shared and made.category in MADE_OF):
            return Holding.STRONG
    elif pairs := {card.rank for card in pocket if made.ranks.count(card.rank) == 2}:
        if len(pairs) == 2:
            return Holding.STRONG
        return Holding.TOP_PAIR if max(pairs) >= max(board).rank else Holding.WEAK_PAIR
    return Holding.DRAW if name_draws(pocket, board) else Holding.NOTHING


def is_the_nuts(pocket: Cards, board: Cards) -> bool:
    return not {pocket, pocket[::-1]}.isdisjoint(nuts(board).unbeatable)


def describe(pocket: Cards, board: Cards) -> str:
    """As it reads after "You have": `top pair and a flush draw`."""
    holding, made = holding_of(pocket, board), best_hand(board + pocket).strength
    draws = [f"{'an' if name[0] == 'i' else 'a'} {name}" for name in name_draws(pocket, board)]
    match holding:
        case Holding.STRONG:
            return listed([hand_with_article(made).partition(",")[0], *draws])
        case Holding.TOP_PAIR if pocket[0].rank == pocket[1].rank:
            return listed(["a pair higher than the board", *draws])
        case Holding.TOP_PAIR:
            return listed(["top pair", *draws])
        case Holding.WEAK_PAIR:
            higher = {card.rank for card in board if card.rank > _own_pair(pocket, board)}
            return listed(["second pair" if len(higher) == 1 else "a low pair", *draws])
        case Holding.DRAW:
            return listed(draws)
    if made.category is Category.HIGH_CARD and len(board) < 5:
        return "no pair and no draw"
    if len(board) == 5 and made == best_hand(board).strength:
        return "only the board's five cards"
    if made.category is Category.HIGH_CARD:
        return "no pair"
    high = rank_name(max(pocket).rank)
    return f"only the board's {'pair' if made.category is Category.PAIR else 'hand'}, {high} high"


def _own_pair(pocket: Cards, board: Cards) -> int:
    ranks = [card.rank for card in board + pocket]
    return max(card.rank for card in pocket if ranks.count(card.rank) == 2)
