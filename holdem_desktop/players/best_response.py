"""Local best response (Lisý and Bowling, 2017): a rival who knows a strategy and exploits it.

It tracks its victim's exact range, and takes the action that is best if the hand were then
checked down. What it wins is a lower bound on what the strategy can be beaten for.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from holdem_desktop.analysis.ranges import (
    HOLDINGS,
    Range,
    any_two,
    without,
)
from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import FOLD, Action, BettingOptions
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.retrace import after, retrace
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.characters import Style
from holdem_desktop.players.expert import chances_by_holding
from holdem_desktop.players.matchups import equity_against_each
from holdem_desktop.players.policy import by_rules_of_thumb, choose
from holdem_desktop.players.range_estimation import likely_holdings
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.search.outlook import Indices, Outlook
from holdem_desktop.players.search.realisation import equities_before_the_flop
from holdem_desktop.players.search.rows import rows_on, starting_rows
from holdem_desktop.players.search.situation import Situation
from holdem_desktop.players.spot import Spot
from holdem_desktop.players.table_read import TableRead

_ROWS = 200
_SIZES = (0.5, 1, 1000)
"""Shares of the pot; the last is all in."""


def best_response(
    victim: Style, first: Street, view: SeatView, seed: int, read: TableRead
) -> Action:
    """Heads-up. Before the street `first`, it plays as its victim would."""
    options, state = view.options, view.state
    if not isinstance(options, BettingOptions) or state.street < first:
        return choose(view, victim, seed, read)
    (rival,) = view.rivals
    weights = without(any_two(), view.pocket + state.board)
    for past, acted in retrace(state):
        if acted.seat == rival:
            weights = weights * (_chance_of(acted.action, past, victim, read) + 1e-6)
    weights, shares = weights / weights.sum(), equity_against_each(view.pocket, state.board)
    price, pot = state.round.to_match, state.pot + options.call
    values = {options.check_or_fold: 0.0}
    values[options.check_or_call] = weights @ shares * pot - options.call
    for size in _SIZES if options.raise_to else ():
        least, most = options.raise_to or (0, 0)
        wager = options.bet_or_raise(max(least, min(most, round(price + size * pot))))
        paid = wager.to - view.player.bet
        acted = Acted(view.seat, wager, state.street, paid, state.pot, paid == view.player.stack)
        folds = _chance_of(FOLD, after(state, acted).then(to_act=rival), victim, read)
        called = shares * (state.pot + paid + wager.to - state.players[rival].bet) - paid
        values[wager] = weights @ (folds * state.pot + (1 - folds) * called)
    return max(values, key=values.__getitem__)


def _chance_of(action: Action, state: State, style: Style, read: TableRead) -> Range:
    return strategy_of(state, style, read).get(action, np.zeros(len(HOLDINGS)))


@dataclass(frozen=True)
class _KnownSpot(Spot):
    known: float

    def equity(self, against: list[int], rng: np.random.Generator) -> float:
        return self.known


@lru_cache(maxsize=32)
def strategy_of(state: State, style: Style, read: TableRead) -> dict[Action, Range]:
    """The expert's is exact. For a lower level, one holding stands for its whole row."""
    if style.expert:
        return chances_by_holding(Situation(state, read, effort=Effort.PLAY), style)
    seat = state.to_act or 0
    options, (rival,) = betting.options(state, seat), state.rivals_of(seat)
    rows, equities = _rows_and_equities(likely_holdings(state, rival) ** style.reading, state.board)
    possible = np.flatnonzero(without(any_two(), state.board))
    chances: dict[Action, Range] = {}
    rng = np.random.default_rng(0)
    for holding in possible[np.unique(rows[possible], return_index=True)[1]]:
        view = SeatView(seat, HOLDINGS[holding], state, options)
        spot = _KnownSpot(view, options, style, equities[holding])
        for action, chance in by_rules_of_thumb(spot, rng).items():
            chances.setdefault(action, np.zeros(len(HOLDINGS)))[rows == rows[holding]] = chance
    return chances


def _rows_and_equities(rival: Range, board: Cards) -> tuple[Indices, Range]:
    if not board:
        return starting_rows(), equities_before_the_flop([rival, rival])[0, starting_rows()]
    outlook = Outlook(board, rival, whole=True)
    equities = outlook.standings.sum(axis=0) / np.maximum(1, np.count_nonzero(outlook.ranks, 0))
    return rows_on(outlook, [without(any_two(), board)], _ROWS).of_holding, equities
