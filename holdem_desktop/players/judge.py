"""The expert's mind, opened to the coach: what each option is worth, and who holds what."""

import numpy as np

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.engine.actions import FOLD, Action, BettingOptions
from holdem_desktop.engine.state import State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.appraisal import Appraisal, Option
from holdem_desktop.players.characters import Style
from holdem_desktop.players.policy import policy
from holdem_desktop.players.reading import likely_holdings
from holdem_desktop.players.spot import Spot


def tracked_ranges(state: State) -> dict[int, Range]:
    """By seat still in, how likely each holding is, from what the whole table has seen."""
    return {seat: likely_holdings(state, seat) for seat in state.live_seats}


def appraise(view: SeatView, also: Action | None = None) -> Appraisal:
    """The options of a seat whose turn it is to bet, with `also` among them."""
    options = view.options
    if not isinstance(options, BettingOptions):
        raise ValueError("this seat has no bet to decide")
    rng, spot = np.random.default_rng(0), Spot(view, options, Style())
    chances, equity = policy(view, Style(), rng), spot.equity(spot.rivals, rng)
    wagers = {action for action in (*chances, also) if action and action.aggressive}
    if options.raise_to and not wagers:
        wagers = {options.bet_or_raise(options.raise_to[0])}
    pot, call = view.state.pot, options.call
    values = {FOLD: 0.0, options.check_or_call: equity * (pot + call) - call}
    for wager in sorted(wagers, key=lambda action: action.to):
        paid = wager.to - view.player.bet
        values[wager] = equity * (pot + 2 * paid - call) - paid
    listed = (Option(a, chances.get(a, 0), value, 0.05 * pot) for a, value in values.items())
    return Appraisal(tuple(listed), equity)
