"""The players of a match, by name: levels, characters, baselines and best responses."""

from collections.abc import Callable
from functools import partial

import numpy as np

from holdem_desktop.analysis.equity import equity
from holdem_desktop.analysis.ranges import any_two, exactly
from holdem_desktop.engine.actions import SHOW, Action, BettingOptions
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.best_response import best_response
from holdem_desktop.players.characters import CHARACTERS, Level, Style
from holdem_desktop.players.policy import choose
from holdem_desktop.players.table_read import TableRead

Player = Callable[[SeatView, int, TableRead], Action]
"""From a view, a seed, and a read of the table, which only experts use."""

_TRIALS = 1000


def _always_call(view: SeatView, seed: int, read: TableRead) -> Action:
    return view.options.check_or_call if isinstance(view.options, BettingOptions) else SHOW


def _always_raise(view: SeatView, seed: int, read: TableRead) -> Action:
    """By the least amount."""
    options = view.options
    if isinstance(options, BettingOptions) and options.raise_to:
        return options.bet_or_raise(options.raise_to[0])
    return _always_call(view, seed, read)


def _raw_equity(view: SeatView, seed: int, read: TableRead) -> Action:
    """Takes rivals' hands to be random: bets the pot when well ahead, and calls by the odds."""
    options, state = view.options, view.state
    if not isinstance(options, BettingOptions):
        return SHOW
    players = len(state.live_seats)
    hands = [exactly(view.pocket), *[any_two()] * (players - 1)]
    share = equity(hands, state.board, trials=_TRIALS, rng=np.random.default_rng(seed)).shares[0]
    if options.raise_to and share > 1.3 / players:
        least, most = options.raise_to
        pot_sized = state.round.to_match + state.pot + options.call
        return options.bet_or_raise(max(least, min(most, pot_sized)))
    worth_it = share * (state.pot + options.call) >= options.call
    return options.check_or_call if worth_it else options.check_or_fold


def _styled(style: Style) -> Player:
    return lambda view, seed, read: choose(view, style, seed, read)


RESPONDERS: dict[str, Player] = {
    f"{name}-{level.value}": partial(best_response, Style().at(level), first)
    for name, first in (("lbr", Street.PREFLOP), ("late-lbr", Street.TURN))
    for level in Level
}
"""Each is a best response to one level, heads-up."""

PLAYERS: dict[str, Player] = {
    **{level.value: _styled(Style().at(level)) for level in Level},
    "always-call": _always_call,
    "always-raise": _always_raise,
    "raw-equity": _raw_equity,
    **{each.name.lower(): _styled(each.style) for each in CHARACTERS},
    **{f"expert-{each.name.lower()}": _styled(each.style.at(Level.EXPERT)) for each in CHARACTERS},
    **RESPONDERS,
}
