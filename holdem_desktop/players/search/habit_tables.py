"""Each player's habits at every node of the trees, as the kernel reads them."""

from collections.abc import Mapping, Sequence

import numpy as np

from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.rules import Structure
from holdem_desktop.kernel.cfr import BUCKETS, Deals
from holdem_desktop.players.search.ends import Family
from holdem_desktop.players.search.habits import Habit, habit_chances, usual_hands
from holdem_desktop.players.search.later_streets import LaterNode
from holdem_desktop.players.search.outlook import Floats
from holdem_desktop.players.search.rows import Rows
from holdem_desktop.players.search.tree import Node, RoundTree
from holdem_desktop.players.tendencies import Tendencies
from holdem_desktop.players.usual_play import (
    CERTAIN,
    bluff_odds,
    calling_odds,
    calling_trait,
    raising_odds,
)

_LATER_LEAD = 0.65  # The odds of a bet, whoever bet last.


class HabitTables:
    """A habit is a share of the range that the player has at the node, so reach is followed too."""

    def __init__(
        self,
        tree: RoundTree,
        rows: Rows,
        deals: Deals,
        tendencies: Mapping[int, Tendencies],
        allowed: Floats,
    ) -> None:
        self._tendencies, self._deals, self._allowed = tendencies, deals, allowed
        seats, count = list(tendencies), len(tree.nodes)
        self.present = np.ones((count, rows.weights.shape[1]), np.float32)
        """By node and row, the chance of the action that leads to the node."""
        self._reach = np.vstack([np.zeros_like(self.present), rows.weights])
        # By node and seat, the row of `_reach` that holds the seat's range.
        self._sources = [{seat: count + player for player, seat in enumerate(seats)}] * count
        board, self._usual = tree.root.state.board, None
        if board:
            self._usual = np.bincount(rows.of_holding, usual_hands(board)).astype(np.float32)
        level = [tree.root]
        while level:
            self._fill(level, rows.bluffing)
            below = (child for node in level for child in node.children.values())
            level = [node for node in below if node.children]
        self._transitions: dict[tuple[int, int], Floats] = {}

    def _fill(self, nodes: Sequence[Node], bluffing: Floats) -> None:
        reach = self._reach[[self._sources[node.index][node.actor or 0] for node in nodes]]
        habit = Habit(*np.array([node.habit for node in nodes]).T)
        stay, wager = habit_chances(reach, self._usual, habit, bluffing)
        children, parents, mixes = [], [], []
        for place, node in enumerate(nodes):
            wagers = [action for action in node.usual_wagers if action in node.children]
            may_stay = bool(wagers) or any(a != FOLD and not a.aggressive for a in node.children)
            may_call = any(a != FOLD and not a.aggressive for a in node.children)
            for action, child in node.children.items():
                # An option that the tree lacks gives its share to the one below it.
                if action.aggressive:
                    mixes.append((0, 0, (action in wagers) / max(1, len(wagers))))
                elif action != FOLD:
                    mixes.append((FOLD not in node.children, FOLD in node.children, -bool(wagers)))
                else:
                    mixes.append((1, -may_call, -(may_stay and not may_call)))
                children.append(child.index)
                parents.append(place)
                self._sources[child.index] = self._sources[node.index] | {
                    node.actor or 0: child.index
                }
        always, if_stays, if_wagers = np.array(mixes, np.float32).T[..., None]
        chances = (always + if_stays * stay[parents] + if_wagers * wager[parents]).clip(0, 1)
        if not (allowed := self._allowed[children]).all():
            chances = (chances + 1e-6) * allowed
            firsts = np.searchsorted(parents, range(len(nodes)))
            chances /= np.add.reduceat(chances, firsts)[parents]
        self.present[children] = chances
        self._reach[children] = reach[parents] * (chances + 1e-3)

    def later(self, family: Family) -> Floats:
        """By node of the family's later tree, lane and bucket."""
        nodes = family.later.nodes
        table = np.zeros((len(nodes), len(family.ends), BUCKETS), np.float32)
        if not family.later.rounds or self._usual is None:
            return table
        sources = [
            [self._sources[end.index][seat] for end, seat in zip(family.ends, seats, strict=True)]
            for seats in family.seats.tolist()
        ]
        reach = self._moved(self._reach[np.array(sources)], -1, family.later.rounds[0].buckets)
        usual = [self._moved(self._usual, -1, each.buckets) for each in family.later.rounds]
        places = {node: place for place, node in enumerate(nodes)}
        traits = np.array([[self._tendencies[seat] for seat in row] for row in family.seats])

        def fill(node: LaterNode, reach: Floats) -> None:
            assert node.actor is not None
            tendencies = Tendencies(*traits[node.actor].T)
            stay, wager = habit_chances(
                reach[node.actor], usual[node.round], _later_habit(family, node, tendencies)
            )
            sizes = len(node.children) - 1 - (node.call is not None)
            chances = [stay - wager, *[wager / sizes] * sizes] if sizes else [stay]
            chances = chances if node.call is None else [1 - stay, *chances]
            for child, chance in zip(node.children, chances, strict=True):
                table[places[child]] = chance
                if child.children:
                    below = reach.copy()
                    below[node.actor] *= chance + 1e-3
                    fill(child, self._moved(below, 0, 1) if child.round > node.round else below)

        fill(nodes[0], reach)
        return table

    def _moved(self, reach: Floats, source: int, street: int) -> Floats:
        """From rows (-1) or from one later street's buckets to another's."""
        if (source, street) not in self._transitions:
            deals = self._deals
            count = reach.shape[-1]
            before = np.arange(count) if source < 0 else deals.buckets[:, source].astype(np.intp)
            cells = (before * BUCKETS + deals.buckets[:, street]).ravel()
            counted = np.bincount(cells, deals.weights.sum(axis=1).ravel(), count * BUCKETS)
            seen = counted.reshape(count, BUCKETS) + 1e-30
            self._transitions[source, street] = (seen / seen.sum(1)[:, None]).astype(np.float32)
        return np.asarray(np.einsum("...r,rb->...b", reach, self._transitions[source, street]))


def _later_habit(family: Family, node: LaterNode, tendencies: Tendencies) -> Habit:
    rivals, street = len(node.live) - 1, family.later.rounds[node.round].street
    limit = family.ends[0].state.rules.structure is Structure.LIMIT
    bluff = bluff_odds(street, rivals, limit) * tendencies.bluffs
    if node.call is None:
        return Habit(CERTAIN, _LATER_LEAD / rivals**0.6 * tendencies.bets, bluff)
    pot = family.later.pot + node.paid.sum(axis=0)
    stay = calling_odds(node.call, pot, rivals, node.wagers) * getattr(
        tendencies, calling_trait(street, node.wagers)
    )
    return Habit(stay, raising_odds(node.wagers) * tendencies.raises, bluff / node.wagers)
