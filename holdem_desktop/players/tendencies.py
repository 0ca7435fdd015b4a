"""How a player is expected to play, as a few numbers. No NumPy: the window reads this too."""

from math import exp, log
from typing import NamedTuple

_TREMBLE = 0.02
_WIDEST = 8  # A logarithm of odds. Beyond it, "always" and "never" play no differently.
_STEP = 0.25  # Of a logarithm. Rounded tendencies change seldom, so their solutions can be kept.


class Tendencies(NamedTuple):
    """Each but the last multiplies the odds that `usual_play` gives for a sound player."""

    enters: float = 1
    """Plays a hand that nobody has raised."""
    opens: float = 1
    """Raises such a hand, and does not limp."""
    defends: float = 1
    """Goes on against a raise before the flop."""
    reraises: float = 1
    bets: float = 1
    """From the flop on, as are the rest."""
    calls: float = 1
    calls_down: float = 1
    """Takes the place of `calls` on the river."""
    raises: float = 1
    bluffs: float = 1
    by_habit: float = _TREMBLE
    """The share of play that follows these numbers. The rest is the best answer to our own play,
    which bounds how far we expose ourselves."""


TRAITS = Tendencies._fields[:-1]
BALANCED = Tendencies()
"""Its few slips give a meaning to the actions that a balanced player never takes."""
SOUND = Tendencies(by_habit=2 * _TREMBLE)
"""Nearly balanced, but its range is read by rules of thumb, which takes no search."""


def from_odds(odds: list[float], decisions: float) -> Tendencies:
    """By trait. The more decisions were seen, and the odder they were, the more is habit."""
    logs = [round(max(-_WIDEST, min(_WIDEST, log(each))) / _STEP) * _STEP for each in odds]
    unsure = 1 + 1 / (1 + decisions / 200)
    free = 0.25 * unsure / (1 + sum(each * each for each in logs) / 12)
    free = exp(round(log(free) / _STEP) * _STEP)
    return Tendencies._make([*(round(exp(each), 5) for each in logs), round(1 - free, 3)])


STRANGER = from_odds([2.1, 0.17, 1.6, 0.5, 0.8, 1.6, 1.0, 0.6, 0.6], 0)
"""An ordinary home-game player: limps a lot, calls a little too much, and bluffs too little."""
