"""The betting that is left on a river between two players, by the engine's own rules."""

from dataclasses import dataclass, field
from math import log

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import FOLD, Action
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.retrace import after
from holdem_desktop.engine.state import State
from holdem_desktop.players.sizing import round_figure

_SIZES = ((0.33, 0.75, 1.5), (0.75,), (0.75,))
"""Shares of the pot, by the wagers made so far. After those, only all in."""
_DEEPEST_SHOVE = 2.5
_MOST_WAGERS = 4


@dataclass(slots=True)
class Node:
    player: int
    """0 for the first to act at the root."""
    put_in: float
    """By this player, counting half of the pot that was there before the river."""
    parent: int
    """This player's last move, as its number among all the player's moves; 0 before the first."""
    rival_move: int
    first: int
    """The number of the first of `actions`."""
    actions: tuple[Action, ...]
    children: dict[Action, "Node"] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Ending:
    moves: tuple[int, int]
    """Each player's last."""
    stake: float
    folder: int | None


class RiverTree:
    """`also` is a wager that the first to act must have."""

    def __init__(self, state: State, seat: int, also: Action | None = None) -> None:
        self.seats = (seat, state.rivals_of(seat)[0])
        self._half = (state.pot - sum(state.players[each].bet for each in self.seats)) / 2
        self.pot = state.pot
        self.nodes: list[Node] = []
        self.endings: list[Ending] = []
        self.moves = [1, 1]
        """How many each player has, the empty one included."""
        self.root = self._grow(state, 0, (0, 0), 0, also)

    def _grow(
        self, state: State, player: int, last: tuple[int, int], wagers: int, also: Action | None
    ) -> Node:
        seat = self.seats[player]
        options, own = betting.options(state, seat), state.players[seat]
        bets = wagers_in(state, seat, also) if wagers < _MOST_WAGERS else []
        actions = (*[FOLD] * bool(options.call), options.check_or_call, *bets)
        put_in, first = self._half + own.bet, self.moves[player]
        node = Node(player, put_in, last[player], last[1 - player], first, actions)
        self.nodes.append(node)
        self.moves[player] += len(actions)
        for move, action in enumerate(actions, start=first):
            moves = (last[0], move) if player else (move, last[1])
            if action is FOLD:
                self.endings.append(Ending(moves, put_in, player))
                continue
            paid = action.to - own.bet if action.aggressive else options.call
            later = after(state, Acted(seat, action, state.street, paid, state.pot, False))
            if betting.next_to_bet(later) is None:
                matched = min(later.players[each].bet for each in self.seats)
                self.endings.append(Ending(moves, self._half + matched, None))
            else:
                deeper = wagers + action.aggressive
                node.children[action] = self._grow(later, 1 - player, moves, deeper, None)
        return node


def wagers_in(state: State, seat: int, also: Action | None = None) -> list[Action]:
    """Those that a tree gives this seat at this turn."""
    options, rival = betting.options(state, seat), state.players[state.rivals_of(seat)[0]]
    if not options.raise_to:
        return []
    least, most = options.raise_to
    price, pot, made = state.round.to_match, state.pot + options.call, state.round.bets
    stake = max(least, min(most, rival.bet + rival.stack))
    wanted = [price + size * pot for size in _SIZES[made]] if made < len(_SIZES) else [stake]
    if stake - price <= _DEEPEST_SHOVE * pot:
        wanted.append(stake)
    totals = {stake if to > 0.75 * stake else round_figure(state.rules, to) for to in wanted}
    totals = {max(least, min(stake, to)) for to in totals}
    if also and also.aggressive and also.to not in totals:
        # It takes the place of a size much like it, or the solution might never use it.
        totals = {to for to in totals if abs(log((to - price) / (also.to - price))) > 0.4}
        totals.add(also.to)
    return [options.bet_or_raise(to) for to in sorted(totals)]
