"""The nuts, in words."""

from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.engine.cards import Cards, rank_name, rank_plural
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.guide.showdown_explanation import a_category
from holdem_desktop.text.cards import rank_with_article
from holdem_desktop.text.hands import hand_with_article


def needed_cards(board: Cards) -> Cards:
    """The pocket cards that play in the first of the nut holdings: two, one or none."""
    holdings = nuts(board).holdings
    fives = (best_hand(board + holding).five for holding in holdings[:60])
    playing = (tuple(card for card in five if card not in board) for five in fives)
    return min(playing, key=len)


def describe_holdings(board: Cards) -> str:
    """What to hold for the nuts: `two kings`, `the ace of hearts with any other card`."""
    best, cards = nuts(board), needed_cards(board)
    if not cards:
        return "any two cards, since the board cannot be beaten"
    exact = all(set(cards) <= set(holding) for holding in best.holdings)
    if len(cards) == 1:
        return f"{f'the {cards[0].name}' if exact else rank_with_article(cards[0].rank)} with any other card"
    high, low = sorted(cards, reverse=True)
    if high.rank == low.rank:
        return f"two {rank_plural(high.rank)}"
    if exact and high.suit == low.suit:
        return f"the {rank_name(high.rank)} and {low.name}"
    return f"{rank_with_article(high.rank)} and {rank_with_article(low.rank)}"


def describe_nuts(board: Cards) -> str:
    best = nuts(board)
    if best.shared:
        return f"The board itself is {hand_with_article(best.strength)}, and nothing beats it."
    yet = " yet" * (len(board) < 5)
    holding = describe_holdings(board).capitalize()
    return f"{holding}. That makes {a_category(best.strength.category)}, and nothing beats it{yet}."
