"""How likely each holding is to take an action, for a player who plays by habit."""

from functools import lru_cache

import numpy as np

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.engine import betting
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.rules import Structure
from holdem_desktop.engine.state import State
from holdem_desktop.players.assumptions import MoveKind
from holdem_desktop.players.search.bet_menu import at_stake
from holdem_desktop.players.search.habits import (
    Habit,
    habit_chances,
    habit_of,
    usual_hands,
)
from holdem_desktop.players.search.outlook import Floats, Indices, Outlook
from holdem_desktop.players.search.rows import bluffing_of, starting_rows
from holdem_desktop.players.search.worth import scale_of
from holdem_desktop.players.tendencies import Tendencies
from holdem_desktop.players.usual_play import usual_play

_USUAL_BET, _USUAL_RAISE = 0.6, 1.1  # Shares of the pot, after the flop and before it.
_SHORT_SHOVE = 20  # Big blinds.


def likelihood_by_habit(
    state: State, acted: Acted, tendencies: Tendencies, weights: Range, allowed: Range | None = None
) -> Range:
    """`state` is the one in which the action was chosen, and `weights` the range until then.

    `allowed` is by kind of move and holding. What it bars goes to the other moves.
    """
    stay, wager, bluff = habit_of(usual_play(state, acted.seat), tendencies)
    if acted.action.aggressive:
        wager *= _size_factor(state, acted)
    level, bluffing = _levels(state.board)
    reach = np.bincount(level, weights / weights.sum()).astype(np.float32)
    usual = np.bincount(level, usual_hands(state.board)).astype(np.float32) if state.board else None
    stays, wagers = habit_chances(reach, usual, Habit(stay, wager, bluff), bluffing)
    options = betting.options(state, acted.seat)
    staying = stays - wagers * (options.raise_to is not None)
    chances = np.array([1 - stays, staying, wagers], float)[:, level]
    if allowed is not None:
        possible = np.array([[options.call > 0], [True], [options.raise_to is not None]])
        chances = (chances + 1e-6) * possible * (allowed + 1e-12)
        chances /= chances.sum(axis=0)
    return np.asarray(chances[MoveKind.of(acted.action)])


def _size_factor(state: State, acted: Acted) -> float:
    """A large wager is made with fewer hands, and a tiny one with more."""
    to, price = min(acted.action.to, at_stake(state, acted.seat)), state.round.to_match
    short = not state.board and to <= _SHORT_SHOVE * state.rules.unit and acted.all_in
    if short or state.rules.structure is Structure.LIMIT:
        return 1
    size = max(1, to - price) / (scale_of(state) + betting.price(state, acted.seat))
    usual = _USUAL_BET if state.board else _USUAL_RAISE
    return float(min(3, (usual / size) ** (0.7 if state.board else 1)))


@lru_cache(maxsize=8)
def _levels(board: Cards) -> tuple[Indices, Floats]:
    """By holding, its level of strength from the weakest; by level, how readily it bluffs."""
    if not board:
        return starting_rows(), np.ones(1, np.float32)
    outlook = Outlook(board, usual_hands(board), whole=False)
    level = np.unique(outlook.strength, return_inverse=True)[1]
    bluffing = np.bincount(level, bluffing_of(outlook)) / np.bincount(level)
    return level, bluffing.astype(np.float32)
