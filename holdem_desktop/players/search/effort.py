"""How much searching an answer gets. It is counted in work, never by the clock. No NumPy."""

from enum import Enum
from typing import NamedTuple

CROWD_ERROR = 1.3  # With more than two players the later betting is much simpler than in life.
GROWTH_ERROR = 0.2
"""Before the flop, the best hands owe most of their value to rare large pots. That part of it
differs by about this share between actions that are in truth as good as each other."""


class Budget(NamedTuple):
    work: float
    """Millions of steps, each of which values one row in eight lanes."""
    balanced_work: float
    """Where no habit fixes any of the play, a solution takes longer to settle."""
    fewest_iterations: int
    ends: int
    """Of the present round's tree, with two players. A larger table has more."""
    rows: int
    """Groups of holdings, with two players. A larger table has fewer."""
    later_players: int
    """With more players than this, the later streets are checked down."""
    error: float
    """A call's value is typically off by this share of the pot (`benchmark solved`)."""


class Effort(Enum):
    QUICK = Budget(0.6, 0.7, 30, 12, 48, 2, 0.09)
    """For hands that the user has left, and the first pass of a review."""
    PLAY = Budget(4, 14, 100, 24, 120, 3, 0.05)
    COACH = Budget(38, 54, 150, 40, 1326, 4, 0.045)
