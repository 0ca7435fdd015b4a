"""Straights and flushes that are one card away. The window calls this, so it loads no NumPy."""

from enum import Enum

from holdem_desktop.engine.cards import ACE, Card, Cards
from holdem_desktop.engine.ranking import Category, best_hand, straight_in
from holdem_desktop.text.translation import Message, tr


class Draw(Enum):
    """Each value is the name, and the name with its article."""

    NUT_FLUSH = Message("nut flush draw"), Message("a nut flush draw")
    FLUSH = Message("flush draw"), Message("a flush draw")
    STRAIGHT = Message("straight draw"), Message("a straight draw")
    INSIDE_STRAIGHT = Message("inside straight draw"), Message("an inside straight draw")


def name_draws(pocket: Cards, board: Cards, *, with_article: bool = False) -> list[str]:
    return [tr(draw.value[with_article]) for draw in find_draws(pocket, board)]


def find_draws(pocket: Cards, board: Cards) -> list[Draw]:
    """The draws that use a pocket card, while cards are still to come."""
    if not 3 <= len(board) <= 4:
        return []
    made = best_hand(board + pocket).strength.category
    flush = _flush_draw(pocket, board) if made < Category.FLUSH else None
    straight = _straight_draw(pocket, board) if made < Category.STRAIGHT else None
    return [draw for draw in (flush, straight) if draw]


def _flush_draw(pocket: Cards, board: Cards) -> Draw | None:
    for suit in {card.suit for card in pocket}:
        if sum(card.suit == suit for card in pocket + board) == 4:
            suited = (Card.of(rank, suit) for rank in range(ACE, 1, -1))
            highest = next(card for card in suited if card not in board)
            return Draw.NUT_FLUSH if highest in pocket else Draw.FLUSH
    return None


def _straight_draw(pocket: Cards, board: Cards) -> Draw | None:
    shared = [card.rank for card in board]
    held = shared + [card.rank for card in pocket]
    fills = [
        rank
        for rank in range(2, ACE + 1)
        if straight_in([*held, rank]) not in (None, straight_in([*shared, rank]))
    ]
    return None if not fills else Draw.INSIDE_STRAIGHT if len(fills) == 1 else Draw.STRAIGHT
