"""An exact best response to a solved river, between two players."""

import numpy as np

from holdem_desktop.analysis.ranges import HOLDING_SETS
from holdem_desktop.kernel.ranking import rank_holdings

APART = (HOLDING_SETS.mask[:, None] & HOLDING_SETS.mask == 0).astype(float)


def exploitability(solution, ranges):
    """What best responses gain within the tree, as a share of the pot. `ranges` are by seat."""
    root = solution.tree.root
    (ranks,) = rank_holdings([root.state.board]).astype(int)
    wins = APART * (np.sign(ranks[:, None] - ranks) + 1) / 2

    def best(node, own, rival, reach):
        state = node.state
        if node.actor is None:
            paid = [player.committed + player.bet for player in state.players]
            unmatched = max(0, paid[own] - paid[rival])
            spent = root.state.players[own].stack - state.players[own].stack - unmatched
            pot = state.pot - abs(paid[own] - paid[rival])
            share = wins if state.contested else APART * state.players[own].live
            return pot * share @ reach - spent * APART @ reach
        children = node.children.values()
        if node.actor == own:
            return np.max([best(child, own, rival, reach) for child in children], axis=0)
        chances = solution.chances_at(node)[:, solution.row_of_holding]
        pairs = zip(children, chances, strict=True)
        return sum(best(child, own, rival, reach * row) for child, row in pairs)

    first, second = ranges
    total = sum(
        ranges[a] @ best(root, a, b, ranges[b]) for a, b in ((first, second), (second, first))
    )
    return (total / (ranges[first] @ APART @ ranges[second]) / root.state.pot - 1) / 2
