"""Estimates a player's range from the actions taken."""

from functools import lru_cache

import numpy as np

from holdem_desktop.analysis.ranges import Range, any_two, without
from holdem_desktop.analysis.strength import BoardStanding, standing
from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.rules import Street, Structure
from holdem_desktop.engine.state import State
from holdem_desktop.players.starting_hands import (
    percentiles,
    shoving_share,
)
from holdem_desktop.players.usual_play import SHORT_STACK, opening_share

# No holding is ever ruled out: people do the unexpected.
_FLOOR = 0.015
# The chance that a player bets and raises whatever the cards. It counts for little at first, and
# for more with every raise, which is what keeps relentless raising from winning.
_RECKLESS = {Structure.LIMIT: 0.03, Structure.POT_LIMIT: 0.008, Structure.NO_LIMIT: 0.006}


def likely_holdings(state: State, seat: int, *, rough: bool = False) -> Range:
    weights = possible = _possible(state.board)
    reckless = _RECKLESS[state.rules.structure] * (3 if len(state.setup.dealing_order) == 2 else 1)
    for place, acted in enumerate(state.history):
        if acted.seat == seat:
            weights = weights * _likelihood(state, place, weights, rough)
            reckless *= 1 if acted.action.aggressive else 0.3
    return weights + reckless * possible


@lru_cache(maxsize=8)
def _possible(board: Cards) -> Range:
    return without(any_two(), board)


def _likelihood(state: State, place: int, weights: Range, rough: bool) -> Range:
    """By holding, the chance that an ordinary player with the range `weights` took this action."""
    acted = state.history[place]
    earlier = [other for other in state.history[:place] if other.street is acted.street]
    if acted.street is Street.PREFLOP:
        return np.maximum(_before_the_flop(state, acted, earlier), _FLOOR)
    holdings = standing(state.board[: acted.street.board_size], rough=rough)
    return np.maximum(_after_the_flop(holdings, acted, earlier, weights), _FLOOR)


@lru_cache(maxsize=128)
def _best_starts(share: float) -> Range:
    return _best(percentiles(), share)


def _best(places: Range, share: float) -> Range:
    """1 for the best `share` of holdings, fading to 0 around that edge."""
    return np.asarray(0.5 + 0.5 * np.tanh((share - places) / (0.01 + 0.25 * share)))


def _before_the_flop(state: State, acted: Acted, earlier: list[Acted]) -> Range:
    raises = sum(other.action.aggressive for other in earlier)
    players = len(state.setup.dealing_order)
    behind = max(0, players - 1 - len(earlier))
    short_handed = 2.2 if players == 2 else 1
    if acted.action.kind is Kind.CHECK:
        return 1 - 0.8 * _best_starts(0.12)
    if acted.action.kind is Kind.CALL:
        cheap = acted.paid < 0.45 * acted.pot_before
        share = 0.55 if not raises else (0.45 if cheap else 0.25) / raises * short_handed
        return _best_starts(share) * (1 - 0.6 * _best_starts(0.04))
    big_blinds = acted.action.to / state.rules.bet_size(Street.PREFLOP)
    if acted.all_in and big_blinds <= SHORT_STACK:
        share = shoving_share(behind, players, big_blinds) / (1 + raises)
        return _best(percentiles(all_in=True), share)
    if not raises:
        # A huge raise is read as stronger, but not so strong that shoving every hand would pay.
        return _best_starts(opening_share(behind, players) * (0.75 if big_blinds > 8 else 1.1))
    share = 0.13 if state.rules.structure is Structure.LIMIT else 0.11
    return _best_starts(max(0.03, share * short_handed * 0.5 ** (raises - 1)))


def _after_the_flop(
    holdings: BoardStanding, acted: Acted, earlier: list[Acted], weights: Range
) -> Range:
    order, ranked = holdings.best_first, weights[holdings.best_first]
    places = np.empty(len(order))
    places[order] = (ranked.cumsum() - ranked / 2) / weights.sum()
    size = min(2, acted.paid / max(1, acted.pot_before))
    drawing = np.minimum(1, 3 * holdings.draw)
    if acted.action.kind is Kind.CHECK:
        return 1 - 0.55 * _best(places, 0.25)
    if acted.action.kind is Kind.CALL:
        return np.maximum(_best(places, 0.85 - 0.6 * min(size, 0.7)), np.maximum(drawing, 0.08))
    if any(other.action.aggressive for other in earlier):
        return np.maximum(_best(places, 0.24 - 0.05 * size), 0.06 + 0.3 * drawing)
    return np.maximum(_best(places, 0.48 - 0.13 * size), 0.2 + 0.4 * drawing)
