"""The expert's value for each option, and its range for each seat. The coach reads these."""

import numpy as np

from holdem_desktop.analysis.equity import equity
from holdem_desktop.analysis.ranges import Range, exactly, holding_index
from holdem_desktop.engine.actions import Action, BettingOptions
from holdem_desktop.engine.pots import winnable
from holdem_desktop.engine.state import State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.appraisal import Appraisal, Option
from holdem_desktop.players.expert.decide import last_decision, plan_for, sensible
from holdem_desktop.players.expert.situation import at_stake
from holdem_desktop.players.expert.turn import turn_at

_TRIALS = 6000
_RANGE_ERROR = 0.1


def tracked_ranges(state: State, prizes: tuple[int, ...] = ()) -> dict[int, Range]:
    """By seat still in, how likely each holding is, from what the whole table has seen."""
    turn = turn_at(state, prizes)
    return {seat: turn.range_of(seat) for seat in state.live_seats}


def appraise(view: SeatView, also: Action | None = None) -> Appraisal:
    """The options of a seat whose turn it is to bet, with `also` among them."""
    if not isinstance(view.options, BettingOptions):
        raise ValueError("this seat has no bet to decide")  # not translated
    state, held, turn = view.state, holding_index(view.pocket), turn_at(view.state, view.prizes)
    plan, stake = plan_for(turn), at_stake(turn.betting)
    pot, price = winnable(state, view.seat, view.options.call), state.round.to_match
    # Where a call ends the betting, its value rests on the range alone, not on the blueprint.
    doubt = min(plan.doubt, _RANGE_ERROR) if last_decision(turn) else plan.doubt

    def option(action: Action, probability: float, value: float) -> Option:
        # The more that is put at risk, the more a misread range or a thin sample can cost.
        risked = max(0, min(action.to, stake) - price)
        error = doubt * (pot + risked) * (action != plan.actions[0])
        return Option(action, float(probability), float(value), error)

    options = list(map(option, plan.actions, plan.chances[:, held], plan.values[:, held]))
    if also and also.aggressive and also not in plan.actions:
        if turn.solvable:
            other = sensible(turn, turn.solved(also))
            loss = other.values[:, held].max() - other.values[other.actions.index(also), held]
            value = plan.values[:, held].max() - loss
        else:
            sizes = np.log([pot + max(0, action.to - price) for action in plan.actions[1:]])
            value = np.interp(np.log(pot + also.to - price), sizes, plan.values[1:, held])
        options.append(option(also, 0, value))
    if len(plan.actions) > 3 and not plan.chances[-1].any() and also != plan.actions[-1]:
        del options[len(plan.actions) - 1]  # A shove that the expert makes with no hand.
    options[2:] = sorted(options[2:], key=lambda each: each.action.to)
    rivals = [turn.range_of(seat) for seat in view.rivals]
    rng = np.random.default_rng(0)
    trials = None if len(rivals) == 1 and len(state.board) > 3 else _TRIALS
    share = equity([exactly(view.pocket), *rivals], state.board, trials=trials, rng=rng).shares[0]
    return Appraisal(tuple(options), share)
