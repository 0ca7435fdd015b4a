"""The totals of a set of the user's hands, and their wording. Amounts are in big blinds."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, sqrt
from typing import NamedTuple

from holdem_desktop.coach.mistakes import Mistake
from holdem_desktop.game.player_stats import PlayerStats
from holdem_desktop.game.position import Position
from holdem_desktop.stats.stat_definitions import SURE, Tables
from holdem_desktop.text.numbers import percent, short_number
from holdem_desktop.text.sentences import hand_count
from holdem_desktop.text.translation import ngettext, tr

FEWEST_HANDS = 100
"""For a win rate."""
FEWEST_REVIEWED = 30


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
    player_stats: PlayerStats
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
    return short_number(amount, int(abs(amount) < 99.95), signed=True)


def unsigned(amount: float) -> str:
    return blinds(abs(amount)).lstrip("+")


def luck_text(result: Result) -> str:
    luck = result.won - result.adjusted
    if not round(luck, 1):
        return tr("All-ins count at their odds. Luck in them has changed nothing.")
    if luck > 0:
        return tr("All-ins count at their odds. Luck has given you {luck} bb.", luck=unsigned(luck))
    return tr("All-ins count at their odds. Luck has cost you {luck} bb.", luck=unsigned(luck))


def rate_text(result: Result) -> str:
    if result.hands < FEWEST_HANDS:
        return tr(
            "It takes {hands} for a first estimate, and thousands for a good one.",
            hands=hand_count(FEWEST_HANDS),
        )
    low, high = result.rate - result.margin, result.rate + result.margin
    interval = {"sure": percent(0.95), "low": blinds(low), "high": blinds(high)}
    if low > 0:
        return tr("{sure} sure between {low} and {high}: you are winning.", **interval)
    if high < 0:
        return tr("{sure} sure between {low} and {high}: you are losing.", **interval)
    return tr("{sure} sure between {low} and {high}: too early to tell.", **interval)


def loss_text(report: StatsReport) -> str:
    if report.reviewed < FEWEST_REVIEWED:
        needed = hand_count(FEWEST_REVIEWED)
        return tr(
            "The coach needs {hands}, and has reviewed {done}.", hands=needed, done=report.reviewed
        )
    return ngettext(
        "What your mistakes gave up, in the {count} hand reviewed.",
        "What your mistakes gave up, in the {count} hands reviewed.",
        report.reviewed,
    )


def result_text(result: Result) -> str:
    if not result.hands:
        return tr("no hands yet")
    total = {"hands": hand_count(result.hands), "won": blinds(result.adjusted)}
    if result.hands < FEWEST_HANDS:
        return tr("{hands}, {won} bb, too early to tell", **total)
    rate, margin = blinds(result.rate), unsigned(result.margin)
    return tr(
        "{hands}, {won} bb, {rate} ± {margin} per 100 hands", **total, rate=rate, margin=margin
    )
