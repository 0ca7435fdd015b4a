"""The best hand that a board allows. No NumPy: the window works this out itself."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from holdem_desktop.analysis.outs import unseen
from holdem_desktop.engine.cards import Card, CardError, Cards, require_distinct
from holdem_desktop.engine.errors import Refusal
from holdem_desktop.engine.ranking import Strength, best_hand


@dataclass(frozen=True, slots=True)
class Nuts:
    strength: Strength
    """The best that any holding makes."""
    holdings: tuple[Cards, ...]
    """Those that make it, highest first."""
    unbeatable: tuple[Cards, ...]
    """Those, and any lesser holding that holds a card that every better one needs."""

    @property
    def shared(self) -> bool:
        """The board itself is the nuts, so every holding has it."""
        return len(self.holdings) == 1081


@lru_cache(maxsize=32)
def nuts(board: Cards) -> Nuts:
    if not 3 <= len(board) <= 5:
        raise CardError.of(Refusal.BOARD_SIZE, cards=len(board))
    require_distinct(board)
    by_strength = _holdings_by_strength(board)
    ladder = sorted(by_strength, reverse=True)
    unbeatable: list[Cards] = []
    better: list[Cards] = []
    for strength in ladder:
        level = by_strength[strength]
        unbeatable += [h for h in level if all(h[0] in b or h[1] in b for b in better)]
        better += level
        if _has_three_disjoint(better):  # Two cards can block two holdings, but never three such.
            break
    return Nuts(ladder[0], tuple(by_strength[ladder[0]]), tuple(unbeatable))


def _holdings_by_strength(board: Cards) -> dict[Strength, list[Cards]]:
    """Holdings that differ only in suits that can make no flush are ranked once."""
    suits = [card % 4 for card in board]
    flush_suit = next((suit for suit in range(4) if suits.count(suit) >= 3), None)
    rest = unseen(board)

    def kind(card: Card) -> int:
        return card if card % 4 == flush_suit else -card.rank

    alike: dict[tuple[int, int], list[Cards]] = {}
    kinds = {card: kind(card) for card in rest}
    for first, second in combinations(rest, 2):
        alike.setdefault((kinds[first], kinds[second]), []).append((first, second))
    found: dict[Strength, list[Cards]] = {}
    for holdings in alike.values():
        found.setdefault(best_hand(board + holdings[0]).strength, []).extend(holdings)
    place = {card: number for number, card in enumerate(rest)}
    for holdings in found.values():
        holdings.sort(key=lambda holding: (place[holding[0]], place[holding[1]]))
    return found


def _has_three_disjoint(holdings: list[Cards]) -> bool:
    used: set[Card] = set()
    for holding in holdings:
        if used.isdisjoint(holding):
            used.update(holding)
    return len(used) >= 6
