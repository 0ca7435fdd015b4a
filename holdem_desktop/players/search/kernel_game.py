"""Turns the trees, the habits and what chips are worth into the game that the kernel solves."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod

import numpy as np

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.kernel import cfr
from holdem_desktop.players.search import realisation
from holdem_desktop.players.search.ends import Family, Outcome
from holdem_desktop.players.search.habit_tables import HabitTables
from holdem_desktop.players.search.outlook import Floats, Indices
from holdem_desktop.players.search.rows import (
    Rows,
)
from holdem_desktop.players.search.tree import Node, RoundTree
from holdem_desktop.players.search.worth import Worth, after_folding, scale_of
from holdem_desktop.players.tendencies import Tendencies


def kernel_game(
    tree: RoundTree,
    kin: Sequence[Family],
    rows: Rows,
    deals: cfr.Deals,
    tendencies: Mapping[int, Tendencies],
    worth: Worth,
    allowed: Floats,
) -> cfr.Game:
    """Its players are the seats of `tendencies`, in order, and its values are in pots."""
    root = tree.root.state
    habits, pot = HabitTables(tree, rows, deals, tendencies, allowed), scale_of(root)
    players = np.zeros(len(root.players), np.intp)
    players[list(tendencies)] = range(len(tendencies))
    return cfr.Game(
        [_round_node(node, players) for node in tree.nodes],
        _fold_values(tree, worth) / pot,
        habits.present,
        [each.by_habit for each in tendencies.values()],
        list(_continuations(kin, habits, tendencies, players, worth, pot)),
        deals,
        None if root.board else realisation.flops(),
        allowed,
    )


def _round_node(node: Node, players: Indices) -> cfr.RoundNode:
    if node.actor is None:
        return cfr.RoundNode(-1, 0, 0, False)
    first = node.child_indices.start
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
