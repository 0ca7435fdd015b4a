"""A page of the book, turned into actions that are legal at the real table."""

import numpy as np

from holdem_desktop.engine.actions import FOLD, Action, BettingOptions
from holdem_desktop.engine.state import State
from holdem_desktop.players.expert import situation as moves
from holdem_desktop.players.expert.book import book
from holdem_desktop.players.expert.buckets import buckets
from holdem_desktop.players.expert.plan import FOLDS, STAYS, Plan, move_chances
from holdem_desktop.players.expert.situation import Betting, at_stake, total_for, usual_size
from holdem_desktop.players.sizing import round_figure

_UNTRAINED = 0.3
"""The share of its chips that a raise is taken to waste where the book knows of none."""


def blueprint(state: State, b: Betting, options: BettingOptions) -> Plan:
    """Its values are not yet chips, but pots over those of a plain call and showdown."""
    volume = book(limit=b.limit, heads_up=b.players == 2)
    page = volume.page(b)
    wagers = _wagers(state, b, options, page.moves)
    actions = (FOLD, options.check_or_call, *sorted(set(wagers.values()), key=lambda a: a.to))
    chances, gains = np.zeros((2, len(actions), page.chances.shape[1]))
    gains[STAYS:] = page.gains[0]
    for row, action in enumerate(actions[2:], start=2):
        trained = [m for m, wager in wagers.items() if wager == action and page.moves >> m & 1]
        if trained:
            gains[row] = page.gains[np.array(trained) - 1].mean(axis=0)
        else:
            gains[row] -= _UNTRAINED * (action.to - b.to_match) / (b.pot + options.call)
    for move, chance in enumerate(page.chances):
        chances[actions.index(wagers[move]) if move in wagers else min(move, STAYS)] += chance
    if len(actions) > 3 and _too_deep_to_shove(b):
        must_raise = not page.moves >> moves.CALL & 1
        move_chances(chances, -1, -2, (gains[-2] >= gains[STAYS]) | must_raise)
        move_chances(chances, -1, STAYS, 1)
    if not options.call:
        move_chances(chances, FOLDS, STAYS, 1)
    held = buckets(state.board, volume.buckets)
    return Plan(actions, chances[:, held], gains[:, held], 0.03 + 0.6 / (4 + page.evidence) ** 0.5)


def _wagers(state: State, b: Betting, options: BettingOptions, trained: int) -> dict[int, Action]:
    if not options.raise_to:
        return {}
    least, most = options.raise_to
    stake, totals = int(at_stake(b)), {}
    for move in (moves.SMALL, moves.LARGE):
        if move == moves.SMALL or trained >> move & 1:
            total = total_for(b, usual_size(b, move))
            totals[move] = stake if total == stake else round_figure(state.rules, total)
    totals[moves.ALL_IN] = stake
    return {move: options.bet_or_raise(max(least, min(most, to))) for move, to in totals.items()}


def _too_deep_to_shove(b: Betting) -> bool:
    """The trainer has such shoves so that it learns to answer them. Its own are mostly noise."""
    if not b.street and at_stake(b) <= (35 if b.wagers[0] else 18) * b.unit:
        return False
    return at_stake(b) - b.to_match > 2.6 * (b.pot + b.to_match - b.bet[b.seat])
