"""How a player is expected to play, as a few numbers. No NumPy: the window reads this too."""

from collections.abc import Mapping
from math import exp, log
from typing import NamedTuple

EXPERT_HABIT = 0.35
"""An expert answers our play in turn, so little of its own is habit, however odd it looks."""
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
    defends_raise: float = 1
    """Goes on there when its own raise is raised."""
    reraises: float = 1
    bets: float = 1
    """From the flop on, as are the rest."""
    calls_flop: float = 1
    calls_turn: float = 1
    calls_river: float = 1
    calls_raise: float = 1
    raises: float = 1
    bluffs: float = 1
    by_habit: float = _TREMBLE
    """The share of play that follows these numbers. The rest is the best answer to our own play,
    which bounds how far we expose ourselves."""


TRAITS = Tendencies._fields[:-1]
KINDRED_TRAITS = (
    ("enters", "defends", "defends_raise"),
    ("opens", "reraises", "bets", "raises"),
    ("calls_flop", "calls_turn", "calls_river", "calls_raise"),
    ("bluffs",),
)
"""What is seen of one trait says something of its kin."""
BALANCED = Tendencies()
"""Its few slips give a meaning to the actions that a balanced player never takes."""
SOUND = Tendencies(by_habit=2 * _TREMBLE)
"""Nearly balanced, but its range is read by rules of thumb, which takes no search."""


def from_odds(odds: Mapping[str, float], decisions: float) -> Tendencies:
    """By trait. The more decisions were seen, and the odder they were, the more is habit."""
    logs = [round(max(-_WIDEST, min(_WIDEST, log(odds[each]))) / _STEP) * _STEP for each in TRAITS]
    unsure = 1 + 0.4 / (1 + decisions / 200)
    free = 0.25 * unsure / (1 + sum(each * each for each in logs) / 16)
    free = exp(round(log(free) / _STEP) * _STEP)
    return Tendencies._make([*(round(exp(each), 5) for each in logs), round(1 - free, 3)])


STRANGER = from_odds(
    {
        "enters": 2.1, "opens": 0.17, "defends": 1.6, "defends_raise": 2.1, "reraises": 0.5,
        "bets": 0.8, "calls_flop": 1.6, "calls_turn": 1.3, "calls_river": 1, "calls_raise": 2.1,
        "raises": 0.6, "bluffs": 0.6,
    },
    decisions=0,
)  # fmt: skip
"""An ordinary home-game player: limps a lot, calls a little too much, and bluffs too little."""
