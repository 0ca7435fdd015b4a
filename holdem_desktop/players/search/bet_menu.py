"""The bets and raises that the search tries by itself."""

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import BettingOptions, Kind
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State
from holdem_desktop.players.sizing import round_figure
from holdem_desktop.players.tendencies import Tendencies
from holdem_desktop.players.usual_play import calling_odds, calling_trait

_BETS = {Street.FLOP: (0.75, 0.33), Street.TURN: (0.75, 0.4), Street.RIVER: (0.75, 0.4, 1.25)}
"""Shares of the pot, the most usual first."""
_RAISE, _OVERBET = 0.65, 1.75
_COMMITTED = 0.45  # Before the flop, a raise for more of the stack than this goes all in.
_DISTINCT = 1.25  # Times apart, at least.
_LOOSE, _DEARER = 1.4, 1.6  # Against a player who calls this readily, a first raise may be larger.
_NEARLY_ALL = 0.75
_SHOVE_POTS = 2.6
_SHOVE_BLINDS = 21
_WORTH_TRYING = 1.2  # The odds of a call at which a very large bet joins the menu.


def at_stake(state: State, seat: int) -> int:
    """The highest total for the round that this seat can bet and have matched."""
    players = state.players
    rivals = [p.bet + p.stack for other, p in enumerate(players) if p.live and other != seat]
    return min(players[seat].bet + players[seat].stack, max(rivals))


def legal_total(state: State, seat: int, options: BettingOptions, to: int) -> int:
    """Chips that nobody can match change nothing, so all such bets count as one."""
    least, most = options.raise_to or (0, 0)
    return max(least, min(to, most, at_stake(state, seat)))


def bet_menu(
    state: State, seat: int, options: BettingOptions, rivals: list[Tendencies]
) -> list[int]:
    """Totals for the round, the most usual first."""
    least, most = options.raise_to or (0, 0)
    if least == most:
        return [least] if least else []
    everything, price, pot = at_stake(state, seat), state.round.to_match, state.pot + options.call
    if state.street is Street.PREFLOP:
        totals, nearly_all = _preflop_totals(state, seat), _COMMITTED
    else:
        totals = [price + part * pot for part in ((_RAISE,) if price else _BETS[state.street])]
        nearly_all = _NEARLY_ALL
    wagers = sum([a.action.aggressive for a in state.history if a.street is state.street])
    stickiest = max([getattr(each, calling_trait(state.street, wagers + 1)) for each in rivals])
    if state.street is Street.PREFLOP and not wagers and stickiest > _LOOSE:
        totals.append(_DEARER * totals[0])
    for to in (price + _OVERBET * pot, everything):
        if stickiest * calling_odds(to - price, pot + to - price, 1, 1) > _WORTH_TRYING:
            totals.append(to)
    short = state.street is Street.PREFLOP and everything <= _SHOVE_BLINDS * state.rules.unit
    if short or everything - price <= _SHOVE_POTS * pot:
        totals.append(everything)
    wanted = (
        everything if to > nearly_all * everything else round_figure(state.rules, to)
        for to in totals
    )
    menu: list[int] = []
    for to in (max(least, min(each, most, everything)) for each in wanted):
        if all(max(to / other, other / to) > _DISTINCT for other in menu):
            menu.append(to)
    return menu


def _preflop_totals(state: State, seat: int) -> list[float]:
    price, raises, callers = max(state.round.to_match, state.rules.unit), 0, 0
    for acted in state.history:
        raises += acted.action.aggressive
        callers = 0 if acted.action.aggressive else callers + (acted.action.kind is Kind.CALL)
    # Whoever must act first after the flop makes it dearer to see one.
    order = state.live_seats
    later = order[order.index(seat) + 1 :]
    first = any(not betting.still_to_act(state, other) for other in later)
    shallow = at_stake(state, seat) <= 30 * price / (1 + 1.5 * raises)
    if raises > 1:
        return [price * ((2.4 if first else 2.2) + 0.5 * callers)]
    if raises:
        return [price * ((4.4 if first else 3.2) - 0.7 * shallow + callers)]
    if callers:
        return [price * (3 + callers + first - shallow)]
    blind_against_blind = len(order) == 2 and bool(later)
    return [price * ((3 if blind_against_blind else 2.5) - 0.5 * shallow)]
