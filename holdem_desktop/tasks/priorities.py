"""Which process runs a task, and in what order."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, eq=False)
class Lane:
    """Processes that share one queue. A task never waits for a task in another lane."""

    processes: int = 1
    niceness: int = 0
    tries: int = 3
    timeout: float | None = None
    """Seconds for one try, the process's start included."""
    idle_seconds: float | None = None
    """How long a process is kept without work. None is until the pool closes."""
    tidy_seconds: float = 0
    """How long an abandoned task has to stop by itself, before its process is ended."""


class Priority(NamedTuple):
    lane: Lane
    rank: int = 0
    """The lowest goes first."""


_INTERACTIVE = Lane(niceness=5, timeout=20)  # On a busy machine, the window's frames come first.

OPPONENT = Priority(_INTERACTIVE, 0)
COACH = Priority(_INTERACTIVE, 1)
OTHER_TABLES = Priority(Lane(niceness=3, timeout=60, idle_seconds=300))
TRAINER = Priority(Lane(niceness=5, timeout=60, idle_seconds=300))
# One try, because a second import would count what the first had stored as duplicates.
TRANSFER = Priority(Lane(tries=1, idle_seconds=0, tidy_seconds=3))
WATCH = Priority(Lane(niceness=10, idle_seconds=120, tidy_seconds=3))
STATISTICS = Priority(Lane(niceness=10, idle_seconds=0))
# A rare hand takes 15 seconds of a core, and a busy machine gives this process a tenth of one.
REVIEW = Priority(Lane(niceness=10, timeout=180, idle_seconds=120))
