"""The totals of a set of the user's hands, and their wording. Most amounts are in big blinds."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from math import inf, sqrt
from typing import NamedTuple

from holdem_desktop.game.player_stats import PlayerStats
from holdem_desktop.game.position import Position
from holdem_desktop.stats.ledger import Ledger
from holdem_desktop.stats.stat_definitions import SURE, Tables
from holdem_desktop.text.amounts import format_big_blinds
from holdem_desktop.text.numbers import percent, short_number
from holdem_desktop.text.sentences import hand_count
from holdem_desktop.text.translation import tr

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


@dataclass(frozen=True, slots=True)
class SessionResult:
    ledger: Ledger
    number: int
    began: datetime | None
    hands: int
    won: float
    """In the ledger's money, or in chips."""


class Curve(NamedTuple):
    hands: tuple[int, ...] = ()
    """For each point, how many hands had been played."""
    values: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class StatsReport:
    ledger: Ledger
    result: Result
    player_stats: PlayerStats
    tables: Tables
    positions: Mapping[Position, Result]
    cells: tuple[Result, ...]
    """By the cells of the grid of starting hands."""
    won: Curve
    """In the ledger's money. A tournament's blinds rise, so its chips count in big blinds."""
    adjusted: Curve
    """The same."""
    sessions: tuple[SessionResult, ...]
    """The newest first. Of very many, only the latest."""
    session_count: int


def blinds(amount: float) -> str:
    """Signed, and with a decimal only while it matters."""
    return short_number(amount, int(abs(amount) < 99.95), signed=True)


def unsigned(amount: float) -> str:
    return blinds(abs(amount)).lstrip("+")


def amount_text(ledger: Ledger, amount: float) -> str:
    """For a value of a report's curves."""
    return format_big_blinds(blinds(amount)) if ledger.tournament else ledger.text(amount)


def estimate_text(ledger: Ledger, amount: float) -> str:
    """The same for one that is adjusted, and so is no whole number of cents."""
    return amount_text(ledger, round(amount, 2))


def luck_text(report: StatsReport) -> str:
    luck = report.won.values[-1] - report.adjusted.values[-1]
    if not round(luck, 1 if report.ledger.tournament else 2):
        return tr("All-ins count at their odds. Luck in them has changed nothing.")
    amount = estimate_text(report.ledger, abs(luck)).replace("+", "", 1)
    if luck > 0:
        return tr("All-ins count at their odds. Luck has given you {luck}.", luck=amount)
    return tr("All-ins count at their odds. Luck has cost you {luck}.", luck=amount)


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
