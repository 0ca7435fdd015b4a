"""What a set of the user's hands comes to, and that in plain words. Amounts are in big blinds."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, sqrt
from typing import NamedTuple

from holdem_desktop.coach.mistakes import Mistake
from holdem_desktop.game.player_stats import PlayerStats
from holdem_desktop.game.position import Position
from holdem_desktop.stats.stat_definitions import SURE, Tables

FEWEST_HANDS = 100
"""For a win rate."""
FEWEST_REVIEWED = 30
TOO_EARLY = "Too early to tell"


class Result(NamedTuple):
    hands: int = 0
    won: float = 0
    adjusted: float = 0
    squares: float = 0
    """The sum of the squares of the hands' adjusted results."""

    @property
    def rate(self) -> float:
        """Adjusted, per 100 hands."""
        return 100 * self.adjusted / max(1, self.hands)

    @property
    def margin(self) -> float:
        """Half the width of the rate's 95% interval."""
        if self.hands < 2:
            return inf
        variance = max(0, self.squares - self.adjusted**2 / self.hands) / (self.hands - 1)
        return 100 * SURE * sqrt(variance / self.hands)


class Leak(NamedTuple):
    mistake: Mistake
    times: int
    loss: float


class Curve(NamedTuple):
    hands: tuple[int, ...] = ()
    """For each point, how many hands had been played."""
    values: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class StatsReport:
    result: Result
    habits: PlayerStats
    tables: Tables
    positions: Mapping[Position, Result]
    cells: tuple[Result, ...]
    """By the cells of the grid of starting hands."""
    won: Curve
    adjusted: Curve
    reviewed: int
    loss: float
    losing: Curve
    """Value lost per 100 hands, each point over the `window` reviewed hands up to it."""
    window: int
    leaks: tuple[Leak, ...]
    """The costliest first."""


def blinds(amount: float) -> str:
    """Signed, and with a decimal only while it matters."""
    text = f"{amount:+,.{int(abs(amount) < 99.95)}f}"
    return "0" if not float(text.replace(",", "")) else text.removesuffix(".0")


def unsigned(amount: float) -> str:
    return blinds(abs(amount)).lstrip("+")


def counted(number: int, noun: str = "hand") -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def luck_text(result: Result) -> str:
    luck = result.won - result.adjusted
    if unsigned(luck) == "0":
        return "All-ins count at their odds. Luck in them has changed nothing."
    verb = "given" if luck > 0 else "cost"
    return f"All-ins count at their odds. Luck has {verb} you {unsigned(luck)} bb."


def rate_text(result: Result) -> str:
    if result.hands < FEWEST_HANDS:
        return f"It takes {FEWEST_HANDS} hands for a first estimate, and thousands for a good one."
    low, high = result.rate - result.margin, result.rate + result.margin
    verdict = (
        "you are winning" if low > 0 else "you are losing" if high < 0 else "too early to tell"
    )
    return f"95% sure between {blinds(low)} and {blinds(high)}: {verdict}."


def loss_text(report: StatsReport) -> str:
    if report.reviewed < FEWEST_REVIEWED:
        return f"The coach needs {FEWEST_REVIEWED} hands, and has reviewed {report.reviewed}."
    return f"What your mistakes gave up, in the {counted(report.reviewed)} reviewed."


def result_text(result: Result) -> str:
    if not result.hands:
        return "no hands yet"
    total = f"{counted(result.hands)}, {blinds(result.adjusted)} bb"
    if result.hands < FEWEST_HANDS:
        return f"{total}, too early to tell"
    return f"{total}, {blinds(result.rate)} ± {unsigned(result.margin)} per 100 hands"
