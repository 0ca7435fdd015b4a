"""Straights and flushes that are one card away. No NumPy: the window names these itself."""

from holdem_desktop.engine.cards import ACE, Card, Cards
from holdem_desktop.engine.ranking import Category, best_hand, straight_in


def name_draws(pocket: Cards, board: Cards) -> list[str]:
    """The draws that use a pocket card, while cards are still to come."""
    if not 3 <= len(board) <= 4:
        return []
    made = best_hand(board + pocket).strength.category
    flush = _flush_draw(pocket, board) if made < Category.FLUSH else None
    straight = _straight_draw(pocket, board) if made < Category.STRAIGHT else None
    return [draw for draw in (flush, straight) if draw]


def _flush_draw(pocket: Cards, board: Cards) -> str | None:
    for suit in {card.suit for card in pocket}:
        if sum(card.suit == suit for card in pocket + board) == 4:
            suited = (Card.of(rank, suit) for rank in range(ACE, 1, -1))
            highest = next(card for card in suited if card not in board)
            return "nut flush draw" if highest in pocket else "flush draw"
    return None


def _straight_draw(pocket: Cards, board: Cards) -> str | None:
    shared = [card.rank for card in board]
    held = shared + [card.rank for card in pocket]
    fills = [
        rank
        for rank in range(2, ACE + 1)
        if straight_in([*held, rank]) not in (None, straight_in([*shared, rank]))
    ]
    return None if not fills else "inside straight draw" if len(fills) == 1 else "straight draw"
