"""Which hands of a range a player stays in and bets with, when playing by habit."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from holdem_desktop.analysis.ranges import Range, without
from holdem_desktop.engine.cards import Cards
from holdem_desktop.players.search.outlook import Floats
from holdem_desktop.players.starting_hands import percentiles
from holdem_desktop.players.tendencies import Tendencies
from holdem_desktop.players.usual_play import UsualPlay

_TRAPS, _PREFLOP_TRAPS = 0.3, 0.12
"""The share of strong hands that a player who seldom bets plays slowly."""
_BY_THE_CARDS = 0.25
"""How far a hand is judged among all usual hands, and not among those that the player may hold."""


class Habit(NamedTuple):
    """Odds, as in `UsualPlay`, for one player. Arrays give one answer for each of their rows."""

    stay: ArrayLike
    wager: ArrayLike
    bluff: ArrayLike


def habit_of(usual: UsualPlay, tendencies: Tendencies) -> tuple[float, float, float]:
    stay = usual.stay * (getattr(tendencies, usual.stay_trait) if usual.stay_trait else 1)
    wager = usual.wager * getattr(tendencies, usual.wager_trait)
    return stay, wager, usual.bluff * tendencies.bluffs


def usual_hands(board: Cards) -> Range:
    """The hands that people see a flop with."""
    weights = without(1.2 - percentiles(), board)
    return np.asarray(weights / weights.sum())


def habit_chances(
    reach: Floats, usual: Floats | None, habit: Habit, bluffing: ArrayLike = 1
) -> tuple[Floats, Floats]:
    """The chances of staying in, and of betting or raising. The last axis runs from the weakest.

    The best hands stay, and the best of those bet, but for a few traps. Bluffs make up the rest.
    `usual` is `usual_hands` along the same axis, or None before the flop.
    """
    traps = _PREFLOP_TRAPS if usual is None else _TRAPS
    if usual is not None:
        reach = reach + usual * reach.sum(axis=-1, keepdims=True) * _BY_THE_CARDS / (
            1 - _BY_THE_CARDS
        )
    stay_odds, wager_odds, bluff_odds = (np.asarray(each, np.float32)[..., None] for each in habit)
    stay = _among_best(reach, stay_odds)
    wager = wager_odds / (1 + wager_odds)
    played_fast = 1 - traps * (1 - wager)
    for_value = np.minimum(wager / (1 + bluff_odds) / played_fast, 0.99)
    value = played_fast * _among_best(reach * stay, for_value / (1 - for_value))
    no_bluff = np.minimum(1, (1 - wager) / (1 - played_fast * for_value))
    return stay, stay * (1 - (1 - value) * no_bluff ** np.asarray(bluffing, np.float32))


def _among_best(reach: Floats, odds: Floats) -> Floats:
    """1 for the best hands, as many as these odds say, fading to 0 around that edge."""
    weaker = reach.cumsum(axis=-1)
    total = weaker[..., -1:] + np.float32(1e-30)
    place = ((weaker - reach / 2) / total).clip(1e-3, 1 - 1e-3)
    ratio = (1 - place) / (place * odds)
    ratio *= ratio
    return np.asarray(1 / (1 + np.minimum(ratio, 1e9) ** 2), np.float32)
