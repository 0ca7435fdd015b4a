"""The cards that would help if they came next. No NumPy: the window counts these itself."""

from collections.abc import Sequence

from holdem_desktop.engine.cards import DECK, Card, Cards
from holdem_desktop.engine.ranking import Category, best_hand

_SETS = (Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND)


def unseen(*seen: Cards) -> Cards:
    """Suit by suit within each rank, aces first."""
    known = {card for cards in seen for card in cards}
    return tuple(sorted(set(DECK) - known, key=lambda card: (-card.rank, card)))


def improving_outs(pocket: Cards, board: Cards) -> dict[Category, Cards]:
    """The cards that make a better kind of hand with a pocket card's help, best kind first."""
    if not 3 <= len(board) <= 4:
        return {}
    now = best_hand(board + pocket).strength.category
    held = {card.rank for card in pocket}
    outs: dict[Category, list[Card]] = {}
    for card in unseen(pocket, board):
        made = best_hand((*board, card, *pocket)).strength.category
        # A card that only pairs the board helps everyone alike.
        shared = made in _SETS and card.rank not in held
        if made > max(now, best_hand((*board, card)).strength.category) and not shared:
            outs.setdefault(made, []).append(card)
    return {made: tuple(outs[made]) for made in sorted(outs, reverse=True)}


def winning_outs(pocket: Cards, rivals: Sequence[Cards], board: Cards) -> Cards:
    """The cards that would put this hand ahead of every one of these."""
    return tuple(
        card
        for card in unseen(pocket, board, *rivals)
        if best_hand((*board, card, *pocket)).strength
        > max(best_hand((*board, card, *rival)).strength for rival in rivals)
    )
