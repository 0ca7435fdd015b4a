"""A tab of the Progress page: what the user plays when first in, beside the coach's chart."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QWidget

from holdem_desktop.engine.rules import Rules, Setup, Structure
from holdem_desktop.game.position import Position, position_of
from holdem_desktop.practice.charts import opening_chart
from holdem_desktop.stats.opening_comparison import OPENING_ACTIONS, OpeningComparison
from holdem_desktop.stats.openings import Openings, OpeningSeat
from holdem_desktop.stats.report import StatsReport
from holdem_desktop.text.games import STRUCTURE_TITLES
from holdem_desktop.text.translation import ngettext, pgettext, tr
from holdem_desktop.ui.coach.strategy_grid import StrategyGrid
from holdem_desktop.ui.coach.strategy_painting import fills_of, paint_fill
from holdem_desktop.ui.common.choices import Dropdown, Segments
from holdem_desktop.ui.common.labels import Drawing, ElidedLabel
from holdem_desktop.ui.common.layouts import column, frame, label, row, set_width
from holdem_desktop.ui.progress.statistics_model import StatisticsModel

_SEATS = [position for position in Position if position is not Position.BIG_BLIND]
"""The big blind is never first in."""


class _ComparedGrid(StrategyGrid):
    def __init__(self, name: str, spoken: Callable[[int], str]) -> None:
        super().__init__()
        self._spoken = spoken
        self.setAccessibleName(name)

    def spoken(self, cell: int) -> str:
        return self._spoken(cell)


class RangesTab(QWidget):
    def __init__(self, model: StatisticsModel) -> None:
        super().__init__()
        self._model, self._comparison = model, OpeningComparison({}, None)
        self._openings: Openings = {}
        self._chosen_table: tuple[Structure, int] | None = None
        self.table: Dropdown[tuple[Structure, int]] = Dropdown(tr("Table"), {})
        set_width(self.table, 200)
        self.seat = Segments(tr("Position"), {p: p.title for p in _SEATS}, Position.BUTTON)
        self.yours = _ComparedGrid(tr("Your range"), self._cell_text)
        self.coach = _ComparedGrid(tr("The coach's range"), self._cell_text)
        self.your_text, self.coach_text = label("", wrap=True), label("", wrap=True)
        self.caption = ElidedLabel("strong")
        note = ElidedLabel("quiet", tr("First in: everyone before you has folded."))
        choices = row(self.table, self.seat, note, gap=12)
        choices.setStretch(2, 1)
        halves = row(_card(self.yours, self.your_text), _card(self.coach, self.coach_text), gap=12)
        below = row(self.caption, _legend(), gap=12, margins=(4, 0, 4, 0))
        for layout, place in ((halves, 0), (halves, 1), (below, 0)):
            layout.setStretch(place, 1)
        whole = column(choices, halves, below, gap=12)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.table.currentIndexChanged.connect(self._choose_table)
        self.seat.changed.connect(self._compare)
        for grid in (self.yours, self.coach):
            grid.pointed.connect(self._point)
            grid.pressed.connect(self._point)

    def show_report(self, report: StatsReport) -> None:
        self._openings = self._model.openings()
        tables, chosen = report.tables, self._chosen_table
        if chosen is None or chosen not in tables:
            chosen = Counter(tables).most_common(1)[0][0]
        self.table.show_values({table: _table_title(*table) for table in tables}, chosen)
        self._compare()

    def _choose_table(self) -> None:
        self._chosen_table = self.table.value
        self._compare()

    def _compare(self) -> None:
        structure, players = self.table.value
        setup = Setup.full_table(Rules(structure, 1, 2), (200,) * players)
        positions = {position_of(setup, seat) for seat in range(players)}
        for position, button in self.seat.buttons.items():
            button.setVisible(position in positions)
        if self.seat.value not in positions:
            self.seat.show_value(Position.BUTTON)
        seat = OpeningSeat(structure, players, self.seat.value)
        both = OpeningComparison(self._openings.get(seat, {}), opening_chart(*seat))
        self._comparison = both
        self.yours.show_strategy(both.yours)
        self.coach.show_strategy(both.coach)
        self.your_text.setText(both.your_text)
        self.coach_text.setText(both.coach_text)
        if self.yours.marked is None:
            self.caption.setText(tr("An empty square is a hand that you have not had here."))
        else:
            self._point(self.yours.marked)

    def _point(self, cell: int) -> None:
        for grid in (self.yours, self.coach):
            grid.current = cell
            grid.mark(cell)
        self.caption.setText(self._cell_text(cell))

    def _cell_text(self, cell: int) -> str:
        return self._comparison.cell_text(cell)


def _table_title(structure: Structure, players: int) -> str:
    game = tr(STRUCTURE_TITLES[structure])
    return ngettext("{game}, {count} player", "{game}, {count} players", players, game=game)


def _card(grid: StrategyGrid, text: QLabel) -> QWidget:
    heading = column(label(grid.accessibleName(), "figure"), text, gap=2)
    parts = column(heading, grid, gap=10, margins=(20, 14, 16, 14))
    parts.setStretch(1, 1)
    return frame(parts, "card")


def _legend() -> QWidget:
    names = (pgettext("action", "Fold"), pgettext("action", "Call"), pgettext("action", "Raise"))

    def swatch(place: int) -> Drawing:
        def paint(painter: QPainter, box: QRectF) -> None:
            paint_fill(painter, box, fills_of(OPENING_ACTIONS)[place], 7)

        return Drawing(18, 18, paint)

    return frame(row(*(row(swatch(n), label(names[n]), gap=6) for n in (2, 1, 0)), gap=16))
