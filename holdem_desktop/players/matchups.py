"""One hand's equity against each of the 1,326 holdings."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from holdem_desktop.analysis.ranges import Range, holding_index
from holdem_desktop.engine.cards import DECK, Cards
from holdem_desktop.kernel.ranking import rank_holdings
from holdem_desktop.players.search.realisation import flops
from holdem_desktop.players.search.rows import starting_rows


@lru_cache(maxsize=4)
def equity_against_each(pocket: Cards, board: Cards) -> Range:
    """Exact after the flop. Before it, that of one starting hand against another."""
    own = holding_index(pocket)
    if not board:
        wins, rows = flops().wins.astype(float), starting_rows()
        return np.asarray((wins / (wins + wins.T))[rows, rows[own]])
    deck = [card for card in DECK if card not in pocket + board]
    ranks = rank_holdings([board + cards for cards in combinations(deck, 5 - len(board))])
    mine, possible = ranks[:, own, None], ranks > 0
    halves = np.count_nonzero(possible & (mine > ranks), axis=0)
    halves += np.count_nonzero(possible & (mine >= ranks), axis=0)
    return np.asarray(halves / 2 / np.maximum(1, np.count_nonzero(possible, axis=0)))
