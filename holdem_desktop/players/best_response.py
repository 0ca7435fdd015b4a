"""Local best response (Lisý and Bowling, 2017): a rival who knows a strategy and exploits it.

It tracks its victim's exact range, and takes the action that is best if the hand were then
checked down. What it wins is a lower bound on what the strategy can be beaten for.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from holdem_desktop.analysis.ranges import (
    HOLDINGS,
    KIND_INDEX,
    Range,
    any_two,
    holding_index,
    without,
)
from holdem_desktop.analysis.showdowns import Showdowns
from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import FOLD, Action, BettingOptions
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.retrace import after, retrace
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.characters import Style
from holdem_desktop.players.expert.buckets import buckets
from holdem_desktop.players.expert.matchups import matchups
from holdem_desktop.players.expert.play import chances_by_holding
from holdem_desktop.players.expert.turn import equities_against, turn_at
from holdem_desktop.players.policy import by_rules_of_thumb, choose
from holdem_desktop.players.range_estimation import likely_holdings
from holdem_desktop.players.spot import Spot

_SIZES = (0.5, 1, 1000)
"""Shares of the pot; the last is all in."""


def best_response(victim: Style, first: Street, view: SeatView, seed: int) -> Action:
    """Heads-up. Before the street `first`, it plays as its victim would."""
    options, state = view.options, view.state
    if not isinstance(options, BettingOptions) or state.street < first:
        return choose(view, victim, seed)
    (rival,) = view.rivals
    weights = without(any_two(), view.pocket + state.board)
    for past, acted in retrace(state):
        if acted.seat == rival:
            weights = weights * (_chance_of(acted.action, past, victim) + 1e-6)
    weights, shares = weights / weights.sum(), equity_against_each(view.pocket, state.board)
    price, pot = state.round.to_match, state.pot + options.call
    values = {options.check_or_fold: 0.0}
    values[options.check_or_call] = weights @ shares * pot - options.call
    for size in _SIZES if options.raise_to else ():
        least, most = options.raise_to or (0, 0)
        wager = options.bet_or_raise(max(least, min(most, round(price + size * pot))))
        paid = wager.to - view.player.bet
        acted = Acted(view.seat, wager, state.street, paid, state.pot, paid == view.player.stack)
        folds = _chance_of(FOLD, after(state, acted).then(to_act=rival), victim)
        called = shares * (state.pot + paid + wager.to - state.players[rival].bet) - paid
        values[wager] = weights @ (folds * state.pot + (1 - folds) * called)
    return max(values, key=values.__getitem__)


@lru_cache(maxsize=4)
def equity_against_each(pocket: Cards, board: Cards) -> Range:
    own = holding_index(pocket)
    if not board:
        meets, wins = (matrix[KIND_INDEX[own]] for matrix in matchups())
        return np.asarray((wins / meets)[KIND_INDEX])
    ends = Showdowns(board)
    possible = ends.possible & ends.possible[:, own, None]
    mine = ends.ranks[:, own, None]
    won, not_lost = (
        np.count_nonzero(ahead & possible, axis=0)
        for ahead in (mine > ends.ranks, mine >= ends.ranks)
    )
    return np.asarray((won + not_lost) / 2 / np.maximum(1, np.count_nonzero(possible, axis=0)))


def _chance_of(action: Action, state: State, style: Style) -> Range:
    return strategy_of(state, style).get(action, np.zeros(len(HOLDINGS)))


@dataclass(frozen=True, slots=True)
class _KnownSpot(Spot):
    known: float

    def equity(self, against: list[int], rng: np.random.Generator) -> float:
        return self.known


@lru_cache(maxsize=32)
def strategy_of(state: State, style: Style) -> dict[Action, Range]:
    """The expert's is exact. For a lower level, one holding stands for its whole bucket."""
    turn = turn_at(state)
    options = betting.options(state, turn.seat)
    if style.expert:
        return chances_by_holding(turn, options, style)
    (rival,) = turn.rivals
    read = [likely_holdings(state, rival) ** style.reading]
    equities = equities_against(read, state.board)
    held, possible = buckets(state.board), np.flatnonzero(without(any_two(), state.board))
    chances: dict[Action, Range] = {}
    rng = np.random.default_rng(0)
    for holding in possible[np.unique(held[possible], return_index=True)[1]]:
        view = SeatView(turn.seat, HOLDINGS[holding], state, options)
        spot = _KnownSpot(view, options, style, equities[holding])
        for action, chance in by_rules_of_thumb(spot, rng).items():
            chances.setdefault(action, np.zeros(len(HOLDINGS)))[held == held[holding]] = chance
    return chances
