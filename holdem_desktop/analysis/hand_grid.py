"""The 169 starting hands as a 13 by 13 grid: pairs down the diagonal, suited hands above it."""

import json
from functools import cache
from itertools import combinations

from holdem_desktop.engine.cards import ACE, RANK_LETTERS, Card, Cards
from holdem_desktop.paths import resource
from holdem_desktop.text.cards import rank_word, ranks_word
from holdem_desktop.text.translation import Message, tr

SIDE = 13
CELLS = range(SIDE * SIDE)


def cell_of(pocket: Cards) -> int:
    high, low = sorted(ACE - card.rank for card in pocket)
    return high * SIDE + low if pocket[0].suit == pocket[1].suit else low * SIDE + high


def _ranks(cell: int) -> tuple[int, int, str]:
    row, column = divmod(cell, SIDE)
    suits = "" if row == column else "s" if row < column else "o"
    return ACE - min(row, column), ACE - max(row, column), suits


def short_name(cell: int) -> str:
    high, low, suits = _ranks(cell)
    return RANK_LETTERS[high - 2] + RANK_LETTERS[low - 2] + suits


def long_name(cell: int) -> str:
    """As it stands inside a sentence: `ace-king suited`."""
    high, low, suits = _ranks(cell)
    if not suits:
        return tr("a pair of {ranks}", ranks=ranks_word(high))
    name = Message("{high}-{low} suited") if suits == "s" else Message("{high}-{low} offsuit")
    return tr(name, high=rank_word(high), low=rank_word(low))


def holdings_of(cell: int) -> list[Cards]:
    ranks = dict.fromkeys(_ranks(cell)[:2])
    cards = [Card.of(rank, suit) for rank in ranks for suit in range(4)]
    return [pocket for pocket in combinations(cards, 2) if cell_of(pocket) == cell]


@cache
def standings() -> dict[int, tuple[int, float]]:
    """By cell: its place from 1 to 169, and the share of holdings that are as good or better."""
    table = json.loads(resource("tables", "starting-hands.json").read_text(encoding="utf-8"))
    cells = {short_name(cell): cell for cell in CELLS}
    found, holdings = {}, 0
    for place, name in enumerate(table["deep"].split(), start=1):
        holdings += len(holdings_of(cells[name]))
        found[cells[name]] = (place, holdings / 1326)
    return found
