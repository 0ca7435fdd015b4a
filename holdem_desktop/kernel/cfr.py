"""Counterfactual regret minimisation over whole ranges: lays a game out for C, and checks it."""

import ctypes
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from holdem_desktop.kernel import library
from holdem_desktop.kernel.arguments import CARD_COUNT, HOLDING_COUNT, pointer

LANES, MOST_PLAYERS, MOST_ACTIONS, BUCKETS, LATER_STREETS = 8, 10, 8, 48, 2
STARTING_HANDS, EQUITY_TERMS = 169, 3

Floats = NDArray[np.float32]


class RoundNode(NamedTuple):
    """Of the present round. Node 0 is the root, and children come after their parent."""

    actor: int
    """A player, or -1 where the round is over."""
    first_child: int
    children: int
    may_fold: bool
    """The first child is a fold."""


class Turn(NamedTuple):
    """A decision on a later street."""

    slot: int
    first_child: int
    children: int
    street: int
    """Which of a deal's buckets it is played by."""


class Ending(NamedTuple):
    """Where the hand is over."""

    contenders: Sequence[int]
    """For each pot that cards decide, a bit for each slot that can win it."""
    payoffs: NDArray[np.floating]
    """What each slot gets if it wins no such pot; then what each pot adds; each by lane. Before
    the flop, each slot's coefficients follow: for each feature, the hand's equity, the range's
    equity, and the product of those two."""


class Continuation(NamedTuple):
    """Ends of the present round that go on in the same tree. Each end is a lane."""

    ends: Sequence[int]
    players: NDArray[np.intp]
    """By slot and lane. Each player who has not folded has a slot."""
    nodes: Sequence[Turn | Ending]
    habits: Floats
    """By node, lane and bucket: the chance, by habit, of the action that leads to the node."""


class Deals(NamedTuple):
    """The first axis is the deal. Iterations take them in turn, and start again at the end."""

    weights: Floats
    """By player and row; 0 where the board blocks the row."""
    cards: NDArray[np.uint8]
    """By row, two of them."""
    ranks: NDArray[np.uint16]
    """By row; 0 where the board blocks it."""
    buckets: NDArray[np.uint8]
    """By later street and row."""
    same_row: Floats
    """By row alone: the share of a rival's same row to add back once both cards are taken out."""
    card_share: float
    """The share of all holdings with one of `cards` that it blocks."""


class Flops(NamedTuple):
    """Before the flop, equities take the place of ranks."""

    wins: Floats
    """By rival's row and own: the chance that they can be dealt together, times own equity."""
    features: Floats
    """By row and feature."""


class Game(NamedTuple):
    tree: Sequence[RoundNode]
    fold_values: ArrayLike
    """By node: what the fold that leads to it is worth to the one who folds."""
    habits: Floats
    """By node and row: the chance, by habit, of the action that leads to the node."""
    habit_shares: ArrayLike
    """By player: the share of play that is fixed to the habit."""
    continuations: Sequence[Continuation]
    deals: Deals
    flops: Flops | None = None
    allowed: Floats | None = None
    """By node and row: 0 if the action that leads to the node is barred, and otherwise 1."""


class Schedule(NamedTuple):
    regret_weights: ArrayLike
    """By iteration, as is the next."""
    average_weights: ArrayLike
    predicts: bool
    """The present round forgets negative regrets, and expects its last ones again (PCFR+)."""
    alternates: bool
    """The root's actor and the others take turns to change their strategies in that round."""


class Sums(NamedTuple):
    """By node and row, weighted by `average_weights`. Each player's root follows the nodes."""

    strategy: Floats
    """Of the free part of the play, for the action that leads to the node."""
    values: Floats
    """Of that action, times the chance of meeting it."""
    chances: Floats
    """That chance, at the node where the action is chosen."""


_NUMBERS = """players rows nodes groups deals iterations features depth later_depth predicts
    alternates"""
_ARRAYS = """tree fold_values habits allowed habit_shares same_row group_list later_tree contenders
    payoffs later_habits weights cards buckets ranks order wins feature_values regret_weights
    average_weights regrets strategy_sums value_sums chance_sums later_regrets"""


class _GameStruct(ctypes.Structure):
    _fields_ = (
        *[(name, ctypes.c_int32) for name in _NUMBERS.split()],
        ("card_share", ctypes.c_float),
        *[(name, ctypes.c_void_p) for name in _ARRAYS.split()],
    )


def run_cfr(game: Game, schedule: Schedule) -> Sums:
    deals, flops, nodes = game.deals, game.flops, len(game.tree)
    count, players, rows = deals.weights.shape
    _require(count and 2 <= players <= MOST_PLAYERS and 0 < rows <= HOLDING_COUNT, "the deals")
    _require(deals.cards.max() < CARD_COUNT and deals.buckets.max() < BUCKETS, "the cards")
    _require(not flops or (rows == STARTING_HANDS and deals.ranks.all()), "the flops")
    features = flops.features.shape[1] if flops else 0
    iterations = np.size(schedule.regret_weights)
    groups = _Groups(players, features + EQUITY_TERMS if flops else 0)
    for continuation in game.continuations:
        groups.add(continuation)
    tree, depth = _laid_out(game.tree, players, groups)
    regrets, *sums = np.zeros((4, nodes + players, rows), np.float32)
    later_habits = np.concatenate(groups.habits)
    arrays: dict[str, NDArray[Any]] = {
        "tree": tree,
        "fold_values": _shaped(game.fold_values, nodes),
        "habits": _shaped(game.habits, nodes, rows),
        "allowed": _shaped(
            np.ones((nodes, rows)) if game.allowed is None else game.allowed, nodes, rows
        ),
        "habit_shares": _shaped(game.habit_shares, players),
        "same_row": _shaped(deals.same_row, rows),
        "group_list": np.array(groups.groups, np.int32),
        "later_tree": np.array(groups.nodes, np.int32),
        "contenders": np.array(groups.contenders, np.int32),
        "payoffs": np.concatenate(groups.payoffs),
        "later_habits": later_habits,
        "weights": _shaped(deals.weights, count, players, rows),
        "cards": _shaped(deals.cards, count, rows, 2, dtype=np.uint8),
        "buckets": _shaped(deals.buckets, count, LATER_STREETS, rows, dtype=np.uint8),
        "ranks": _shaped(deals.ranks, count, rows, dtype=np.uint16),
        "order": np.ascontiguousarray(deals.ranks.argsort(axis=1, kind="stable"), np.uint16),
        "regret_weights": _shaped(schedule.regret_weights, iterations),
        "average_weights": _shaped(schedule.average_weights, iterations),
        "regrets": regrets,
        **dict(zip(("strategy_sums", "value_sums", "chance_sums"), sums, strict=True)),
        "later_regrets": np.zeros(later_habits.shape, np.float32),
    }
    if flops:
        arrays["wins"] = _shaped(flops.wins, rows, rows)
        arrays["feature_values"] = _shaped(flops.features, rows, features)
    struct = _GameStruct(
        *(players, rows, nodes, len(groups.groups), count, iterations, features),
        *(depth, groups.depth, schedule.predicts, schedule.alternates, deals.card_share),
        **{name: pointer(array) for name, array in arrays.items()},
    )
    if library.load().run_cfr(ctypes.byref(struct)):
        raise MemoryError
    return Sums(*sums)


def _require(condition: object, part: str) -> None:
    if not condition:
        raise ValueError(f"the kernel cannot take {part} of this game")


def _shaped(values: ArrayLike, *shape: int, dtype: type = np.float32) -> NDArray[Any]:
    array: NDArray[Any] = np.ascontiguousarray(values, dtype)
    _require(array.shape == shape, f"an array of {array.shape} for {shape} as part")
    return array


def _children(node: RoundNode | Turn, index: int, nodes: int) -> range:
    children = range(node.first_child, node.first_child + node.children)
    _require(0 < len(children) <= MOST_ACTIONS and index < children[0], "a decision")
    _require(children[-1] < nodes, "a decision")
    return children


class _Groups:
    """Continuations, cut into groups of eight lanes, in the layout of cfr.h."""

    def __init__(self, players: int, coefficients: int) -> None:
        self._players, self._coefficients = players, coefficients
        self.groups: list[list[int]] = []
        self.nodes: list[tuple[int, ...]] = []
        self.contenders: list[int] = []
        self.payoffs: list[Floats] = []
        self.habits: list[Floats] = []
        self.lanes: dict[int, tuple[int, list[int]]] = {}
        """By end: its lane, and its players."""
        self.depth = self._payoff_count = self._strategy_count = 0

    def add(self, continuation: Continuation) -> None:
        ends, players, nodes, habits = continuation
        slots, first_node = len(players), len(self.nodes)
        _require(len(ends) and 0 < slots <= self._players, "the slots")
        _require(players.shape == (slots, len(ends)), "the slots")
        _require(players.min() >= 0 and players.max() < self._players, "the players")
        payoffs = self._add_nodes(nodes, slots, len(ends))
        habits = _shaped(habits, len(nodes), len(ends), BUCKETS).transpose(0, 2, 1)
        for first in range(0, len(ends), LANES):
            used = range(first, min(first + LANES, len(ends)))
            lanes = [*used, *[first] * (LANES - len(used))]
            for lane in used:
                place = LANES * len(self.groups) + lane - first
                self.lanes[ends[lane]] = place, players[:, lane].tolist()
            self.groups.append([
                first_node, slots, self._payoff_count, self._strategy_count,
                *[ends[lane] for lane in used], *[-1] * (LANES - len(used)),
                *players[:, lanes].ravel().tolist(), *[0] * (LANES * (MOST_PLAYERS - slots)),
            ])  # fmt: skip
            self.payoffs.append(payoffs.take(lanes, axis=1))
            self.habits.append(habits.take(lanes, axis=2))
            self._payoff_count += len(payoffs)
            self._strategy_count += len(nodes)

    def _add_nodes(self, nodes: Sequence[Turn | Ending], slots: int, lanes: int) -> Floats:
        payoffs, offset, depths = [], 0, [1] * len(nodes)
        for index, node in enumerate(nodes):
            if isinstance(node, Turn):
                _require(0 <= node.slot < slots and 0 <= node.street < LATER_STREETS, "a turn")
                for child in _children(node, index, len(nodes)):
                    depths[child] = max(depths[child], depths[index] + 1)
                self.nodes.append((*node, 0, 0, 0))
                continue
            pots = len(node.contenders)
            _require(all(0 < mask < 1 << slots for mask in node.contenders), "a pot")
            size = slots * (1 + pots + self._coefficients)
            payoffs.append(_shaped(node.payoffs, size, lanes))
            self.nodes.append((-1, 0, 0, 0, len(self.contenders), pots, offset))
            self.contenders += node.contenders
            offset += size
        self.depth = max(self.depth, *depths)
        return np.concatenate(payoffs)


def _laid_out(
    tree: Sequence[RoundNode], players: int, groups: _Groups
) -> tuple[NDArray[np.int32], int]:
    """The nodes as C reads them, and the tree's depth. Each end must have its players' slots."""
    laid_out, reached = [], {0: (1, frozenset(range(players)))}
    for index, node in enumerate(tree):
        _require(index in reached, "a node with no parent")
        depth, live = reached[index]
        if node.actor < 0:
            lane, slots = groups.lanes.get(index, (0, []))
            _require(live and sorted(slots) == sorted(live), "an end")
            laid_out.append((-1, 0, 0, 0, lane))
            continue
        _require(node.actor in live, "an actor")
        for child in _children(node, index, len(tree)):
            _require(child not in reached, "a node with two parents")
            folds = node.may_fold and child == node.first_child
            reached[child] = depth + 1, live - {node.actor} if folds else live
        laid_out.append((*node, 0))
    lanes_used = sum(end >= 0 for group in groups.groups for end in group[4 : 4 + LANES])
    _require(tree and lanes_used == sum(node.actor < 0 for node in tree), "the ends")
    return np.array(laid_out, np.int32), max(depth for depth, _ in reached.values())
