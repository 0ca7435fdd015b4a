"""All hands' statistics and grades as arrays, so that any filter is added up quickly."""

import sqlite3
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.hand_grid import CELLS
from holdem_desktop.coach.mistakes import GRADER, Mistake
from holdem_desktop.engine.rules import MOST_SEATS, Structure
from holdem_desktop.game.player_stats import PlayerStats
from holdem_desktop.stats.report import FEWEST_REVIEWED, Curve, Leak, Result, StatsReport
from holdem_desktop.storage.database import reporting
from holdem_desktop.storage.hand_stats import FIELDS, POSITIONS, STRUCTURES, count_due
from holdem_desktop.storage.reviews import IS_CURRENT
from holdem_desktop.storage.timestamps import timestamp_of
from holdem_desktop.text.translation import tr

Array = NDArray[Any]
_HAND_STATS = np.dtype([(name, f"<{letter}") for name, letter in FIELDS.items()])
_MOST_POINTS, _LEAST_WINDOW = 600, 100
# SQLite joins the rows itself: making a Python object of each would take five times as long.
_PACKED_STATS = f"""SELECT CAST(group_concat(packed, '') AS BLOB) FROM tallies
    WHERE length(packed) = {_HAND_STATS.itemsize} AND hand IS NOT ?"""
_LOSS_SCALE = 10_000
_MISTAKES = f"""SELECT mistake, group_concat(hand),
    group_concat(CAST(loss * {_LOSS_SCALE} + 0.5 AS INT)) FROM grades
    WHERE mistake IS NOT NULL AND {IS_CURRENT} GROUP BY mistake"""
_REVIEWED = f"SELECT group_concat(hand) FROM reviews WHERE grader = {GRADER}"


@dataclass(frozen=True, slots=True)
class Scope:
    """None lets every kind through."""

    structure: Structure | None = None
    tournament: bool | None = None
    played: bool | None = None
    since: date | None = None


class Statistics:
    def __init__(self, database: sqlite3.Connection, but: int | None = None) -> None:
        """Reads every hand except `but`. Raises `StorageError`."""
        with reporting(tr("Your statistics cannot be read"), database):
            self.due = count_due(database)
            packed = database.execute(_PACKED_STATS, [but]).fetchone()[0]
            reviewed = database.execute(_REVIEWED).fetchone()[0]
            mistakes = database.execute(_MISTAKES).fetchall()
        self._stats = np.frombuffer(packed or b"", _HAND_STATS)
        self._in_time = np.argsort(self._stats["moment"], kind="stable")
        kinds = {kind.value: kind for kind in Mistake}
        self._mistakes = {
            kinds[key]: (_numbers(hands), _numbers(parts) / _LOSS_SCALE)
            for key, hands, parts in mistakes
            if key in kinds
        }
        self._reviewed = _numbers(reviewed)

    def report(self, scope: Scope) -> StatsReport:
        chosen = self._in_time[self._within(scope)[self._in_time]]
        # As plain bytes, which are copied several times as fast as fields.
        stats = self._stats.view(f"V{_HAND_STATS.itemsize}").take(chosen).view(_HAND_STATS)
        hands, won, adjusted = (stats[name].copy() for name in ("hand", "won", "adjusted"))
        sums = (None, won, adjusted, adjusted**2)

        def results(field: str, count: int) -> list[Result]:
            groups = stats[field].astype(np.intp)
            columns = (np.bincount(groups, each, count)[:count].tolist() for each in sums)
            return list(map(Result, *columns))

        positions = dict(zip(POSITIONS, results("position", len(POSITIONS)), strict=True))
        places = np.flatnonzero(np.isin(hands, self._reviewed))
        losses, leaks = self._losses(hands)
        window = max(_LEAST_WINDOW, len(places) // 1000 * 100)
        return StatsReport(
            result=Result(*map(sum, zip(*positions.values(), strict=True))),
            player_stats=PlayerStats(*(int(stats[name].sum()) for name in PlayerStats._fields)),
            tables=_tables(stats),
            positions=positions,
            cells=tuple(results("cell", len(CELLS))),
            won=_running(won),
            adjusted=_running(adjusted),
            reviewed=len(places),
            loss=float(losses.sum()),
            losing=_trailing(places, losses[places], window),
            window=window,
            leaks=leaks,
        )

    def _within(self, scope: Scope) -> Array:
        stats, within = self._stats, np.ones(len(self._stats), bool)
        structure = scope.structure and STRUCTURES.index(scope.structure)
        wanted = {"structure": structure, "tournament": scope.tournament, "played": scope.played}
        for field, value in wanted.items():
            if value is not None:
                within &= stats[field] == value
        if scope.since:
            start = timestamp_of(datetime.combine(scope.since, time.min))
            within &= (stats["moment"] >= start) & (stats["dated"] == 1)
        return within

    def _losses(self, hands: Array) -> tuple[Array, tuple[Leak, ...]]:
        """What was lost in each of these hands, and through each kind of mistake."""
        place_of = np.full(hands.max(initial=0) + 2, -1)  # The last stands for any later hand.
        place_of[hands] = np.arange(len(hands))
        by_hand, leaks = np.zeros(len(hands)), []
        for kind, (among, amounts) in self._mistakes.items():
            places = place_of.take(among, mode="clip")
            if len(losses := amounts[places >= 0]):
                np.add.at(by_hand, places[places >= 0], losses)
                leaks.append(Leak(kind, len(losses), float(losses.sum())))
        return by_hand, tuple(sorted(leaks, key=lambda leak: -leak.loss))


def _numbers(text: str | None) -> Array:
    return np.fromstring(text or "", np.int64, sep=",")


def _tables(stats: Array) -> dict[tuple[Structure, int], int]:
    sizes = MOST_SEATS + 1
    counts = np.bincount(stats["structure"] * sizes + stats["players"]).tolist()
    return {(STRUCTURES[n // sizes], n % sizes): count for n, count in enumerate(counts) if count}


def _points(first: int, last: int) -> Array:
    return np.linspace(first, last, min(_MOST_POINTS, last - first + 1)).round().astype(np.intp)


def _running(amounts: Array) -> Curve:
    points = _points(0, len(amounts))
    return Curve(tuple(points.tolist()), tuple(np.r_[0, amounts.cumsum()][points].tolist()))


def _trailing(places: Array, losses: Array, window: int) -> Curve:
    if len(places) < FEWEST_REVIEWED:
        return Curve()
    ends = _points(max(FEWEST_REVIEWED, window * (len(places) >= 2 * window)), len(places))
    starts, totals = np.maximum(0, ends - window), np.r_[0, losses.cumsum()]
    rates = 100 * (totals[ends] - totals[starts]) / (ends - starts)
    return Curve(tuple((places[ends - 1] + 1).tolist()), tuple(rates.tolist()))
