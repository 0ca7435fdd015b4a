"""Solves one betting round: spends the budget on iterations, and averages the kernel's sums."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.rules import Street
from holdem_desktop.kernel import cfr
from holdem_desktop.players.assumptions import FixedPlay
from holdem_desktop.players.search.effort import Budget, Effort
from holdem_desktop.players.search.ends import Family, families
from holdem_desktop.players.search.fixed_play import allowed_in
from holdem_desktop.players.search.kernel_game import kernel_game
from holdem_desktop.players.search.outlook import Floats, Indices, Outlook
from holdem_desktop.players.search.rows import (
    Rows,
    deal_before_the_flop,
    deal_on,
    rows_before_the_flop,
    rows_on,
)
from holdem_desktop.players.search.tree import Node, RoundTree
from holdem_desktop.players.search.worth import Worth, after_folding, scale_of
from holdem_desktop.players.tendencies import BALANCED, Tendencies

_MOST_ITERATIONS = (350, 1176, 1152, 400)  # By street. The flop has 1,176 runouts.
_TINY = np.float32(1e-35)
_CROWDED_ROWS = 400  # Shared among the rivals.


@dataclass(frozen=True, eq=False)
class Solution:
    tree: RoundTree
    row_of_holding: Indices
    strategy: Floats
    """By node and row: the chance of the action that leads to the node, habit included."""
    values: Floats
    """The same for what that action is worth, in chips."""
    root_values: Floats
    """By player and row: what the rest of the hand is worth."""
    worth: Worth
    allowed: NDArray[np.bool_]
    """By node and row: False where the user has barred the action that leads to the node."""

    def chances_at(self, node: Node) -> Floats:
        """By action and row."""
        return self.strategy[node.child_indices]

    def values_at(self, node: Node) -> Floats:
        """By action and row: the chips gained over folding."""
        assert node.actor is not None
        stacks = np.array([after_folding(node.state, node.actor)])
        folded = self.worth.of(stacks, np.array([node.actor]))[0]
        values: Floats = self.values[node.child_indices] - np.float32(folded)
        if FOLD in node.children:
            values[0] = 0
        return values


def solve(
    tree: RoundTree,
    ranges: Mapping[int, Range],
    tendencies: Mapping[int, Tendencies],
    worth: Worth,
    effort: Effort,
    fixed: Sequence[FixedPlay] = (),
) -> Solution:
    """`ranges` and `tendencies` have the same seats, in the same order. Each range adds up to 1."""
    root, weights = tree.root.state, list(ranges.values())
    ends = [node for node in tree.nodes if node.actor is None]
    kin = list(families(ends, effort, crowded=len(ranges) > 2))
    balanced = all(each == BALANCED for each in tendencies.values())
    budget = effort.value._replace(work=effort.value.balanced_work) if balanced else effort.value
    if root.board:
        outlook = Outlook(root.board, np.sum(weights, axis=0), whole=effort is not Effort.QUICK)
        crowded_rows = _CROWDED_ROWS // (len(ranges) - 1) if len(ranges) > 2 else budget.rows
        rows = rows_on(outlook, weights, min(budget.rows, crowded_rows))
        iterations = _iterations(tree, kin, rows, budget, outlook.round_size)
        streets = {each.street for family in kin for each in family.later.rounds}
        deals = deal_on(outlook, rows, weights, iterations, streets)
    else:
        rows = rows_before_the_flop(weights)
        iterations = _iterations(tree, kin, rows, budget, 1)
        deals = deal_before_the_flop(rows)

    allowed = allowed_in(tree, rows.of_holding, ranges, fixed)
    game = kernel_game(tree, kin, rows, deals, tendencies, worth, allowed)
    sums = cfr.run_cfr(game, _schedule(iterations, root.street))
    strategy, values = _averages(game, sums)
    pot, roots = scale_of(root), slice(len(tree.nodes), None)
    at_root = sums.values[roots] / (sums.chances[roots] + _TINY)
    return Solution(
        tree, rows.of_holding, strategy, values * pot, at_root * pot, worth, allowed > 0
    )


def _iterations(
    tree: RoundTree, kin: Sequence[Family], rows: Rows, budget: Budget, round_size: int
) -> int:
    """As many as the budget buys, in whole rounds of runouts."""
    board, steps = tree.root.state.board, 0.35 * len(tree.nodes)
    for family in kin:
        slots, groups = len(family.seats), -(-len(family.ends) // cfr.LANES)
        # Before the flop, an end costs a product with the matrix of equities.
        each = 0.5 * len(family.later.nodes) + 1 if board else 8 * (slots > 1) + 1
        steps += groups * slots * each * max(1, slots / 3)
    wanted = budget.work * 1e6 / (steps * rows.weights.shape[1])
    wanted = min(max(wanted, budget.fewest_iterations), _MOST_ITERATIONS[tree.root.state.street])
    return round_size * max(1, round(wanted / round_size))


def _schedule(iterations: int, street: Street) -> cfr.Schedule:
    """Of the variants that were tried, each is the quickest to settle on its streets."""
    progress = np.arange(1, iterations + 1) / iterations
    if street is Street.PREFLOP:
        return cfr.Schedule(progress, progress**2, predicts=False, alternates=True)
    if street is Street.RIVER:
        return cfr.Schedule(np.ones(iterations), progress**2, predicts=True, alternates=False)
    # Cards are sampled here, so the later runouts must all weigh the same.
    evenly = np.minimum(1, 2 * progress) ** 2
    return cfr.Schedule(progress, evenly, predicts=False, alternates=False)


def _averages(game: cfr.Game, sums: cfr.Sums) -> tuple[Floats, Floats]:
    decisions = [(index, node) for index, node in enumerate(game.tree) if node.actor >= 0]
    counts = [node.children for _, node in decisions]
    parents = np.repeat([index for index, _ in decisions], counts)
    habit_shares = np.asarray(game.habit_shares, np.float32)
    shares = np.repeat(habit_shares[[node.actor for _, node in decisions]], counts)[:, None]
    below_root = slice(1, len(game.tree))
    free = sums.strategy[below_root] + _TINY
    totals = np.add.reduceat(free, [node.first_child - 1 for _, node in decisions])
    strategy, values = np.ones_like(game.habits), np.zeros_like(game.habits)
    strategy[1:] = (1 - shares) * free / totals.repeat(counts, axis=0) + shares * game.habits[1:]
    values[1:] = sums.values[below_root] / (sums.chances[parents] + _TINY)
    return strategy, values
