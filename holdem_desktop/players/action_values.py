"""The search's answer for the cards that one seat holds."""

import numpy as np

from holdem_desktop.analysis.pot_odds import more_betting
from holdem_desktop.analysis.ranges import Range, holding_index, without
from holdem_desktop.engine.actions import FOLD, Action, BettingOptions
from holdem_desktop.engine.pots import winnable
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.appraisal import Appraisal, Option
from holdem_desktop.players.matchups import equity_against_each
from holdem_desktop.players.search.answer import Answer
from holdem_desktop.players.search.effort import CROWD_ERROR, GROWTH_ERROR, Effort
from holdem_desktop.players.search.situation import Situation
from holdem_desktop.players.search.tree import as_searched
from holdem_desktop.players.table_read import TableRead


def appraise(
    view: SeatView, read: TableRead, also: Action | None = None, effort: Effort = Effort.COACH
) -> Appraisal:
    """The options of a seat whose turn it is to bet, with `also` among them."""
    if not isinstance(view.options, BettingOptions):
        raise ValueError("this seat has no bet to decide")  # not translated
    situation = Situation(view.state, read, view.prizes, effort)
    answer = situation.answer()
    options = [_option(view, situation, answer, action) for action in answer.actions]
    if FOLD not in answer.actions:
        options.insert(0, Option(FOLD, 0, 0, 0))
    if also and also.aggressive and also not in answer.actions:
        searched = as_searched(view.state, view.seat, also)
        option = _option(view, situation, situation.answer(also), searched)
        options.append(Option(also, 0, option.value, option.error))
        options[2:] = sorted(options[2:], key=lambda each: each.action.to)
    return Appraisal(tuple(options), answer.prize_per_chip)


def _option(view: SeatView, situation: Situation, answer: Answer, action: Action) -> Option:
    cell = answer.actions.index(action), answer.row_of_holding[holding_index(view.pocket)]
    value, state = float(answer.values[cell]), view.state
    error = 0 if action == FOLD else _error(view, situation, answer, action)
    if not state.board and more_betting(state, view.seat):
        error += GROWTH_ERROR * max(0, value - state.pot)
    return Option(action, float(answer.chances[cell]), value, error)


def _error(view: SeatView, situation: Situation, answer: Answer, action: Action) -> float:
    """A share of what is played for: the pot, and a wager as often as somebody answers it."""
    state, ranges = view.state, situation.ranges()
    assert isinstance(view.options, BettingOptions)
    stake = float(winnable(state, view.seat, view.options.call))
    if action.aggressive:
        stake += 2 * (action.to - state.round.to_match) * answer.chance_of_reply(action, ranges)
    elif not more_betting(state, view.seat):
        stake *= _doubt_at_showdown(view, [ranges[seat] for seat in view.rivals])
    return stake * situation.effort.value.error * (CROWD_ERROR if len(ranges) > 2 else 1)


def _doubt_at_showdown(view: SeatView, rivals: list[Range]) -> float:
    """From 0 to 1. A misread range costs nothing if the hand does the same against all of it."""
    weights = without(np.sum(rivals, axis=0), view.pocket)
    shares = equity_against_each(view.pocket, view.state.board)
    mean = np.average(shares, weights=weights)
    return float(2 * np.sqrt(np.average((shares - mean) ** 2, weights=weights)))
