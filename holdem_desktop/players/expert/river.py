"""Solves a river between two players by discounted CFR (Brown and Sandholm, 2019).

Holdings that differ only in suits that cannot matter are solved as one class, and a player's
moves are the rows of one matrix, so that an iteration is a few matrix products.
"""

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.evaluator import Boards, card_sets
from holdem_desktop.analysis.ranges import HOLDING_CARDS, HOLDING_SETS, Range
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.cards import DECK, Cards
from holdem_desktop.players.expert.plan import Plan
from holdem_desktop.players.expert.river_tree import Node, RiverTree

Matrix = NDArray[np.float32]

_GOOD_ENOUGH = 0.004
"""What a best response may win, as a share of the pot."""
_CHECK_EVERY, _MOST_ITERATIONS = 10, 400
_TREMBLE = np.float32(2e-4)
"""Every move is made this often, so that even one that is never right has a sound answer."""


class _Side:
    """One player's moves, by row, and classes of holding, by column."""

    def __init__(self, tree: RiverTree, player: int, meets: Matrix, beats: Matrix) -> None:
        count, rival_count = tree.moves[player], tree.moves[1 - player]
        self.parents, depths = np.zeros((2, count), np.intp)
        self.siblings = np.zeros((count, count), np.float32)
        self.siblings[0, 0] = 1
        self.nodes = [node for node in tree.nodes if node.player == player]
        for node in self.nodes:
            own = slice(node.first, node.first + len(node.actions))
            self.parents[own], depths[own] = node.parent, depths[node.parent] + 1
            self.siblings[own, own] = 1
        self.layers = [np.flatnonzero(depths == depth) for depth in range(1, depths.max() + 1)]
        self._lifts = [
            np.eye(count, dtype=np.float32)[:, self.parents[rows]] for rows in self.layers
        ]
        self._stakes = np.zeros((count, 2, rival_count), np.float32)
        for end in tree.endings:
            stake = (-end.stake if end.folder == player else end.stake) / tree.pot
            self._stakes[end.moves[player], int(end.folder is None), end.moves[1 - player]] = stake
        self.meets, self._outcomes = meets, np.vstack([meets.T, beats.T])
        self.regrets, self.played = np.zeros((2, count, len(meets)), np.float32)
        self.chances = self.shares(self.regrets)

    def shares(self, amounts: Matrix) -> Matrix:
        amounts = np.maximum(amounts, np.float32(1e-25))
        return np.asarray(amounts / (self.siblings @ amounts))

    def reach(self, chances: Matrix) -> Matrix:
        reach = np.maximum(chances, _TREMBLE)
        for rows in self.layers[1:]:
            reach[rows] *= reach[self.parents[rows]]
        return reach

    def endings(self, rival_reach: Matrix) -> Matrix:
        """What each move wins in the endings that follow it at once."""
        stakes = self._stakes.reshape(-1, len(rival_reach)) @ rival_reach
        return np.asarray(stakes.reshape(len(self.parents), -1) @ self._outcomes)

    def values(self, rival_reach: Matrix, chances: Matrix) -> Matrix:
        values = self.endings(rival_reach)
        for rows, lift in zip(self.layers[::-1], self._lifts[::-1], strict=True):
            values += lift @ (chances[rows] * values[rows])
        return values

    def best_response(self, rival_reach: Matrix) -> Matrix:
        values = self.endings(rival_reach)
        for node in reversed(self.nodes):
            values[node.parent] += values[node.first : node.first + len(node.actions)].max(axis=0)
        return np.asarray(values[0])

    def learn(self, rival_reach: Matrix, iteration: int) -> Matrix:
        """Returns the reach of the new strategy."""
        values = self.values(rival_reach, self.chances)
        self.regrets += values - self.siblings @ (self.chances * values)
        kept = np.float32(iteration**1.5 / (iteration**1.5 + 1))
        self.regrets = np.maximum(self.regrets * kept, self.regrets * np.float32(0.5))
        self.chances = self.shares(self.regrets)
        reach = self.reach(self.chances)
        self.played += reach * np.float32(iteration**2)
        return reach


class RiverSolution:
    """`ranges` go with the tree's players, and every possible holding must have some weight."""

    def __init__(self, tree: RiverTree, board: Cards, ranges: tuple[Range, Range]) -> None:
        self.tree = tree
        self._classes, ranks = _classes(board)
        weights, together = _together(self._classes, ranges)
        ahead = np.sign(ranks[:, None] - ranks)
        self._sides = [
            _Side(tree, player, *np.array([pairs, pairs * ahead], np.float32) / own[:, None])
            for player, (pairs, own) in enumerate(zip((together, together.T), weights, strict=True))
        ]
        first, second = self._sides
        reach = second.reach(second.chances)
        for iteration in range(1, _MOST_ITERATIONS + 1):
            reach = second.learn(first.learn(reach, iteration), iteration)
            if iteration % _CHECK_EVERY == 0:
                self._chances = [side.shares(side.played) for side in self._sides]
                self._reaches = [first.reach(self._chances[0]), second.reach(self._chances[1])]
                won = weights[0] @ first.best_response(self._reaches[1])
                if won + weights[1] @ second.best_response(self._reaches[0]) < 2 * _GOOD_ENOUGH:
                    break

    def plan(self, node: Node) -> Plan:
        side, reach = self._sides[node.player], self._reaches[1 - node.player]
        rows = slice(node.first, node.first + len(node.actions))
        chances = self._chances[node.player]
        met = np.maximum(side.meets @ reach[node.rival_move], 1e-30)
        values = side.values(reach, chances)[rows] / met * self.tree.pot + node.put_in
        actions, both = node.actions, np.array([chances[rows], values], np.float64)
        if FOLD not in actions:
            actions, both = (FOLD, *actions), np.insert(both, 0, 0, axis=1)
        both[1, 0] = 0
        return Plan(actions, both[0][:, self._classes], both[1][:, self._classes], 0.04)


def _classes(board: Cards) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """Each holding's class, and each class's rank. An impossible holding is put in the first."""
    cards = card_sets(board)
    suits = np.bincount([card % 4 for card in board], minlength=4)
    faces = np.sort(HOLDING_CARDS // 4 * 2 + (suits[HOLDING_CARDS % 4] >= 3), axis=1) @ (26, 1)
    # A flush draw that missed wins no more than its twins, but it was played differently.
    first, second = HOLDING_CARDS.T % 4
    faces += (
        26 * 26 * (1 + first) * ((first == second) & (suits[first] == 2) & (first != board[4] % 4))
    )
    possible = HOLDING_SETS.mask & cards.mask == 0
    _, examples, found = np.unique(faces[possible], return_index=True, return_inverse=True)
    classes = np.zeros(len(faces), np.intp)
    classes[possible] = found
    return classes, Boards(cards).rank(HOLDING_SETS)[possible][examples].astype(float)


def _together(classes: NDArray[np.intp], ranges: tuple[Range, Range]) -> tuple[Matrix, Matrix]:
    """Each player's weight in each class, and the chance that two classes are dealt together."""
    count, shares = classes.max() + 1, [each / each.sum() for each in ranges]
    cells = (classes[:, None] * len(DECK) + HOLDING_CARDS).ravel()
    cards = [
        np.bincount(cells, each.repeat(2), count * len(DECK)).reshape(count, -1) for each in shares
    ]
    weights = np.array([np.bincount(classes, each) for each in shares])
    pairs = np.outer(*weights) - cards[0] @ cards[1].T
    pairs += np.diag(np.bincount(classes, shares[0] * shares[1]))
    return weights.astype(np.float32), (pairs.clip(0) / pairs.sum()).astype(np.float32)
