"""The expert's plan for a turn: the book's or the solver's, checked against the real numbers."""

from functools import lru_cache

import numpy as np

from holdem_desktop.analysis.strength import unbeaten
from holdem_desktop.engine.betting import price, still_to_act
from holdem_desktop.engine.pots import winnable
from holdem_desktop.engine.rules import Street
from holdem_desktop.players.expert.icm import risk_premium
from holdem_desktop.players.expert.plan import FOLDS, STAYS, WAGERS, Plan, Rows, move_chances
from holdem_desktop.players.expert.situation import at_stake
from holdem_desktop.players.expert.turn import Turn

_THIN = 0.08
"""A page of the book with more doubt than this was learned from few hands."""
_LIMP = 0.7
"""The most of a raise's value that limping first in is taken to keep."""
_RAREST = 0.02
_SHORT_SHOVE = 16


@lru_cache(maxsize=8)
def plan_for(turn: Turn) -> Plan:
    plan = turn.solved() if turn.solvable else _valued(turn)
    return sensible(turn, plan)


def sensible(turn: Turn, plan: Plan) -> Plan:
    state, seat = turn.state, turn.seat
    call, chances, values = price(state, seat), plan.chances.copy(), plan.values.copy()
    pot, wagered = winnable(state, seat, call), turn.betting.wagers[state.street] > 0
    if wagered and len(turn.prizes) > 1:
        leader = max(turn.rivals, key=lambda each: state.players[each].bet)
        values[STAYS:] -= pot * risk_premium(state, seat, leader, turn.prizes)
    if call and (wagered or last_decision(turn)):
        margin, fade = _tolerance(turn, plan, call)
        edge = values[STAYS] / pot
        move_chances(chances, FOLDS, STAYS, ((edge - margin) / fade).clip(0, 1))
        move_chances(chances, STAYS, FOLDS, ((-edge - margin) / fade).clip(0, 1))
    if state.board:
        _play_the_nuts(turn, chances, values)
        if len(plan.actions) > 2 and (needed := _needed_to_wager(turn)):
            weak = turn.equities(turn.rivals) < needed
            move_chances(chances, WAGERS, FOLDS, weak & (values[STAYS] < 0) & (call > 0))
            move_chances(chances, WAGERS, STAYS, weak)
    chances *= chances >= _RAREST
    return plan._replace(chances=chances / chances.sum(axis=0), values=values)


def _tolerance(turn: Turn, plan: Plan, call: int) -> tuple[float, float]:
    """In pots: how wrong a call or fold must look to be overruled at all, and then wholly.

    Where the book is well trained it is the safer guide, since a rival can make a range misread.
    """
    if last_decision(turn):
        if not turn.state.board and call <= _SHORT_SHOVE * turn.betting.unit:
            return 0, 0.005
        if plan.doubt > _THIN and not turn.betting.limit:
            return 0.01, 0.03
    return 0.03 + plan.doubt, 0.04


def _needed_to_wager(turn: Turn) -> float:
    """The equity below which a wager is a bluff that cannot work."""
    b = turn.betting
    if len(turn.rivals) > 1 and b.wagers[b.street] > 1:
        return 0.3 if b.limit else 0.4
    return 0.25 if any(turn.state.players[seat].all_in for seat in turn.rivals) else 0


def last_decision(turn: Turn) -> bool:
    """Whether a call leaves this seat nothing more to decide or to pay."""
    b, state = turn.betting, turn.state
    if at_stake(b) <= b.to_match:
        return True
    return state.street is Street.RIVER and b.to_match > 0 and not _waiting(turn)


def _waiting(turn: Turn) -> list[int]:
    return [seat for seat in turn.rivals if still_to_act(turn.state, seat)]


def _valued(turn: Turn) -> Plan:
    """The book's plan, its values worked out from each holding's real equity and price."""
    plan, state, seat = turn.by_the_book, turn.state, turn.seat
    call, gains = price(state, seat), plan.values.copy()
    rivals, waiting = turn.rivals, _waiting(turn)
    raisers = tuple(acted.seat for acted in state.history if acted.action.aggressive)
    if last_decision(turn) and not (state.board and waiting):
        gains -= gains[STAYS]
        # Before the flop, those who have put nothing in of their own accord will mostly fold.
        acted = {each.seat for each in state.history}
        rivals = tuple(s for s in rivals if s in acted or s not in waiting) or rivals[-1:]
    elif not state.board:
        rivals = raisers[-1:]
    shares = gains + turn.equities(rivals) if rivals else gains
    values = shares * winnable(state, seat, call) - call
    values[FOLDS] = 0
    if turn.pushing:
        values[-1] = turn.pushing[1]
    if not call:
        values[STAYS] = values[STAYS].clip(0)  # At worst, it is a fold later on.
    elif not raisers and len(values) > 2 and not plan.chances[STAYS].any():
        # The book's rivals expect a limper to hold anything, which flatters a strong hand's limp.
        raising = values[WAGERS].max(axis=0)
        values[STAYS] = np.minimum(values[STAYS], np.maximum(raising, 0) * _LIMP)
    return plan._replace(values=values)


def _play_the_nuts(turn: Turn, chances: Rows, values: Rows) -> None:
    """A bucket cannot tell a hand that nothing beats from one that little does."""
    state = turn.state
    nuts = unbeaten(state.board)
    if state.street is not Street.RIVER:
        move_chances(chances, FOLDS, STAYS, nuts & (values[STAYS] > -0.1 * state.pot))
        return
    collected = state.pot - sum(player.bet for player in state.players)
    at_least = min(collected, winnable(state, turn.seat, 0)) / len(state.live_seats)
    values[STAYS:, nuts] = values[STAYS:, nuts].clip(at_least)
    move_chances(chances, FOLDS, STAYS, nuts)
    if len(chances) > 2 and not _waiting(turn) and nuts.mean() < 0.1:
        best = 2 + int(np.argmax(values[WAGERS][:, nuts].mean(axis=1)))
        move_chances(chances, STAYS, best, nuts)
        values[best, nuts] = np.maximum(values[best, nuts], values[STAYS, nuts])
