"""The rest of the present betting round, grown from the true state by the engine's own rules.

A round with many players has far too many lines, so the likeliest are added first.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import FOLD, Action, BettingOptions, Kind
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.retrace import after
from holdem_desktop.engine.state import State
from holdem_desktop.kernel.cfr import MOST_ACTIONS
from holdem_desktop.players.search.bet_menu import bet_menu, legal_total
from holdem_desktop.players.search.habits import habit_of
from holdem_desktop.players.tendencies import Tendencies
from holdem_desktop.players.usual_play import usual_play

_LEAST_CHANCE, _LEAST_FOR_THE_ASKER = 0.07, 0.4
_NEXT_SIZE = 0.6  # Each size on the menu is this much less likely than the one before.
_NEEDED_BETS = 6
_NEAR = 1.45  # A real bet takes the place of a size that is within this factor of it.


@dataclass(eq=False, slots=True)
class Node:
    state: State
    actor: int | None
    """None where the round is over."""
    habit: tuple[float, float, float] = (0, 0, 0)
    children: dict[Action, "Node"] = field(default_factory=dict)
    """The fold, the check or call, then wagers from the smallest."""
    usual_wagers: list[Action] = field(default_factory=list)
    """Those that the actor makes by habit."""
    complete: bool = True
    """Whether every option on the menu is a child."""
    index: int = 0
    """Its place in `RoundTree.nodes`, where a node's children stand together."""

    @property
    def child_indices(self) -> slice:
        first = next(iter(self.children.values())).index
        return slice(first, first + len(self.children))


def taking(state: State, seat: int, action: Action) -> State:
    player = state.players[seat]
    paid = betting.price(state, seat) if action.kind is Kind.CALL else 0
    if action.aggressive:
        paid = action.to - player.bet
    return after(state, Acted(seat, action, state.street, paid, state.pot, paid == player.stack))


def as_searched(state: State, seat: int, action: Action) -> Action:
    """The tree's name for an action that was really taken."""
    options = betting.options(state, seat)
    if not action.aggressive:
        return action
    if not options.raise_to or action.to < options.raise_to[0]:  # Another room's house rules.
        return action
    return options.bet_or_raise(legal_total(state, seat, options, action.to))


class RoundTree:
    """`line` leads from the root to the decision that is asked about. It is always in the tree,
    and so is every option along it."""

    def __init__(
        self,
        state: State,
        line: tuple[Action, ...],
        tendencies: Mapping[int, Tendencies],
        most_ends: int,
    ) -> None:
        self._tendencies, self._ends = tendencies, 0
        self._waiting: list[tuple[float, int, Node, Action]] = []
        self._numbers = count()
        self.root = self._grow(state, state.to_act, 1, line, is_root=True)
        while self._waiting and self._ends < most_ends:
            weight, _, node, action = heappop(self._waiting)
            self._add(node, action, -weight, None)
        for _, _, node, _ in self._waiting:
            node.complete = False
        self.nodes = [self.root]
        for node in self.nodes:
            order = sorted(node.children, key=lambda action: (action.to, action != FOLD))
            node.children = {action: node.children[action] for action in order}
            for child in node.children.values():
                child.index = len(self.nodes)
                self.nodes.append(child)

    def follow(self, line: tuple[Action, ...]) -> Node | None:
        node: Node | None = self.root
        for action in line:
            node = node and node.children.get(action)
        return node

    def serves(self, line: tuple[Action, ...]) -> bool:
        """Whether a tree that was grown for this line would be little better."""
        end, nodes = self.follow(line), (self.follow(line[:n]) for n in range(len(line) + 1))
        if end is None or not all(node and node.complete for node in nodes):
            return False
        return end.actor is None or len(end.state.live_seats) == 2

    def _add(
        self, node: Node, action: Action, weight: float, line: tuple[Action, ...] | None
    ) -> None:
        assert node.actor is not None
        state = taking(node.state, node.actor, action)
        actor = betting.next_to_bet(state) if state.contested else None
        node.children[action] = self._grow(state, actor, weight, line)

    def _grow(
        self,
        state: State,
        actor: int | None,
        weight: float,
        line: tuple[Action, ...] | None,
        *,
        is_root: bool = False,
    ) -> Node:
        node = Node(state, actor)
        if actor is None:
            self._ends += state.contested
            return node
        options = betting.options(state, actor)
        node.habit = habit_of(usual_play(state, actor), self._tendencies[actor])
        real = line[0] if line else None
        for action, chance in self._chances(node, actor, options, real).items():
            if line and action == real:
                self._add(node, action, 1, line[1:])
            elif is_root and action == FOLD:
                # What the others do next can change nothing that is asked.
                node.children[action] = Node(taking(state, actor, action), None)
            elif line is not None:
                self._add(node, action, max(chance, _LEAST_FOR_THE_ASKER), None)
            elif _is_needed(state, actor, options, action):
                self._add(node, action, weight * max(chance, _LEAST_CHANCE), None)
            else:
                entry = (-weight * max(chance, _LEAST_CHANCE), next(self._numbers), node, action)
                heappush(self._waiting, entry)
        return node

    def _chances(
        self, node: Node, actor: int, options: BettingOptions, real: Action | None
    ) -> dict[Action, float]:
        state = node.state
        stay, wager = (odds / (1 + odds) for odds in node.habit[:2])
        chances = {FOLD: 1 - stay} if options.call or real == FOLD else {}
        chances[options.check_or_call] = stay * (1 - wager)
        totals = []
        if options.raise_to:
            rivals = [self._tendencies[seat] for seat in state.rivals_of(actor)]
            totals = bet_menu(state, actor, options, rivals)[: MOST_ACTIONS - 3]
        usual = totals[:2] if state.board and options.opening else totals[:1]
        if real and real.aggressive and real.to not in totals:
            totals = _with_real_size(state, totals, real.to)
            usual = [real.to, *(to for to in usual if to in totals)]
        node.usual_wagers = [options.bet_or_raise(to) for to in usual]
        for place, to in enumerate(totals):
            chances[options.bet_or_raise(to)] = stay * wager * _NEXT_SIZE**place
        return chances


def _is_needed(state: State, actor: int, options: BettingOptions, action: Action) -> bool:
    """Whether leaving this option out would make the wager before it look far too good."""
    if action == options.check_or_fold:
        return True
    live = [player for player in state.players if player.live]
    if action.aggressive:
        return len(live) == 2 and not state.board and state.round.bets < _NEEDED_BETS
    invested = [player for player in live if player.acted_at]
    return len(live) == 2 or (bool(state.players[actor].acted_at) and len(invested) <= 3)


def _with_real_size(state: State, totals: list[int], real: int) -> list[int]:
    """Two sizes that are nearly the same would share one range between them at random."""
    price = state.round.to_match if state.board else 0

    def distance(to: int) -> float:
        return max((to - price) / (real - price), (real - price) / (to - price))

    nearest = min(totals, key=distance, default=None)
    if nearest is not None and distance(nearest) <= (_NEAR if state.board else 1.7):
        return [real if to == nearest else to for to in totals]
    return [*totals, real]
