"""Solves one betting round: builds the kernel's game from the trees, and reads its sums."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod

import numpy as np

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.rules import Street
from holdem_desktop.kernel import cfr
from holdem_desktop.players.search import realisation
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.search.ends import Family, Outcome, families
from holdem_desktop.players.search.habit_tables import HabitTables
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
from holdem_desktop.players.tendencies import Tendencies

_MOST_ITERATIONS = (350, 1176, 1152, 400)  # By street. The flop has 1,176 runouts.
_SOONER = 0.7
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
    iterations: int

    def chances_at(self, node: Node) -> Floats:
        """By action and row."""
        return self.strategy[_children(node)]

    def values_at(self, node: Node) -> Floats:
        """By action and row: the chips gained over folding."""
        assert node.actor is not None
        stacks = np.array([after_folding(node.state, node.actor)])
        folded = self.worth.of(stacks, np.array([node.actor]))[0]
        values: Floats = self.values[_children(node)] - np.float32(folded)
        if FOLD in node.children:
            values[0] = 0
        return values


def _children(node: Node) -> slice:
    first = next(iter(node.children.values())).index
    return slice(first, first + len(node.children))


def solve(
    tree: RoundTree,
    ranges: Mapping[int, Range],
    tendencies: Mapping[int, Tendencies],
    worth: Worth,
    effort: Effort,
) -> Solution:
    """`ranges` and `tendencies` have the same seats, in the same order. Each range adds up to 1."""
    root, weights = tree.root.state, list(ranges.values())
    ends = [node for node in tree.nodes if node.actor is None]
    kin = list(families(ends, effort, crowded=len(ranges) > 2))
    # Where the rivals mostly play by habit, a solution settles sooner.
    by_habit = sum(each.by_habit > 0.5 for each in tendencies.values()) == len(tendencies) - 1
    work = effort.value.work * (_SOONER if by_habit else 1)
    if root.board:
        outlook = Outlook(root.board, np.sum(weights, axis=0), whole=effort is not Effort.QUICK)
        most_rows = effort.value.rows
        if len(ranges) > 2:
            most_rows = min(most_rows, _CROWDED_ROWS // (len(ranges) - 1))
        rows = rows_on(outlook, weights, most_rows)
        iterations = _iterations(tree, kin, rows, work, effort, outlook.round_size)
        streets = {each.street for family in kin for each in family.later.rounds}
        deals = deal_on(outlook, rows, weights, iterations, streets)
    else:
        rows = rows_before_the_flop(weights)
        iterations, deals = (
            _iterations(tree, kin, rows, work, effort, 1),
            deal_before_the_flop(rows),
        )

    habits = HabitTables(tree, rows, deals, tendencies)
    players = np.zeros(len(root.players), np.intp)
    players[list(ranges)] = range(len(ranges))
    habit_shares = np.array([each.by_habit for each in tendencies.values()], np.float32)
    game = cfr.Game(
        [_round_node(node, players) for node in tree.nodes],
        _fold_values(tree, worth) / scale_of(root),
        habits.present,
        habit_shares,
        list(_continuations(kin, habits, tendencies, players, worth, scale_of(root))),
        deals,
        None if root.board else realisation.flops(),
    )
    sums = cfr.run_cfr(game, _schedule(iterations, root.street))
    strategy, values = _averages(game, sums, habit_shares)
    at_root = sums.values[-len(ranges) :] / (sums.chances[-len(ranges) :] + _TINY) * scale_of(root)
    return Solution(
        tree, rows.of_holding, strategy, values * scale_of(root), at_root, worth, iterations
    )


def _iterations(
    tree: RoundTree, kin: Sequence[Family], rows: Rows, work: float, effort: Effort, round_size: int
) -> int:
    """As many as the budget buys, in whole rounds of runouts."""
    board, steps = tree.root.state.board, 0.35 * len(tree.nodes)
    for family in kin:
        slots, groups = len(family.seats), -(-len(family.ends) // cfr.LANES)
        # Before the flop, an end costs a product with the matrix of equities.
        each = 0.5 * len(family.later.nodes) + 1 if board else 8 * (slots > 1) + 1
        steps += groups * slots * each * max(1, slots / 3)
    wanted = work * 1e6 / (steps * rows.weights.shape[1])
    most = _MOST_ITERATIONS[tree.root.state.street]
    return round_size * max(
        1, round(min(max(wanted, effort.value.fewest_iterations), most) / round_size)
    )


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


def _round_node(node: Node, players: Indices) -> cfr.RoundNode:
    if node.actor is None:
        return cfr.RoundNode(-1, 0, 0, False)
    first = _children(node).start
    return cfr.RoundNode(int(players[node.actor]), first, len(node.children), FOLD in node.children)


def _fold_values(tree: RoundTree, worth: Worth) -> Range:
    folds = [(n, n.actor) for n in tree.nodes if n.actor is not None and FOLD in n.children]
    values = np.zeros(len(tree.nodes))
    if folds:
        stacks = np.array([after_folding(node.state, seat) for node, seat in folds])
        found = worth.of(stacks, np.array([seat for _, seat in folds]))
        values[[node.children[FOLD].index for node, _ in folds]] = found
    return values


def _continuations(
    kin: Sequence[Family],
    habits: HabitTables,
    tendencies: Mapping[int, Tendencies],
    players: Indices,
    worth: Worth,
    pot: int,
) -> Iterator[cfr.Continuation]:
    outcomes = [
        (family, family.outcome(node))
        for family in kin
        for node in family.later.nodes
        if node.actor is None
    ]
    worths = iter(_worths(outcomes, worth))
    pots = (outcome.pots for _, outcome in outcomes)
    for family in kin:
        state, later = family.ends[0].state, family.later
        places = {node: place for place, node in enumerate(later.nodes)}
        nodes: list[cfr.Turn | cfr.Ending] = []
        for node in later.nodes:
            if node.actor is not None:
                street, first = later.rounds[node.round].buckets, places[node.children[0]]
                nodes.append(cfr.Turn(node.actor, first, len(node.children), street))
                continue
            by_wins = next(worths).transpose(1, 0, 2) / pot
            parts = [by_wins[0], *np.diff(by_wins, axis=0)[::-1]]
            if not state.board:
                parts += list(
                    realisation.coefficients([end.state for end in family.ends], tendencies)
                )
            masks = [sum(1 << slot for slot in slots) for slots in next(pots)]
            nodes.append(cfr.Ending(masks, np.concatenate(parts)))
        ends = [end.index for end in family.ends]
        yield cfr.Continuation(ends, players[family.seats], nodes, habits.later(family))


def _worths(outcomes: Sequence[tuple[Family, Outcome]], worth: Worth) -> list[Range]:
    """By slot, pots won and lane. They are valued in one call, since prize equity is slow."""
    shapes = [outcome.stacks.shape[:3] for _, outcome in outcomes]
    stacks = [outcome.stacks.reshape(-1, outcome.stacks.shape[3]) for _, outcome in outcomes]
    seats = [
        np.broadcast_to(family.seats[:, None], shape).ravel()
        for (family, _), shape in zip(outcomes, shapes, strict=True)
    ]
    found = worth.of(np.concatenate(stacks), np.concatenate(seats))
    pieces = np.split(found, np.cumsum([prod(shape) for shape in shapes])[:-1])
    return [piece.reshape(shape) for piece, shape in zip(pieces, shapes, strict=True)]


def _averages(game: cfr.Game, sums: cfr.Sums, habit_shares: Floats) -> tuple[Floats, Floats]:
    decisions = [(index, node) for index, node in enumerate(game.tree) if node.actor >= 0]
    counts = [node.children for _, node in decisions]
    parents = np.repeat([index for index, _ in decisions], counts)
    shares = np.repeat(habit_shares[[node.actor for _, node in decisions]], counts)[:, None]
    below_root = slice(1, len(game.tree))
    free = sums.strategy[below_root] + _TINY
    totals = np.add.reduceat(free, [node.first_child - 1 for _, node in decisions])
    strategy, values = np.ones_like(game.habits), np.zeros_like(game.habits)
    strategy[1:] = (1 - shares) * free / totals.repeat(counts, axis=0) + shares * game.habits[1:]
    values[1:] = sums.values[below_root] / (sums.chances[parents] + _TINY)
    return strategy, values
