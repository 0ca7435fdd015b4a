"""The standard spot nearest to a real one before the flop, so that answers can be shared."""

from math import log
from typing import NamedTuple

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.opening import opening
from holdem_desktop.engine.retrace import after
from holdem_desktop.engine.rules import Rules, Setup
from holdem_desktop.engine.state import State
from holdem_desktop.players.search.bet_menu import at_stake
from holdem_desktop.players.search.tree import taking

_BLIND = 100
_DEPTHS = (22, 35, 60, 100, 200)  # In big blinds, as are the next.
_RAISES = (2, 2.5, 3, 4, 5, 6.5, 8.5, 11, 14)
_SHALLOWEST, _MOST_PLAYERS_IN = 18, 3


class StandardSpot(NamedTuple):
    state: State
    action: Action


def standard_spot(state: State, action: Action) -> StandardSpot | None:
    """With equal stacks and round sizes. None where the real details may well decide."""
    setup, rules, unit = state.setup, state.rules, state.rules.unit
    players, depth = len(setup.stacks), at_stake(state, state.to_act or 0) / unit
    entered = [acted for acted in state.history if acted.paid]
    plain = setup.posts == Setup.full_table(rules, setup.stacks).posts and all(setup.stacks)
    if state.board or not plain or depth < _SHALLOWEST or len(entered) > _MOST_PLAYERS_IN:
        return None
    if setup.added or any(
        acted.all_in or acted.action.to > _RAISES[-1] * unit for acted in entered
    ):
        return None
    ante = round(sum(setup.antes) / players / unit * 20) * _BLIND // 20
    standard = Setup.full_table(
        Rules(rules.structure, _BLIND // 2, _BLIND, ante, cap=rules.cap),
        (round(_nearest(depth, _DEPTHS)) * _BLIND,) * players,
    )
    spot = State.before(standard)
    for event in opening(standard):
        spot = after(spot, event)
    for acted in state.history:
        size = round(_nearest(acted.action.to / unit or 1, _RAISES) * _BLIND)
        options = betting.options(spot, acted.seat)
        if acted.seat != betting.next_to_bet(spot) or (acted.action.to and not options.raise_to):
            return None
        least, most = options.raise_to or (0, 0)
        to = max(least, min(most, size)) if acted.action.aggressive else 0
        spot = taking(spot, acted.seat, Action(acted.action.kind, to))
    scaled = Action(action.kind, round(action.to / unit * _BLIND))
    return StandardSpot(spot.then(to_act=state.to_act), scaled)


def _nearest(value: float, choices: tuple[float, ...]) -> float:
    return min(choices, key=lambda each: abs(log(each / value)))
