"""The nuts, in words."""

from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.text.cards import card_name, rank_with_article, rank_word, ranks_word
from holdem_desktop.text.hands import category_with_article, hand_with_article
from holdem_desktop.text.sentences import listed, sentence_case
from holdem_desktop.text.translation import Message, tr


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
        return tr("any two cards, since the board cannot be beaten")
    exact = all(set(cards) <= set(holding) for holding in best.holdings)
    high, low = max(cards), min(cards)
    if len(cards) == 1 and exact:
        return tr("the {card} with any other card", card=card_name(high))
    if len(cards) == 1:
        return tr("{rank} with any other card", rank=rank_with_article(high.rank))
    if high.rank == low.rank:
        return tr("two {ranks}", ranks=ranks_word(high.rank))
    if exact and high.suit == low.suit:
        return tr("the {rank} and {card}", rank=rank_word(high.rank), card=card_name(low))
    return listed([rank_with_article(high.rank), rank_with_article(low.rank)])


def describe_nuts(board: Cards) -> str:
    best = nuts(board)
    if best.shared:
        hand = hand_with_article(best.strength)
        return tr("The board itself is {hand}, and nothing beats it.", hand=hand)
    text = Message("{cards}. That makes {hand}, and nothing beats it.")
    if len(board) < 5:
        text = Message("{cards}. That makes {hand}, and nothing beats it yet.")
    cards = sentence_case(describe_holdings(board))
    return tr(text, cards=cards, hand=category_with_article(best.strength.category))
