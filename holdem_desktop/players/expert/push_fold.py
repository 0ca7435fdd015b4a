"""A short stack that is first in goes all in or folds: solved on the spot, by fictitious play.

It takes the real stacks, antes and prizes. Once one rival calls, the others are taken to fold.
"""

from collections.abc import Sequence

import numpy as np

from holdem_desktop.analysis.ranges import KIND_INDEX, Range
from holdem_desktop.engine.rules import Structure
from holdem_desktop.engine.state import State
from holdem_desktop.players.expert.icm import outcome, worth
from holdem_desktop.players.expert.matchups import matchups
from holdem_desktop.players.expert.situation import Betting, at_stake

SHORT = 10
"""Big blinds."""
_ROUNDS = 120


def applies(state: State, b: Betting) -> bool:
    first_in = not b.street and not any(b.moved) and b.bet[b.seat] < b.to_match
    no_limit = state.rules.structure is Structure.NO_LIMIT
    return no_limit and first_in and b.to_match < at_stake(b) <= SHORT * b.unit


def push_or_fold(state: State, seat: int, total: int, prizes: Sequence[int]) -> tuple[Range, Range]:
    """By holding: the chance of going all in, and what that gains over folding."""
    callers = [each for each in state.setup.clockwise_after(seat)[:-1] if state.players[each].live]
    ends = [outcome(state, callers[-1]), outcome(state, seat, seat, total)]
    ends += [outcome(state, seat, caller, total) for caller in callers]
    ends += [outcome(state, caller, seat, total) for caller in callers]
    values, count = worth(state, ends, prizes), len(callers)
    folded, stolen, pusher_won, pusher_lost = np.split(values, [1, 2, 2 + count])
    own = np.arange(count), callers
    won, lost = pusher_won[:, seat, None], pusher_lost[:, seat, None]
    needed = (stolen[0, callers] - pusher_won[own]) / (pusher_lost[own] - pusher_won[own] + 1e-9)
    needed[[not state.players[caller].stack for caller in callers]] = 0  # All in for the blind.
    meets, wins = matchups()
    pushes, calls = np.ones(len(meets)), np.zeros((count, len(meets)))
    for number in range(_ROUNDS):
        step = 2 / (number + 2)
        calls += step * (((wins @ pushes) > needed[:, None] * (meets @ pushes)) - calls)
        called, beats = calls @ meets.T, calls @ wins.T
        passed = np.cumprod(np.vstack([np.ones(len(meets)), 1 - called]), axis=0)
        showdowns = passed[:-1] * (beats * won + (called - beats) * lost)
        gains = showdowns.sum(axis=0) + passed[-1] * stolen[0, seat] - folded[0, seat]
        pushes += min(step, 0.9) * ((gains > 0) - pushes)
    return pushes.round(1)[KIND_INDEX], gains[KIND_INDEX]
