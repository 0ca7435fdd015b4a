"""An exact best response to a solved river, over all 1,081 holdings and with no classes."""

import numpy as np

from holdem_desktop.analysis.evaluator import Boards, card_sets
from holdem_desktop.analysis.ranges import HOLDING_SETS
from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.retrace import after

APART = (HOLDING_SETS.mask[:, None] & HOLDING_SETS.mask == 0).astype(np.float32)


def exploitability(solution, state, ranges):
    """What a best response wins, as a share of the pot: the mean over the two seats."""
    ranks = Boards(card_sets(state.board)).rank(HOLDING_SETS).astype(np.float32)
    shares, seats = APART * (1 + np.sign(ranks[:, None] - ranks)) / 2, solution.tree.seats

    def gains(me, node, now, reach):
        plan, seat, results = solution.plan(node), seats[node.player], []
        for action in node.actions:
            mine = node.player == me
            reaching = reach if mine else reach * plan.chances[plan.actions.index(action)]
            paid = action.to - now.players[seat].bet if action.aggressive else 0
            paid = paid or (0 if action == FOLD else betting.price(now, seat))
            later = after(now, Acted(seat, action, now.street, paid, now.pot, False))
            met = APART @ reaching.astype(np.float32)
            if action in node.children:
                result = gains(me, node.children[action], later, reaching)
            elif action == FOLD:
                result = met * later.pot * (not mine)
            else:
                own, other = (later.players[seats[each]].bet for each in (me, 1 - me))
                contested = later.pot - abs(own - other)
                result = shares @ reaching.astype(np.float32) * contested + met * max(
                    0, own - other
                )
            results.append(result - met * paid * mine)
        return np.max(results, axis=0) if node.player == me else np.sum(results, axis=0)

    won = sum(ranges[me] @ gains(me, solution.tree.root, state, ranges[1 - me]) for me in (0, 1))
    return (won / (ranges[0] @ APART @ ranges[1]) / state.pot - 1) / 2
