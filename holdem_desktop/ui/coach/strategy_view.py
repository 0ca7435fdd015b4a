"""A whole range's play: the grid and its legend, one hand's values, and the groups of hands."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.analysis import hand_grid
from holdem_desktop.coach.hand_groups import HandGroup
from holdem_desktop.coach.range_strategy import RARE, Mix, RangeStrategy
from holdem_desktop.coach.wording import action_title
from holdem_desktop.engine.state import State
from holdem_desktop.text.numbers import chance
from holdem_desktop.text.sentences import dotted, sentence_case
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.strategy_grid import StrategyGrid
from holdem_desktop.ui.coach.strategy_painting import (
    fills_of,
    legend_lines,
    paint_legend,
    paint_mix,
)
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.bar_chart import Bar, BarChart
from holdem_desktop.ui.common.buttons import Button, Lit
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import column, frame
from holdem_desktop.ui.table.table_text import TableText
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_LEAST_GROUP = 0.005


class WordedStrategy(NamedTuple):
    strategy: RangeStrategy
    names: tuple[str, ...]
    """By action."""
    gain: Callable[[float], str]

    @staticmethod
    def of(strategy: RangeStrategy, state: State, table_text: TableText) -> "WordedStrategy":
        seat, amount = state.to_act or 0, table_text.amount
        names = tuple(action_title(state, seat, action, amount) for action in strategy.actions)
        return WordedStrategy(strategy, names, partial(table_text.estimate, signed=True))

    def shares(self, mix: Mix) -> list[str]:
        both = zip(self.names, mix.chances, strict=True)
        return [tr("{action}: {often}", action=name, often=chance(often)) for name, often in both]


class _Legend(QWidget):
    worded: WordedStrategy | None = None

    def show_strategy(self, worded: WordedStrategy | None) -> None:
        self.worded = worded
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName("; ".join(worded.shares(worded.strategy.whole)) if worded else "")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        lines = legend_lines(len(self.worded.names)) if self.worded else 1
        return QSize(100, 24 * lines) * theme.scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        if worded := self.worded:
            names, fills = worded.shares(worded.strategy.whole), fills_of(worded.strategy.actions)
            with art.smooth(QPainter(self)) as painter:
                paint_legend(painter, QRectF(self.rect()), names, fills, 14 * theme.scale_of(self))


class _GroupRow(Button):
    """A group's name, its share of the range, and its play."""

    def __init__(self, group: HandGroup) -> None:
        super().__init__(group.title, "row")
        self._shown: tuple[RangeStrategy, Mix] | None = None
        self.make_lit(Lit.CHOICE)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_mix(self, worded: WordedStrategy, mix: Mix) -> None:
        self._shown = worded.strategy, mix
        self.setAccessibleDescription("; ".join([chance(mix.share), *worded.shares(mix)]))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, 25) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        (strategy, mix), scale = self._shown, theme.scale_of(self)
        whole, font = QRectF(self.rect()).adjusted(1, 1, -1, -1), theme.font(14 * scale)
        words = whole.adjusted(6 * scale, 0, -0.48 * whole.width(), 0)
        bar = whole.adjusted(0.55 * whole.width(), 4 * scale, -4 * scale, -4 * scale)
        edge = Colour.TEXT if self.hasFocus() else Colour.ACCENT if self.isChecked() else None
        with art.smooth(QPainter(self)) as painter:
            art.rounded(
                painter, whole, 5 * scale, Colour.RAISED if self.underMouse() else None, edge
            )
            art.write(painter, words, chance(mix.share), font, Colour.QUIET, art.RIGHT)
            name = words.adjusted(0, 0, -44 * scale, 0)
            art.write(painter, name, self.text(), font, Colour.TEXT, art.LEFT)
            paint_mix(painter, bar, mix.chances, fills_of(strategy.actions), 8 * scale)


class StrategyView(QObject):
    """Its four widgets follow each other. Each page lays them out in its own way."""

    def __init__(self, parent: QWidget, least_side: int = 290) -> None:
        super().__init__(parent)
        self.worded: WordedStrategy | None = None
        self.tips = False
        """For a page with no room for `detail`: a tool tip gives a hand's values."""
        self.grid, self.legend = StrategyGrid(least_side), _Legend()
        self.title, self.values = ElidedLabel("strong"), BarChart(tr("Each action"), whole=1)
        self.detail = frame(column(self.title, self.values, gap=2))
        self.group_rows = {group: _GroupRow(group) for group in HandGroup}
        self.groups = frame(column(*self.group_rows.values(), gap=0))
        for group, group_row in self.group_rows.items():
            group_row.clicked.connect(partial(self._choose_group, group))
        self.grid.pointed.connect(self._show_cell)
        self.grid.pressed.connect(self._keep_cell)
        self.grid.installEventFilter(self)

    def show_strategy(self, worded: WordedStrategy | None, own: int | None = None) -> None:
        """`own` is the square of the cards that the seat holds."""
        self.worded = worded
        self.grid.show_strategy(worded and worded.strategy)
        self.legend.show_strategy(worded)
        by_group = worded.strategy.by_group if worded else {}
        for group, group_row in self.group_rows.items():
            mix = by_group.get(group)
            group_row.setChecked(False)
            group_row.setVisible(mix is not None and mix.share >= _LEAST_GROUP)
            if worded and mix:
                group_row.show_mix(worded, mix)
        self._keep_cell(own)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Leave:
            self._show_cell(self.grid.marked)
        return False

    def _keep_cell(self, cell: int | None) -> None:
        self.grid.mark(cell, Colour.TEXT)
        self.grid.current = self.grid.current if cell is None else cell
        self._show_cell(cell)

    def _show_cell(self, cell: int | None) -> None:
        if self.worded is None or cell is None:
            self._show_mix(tr("Point at a hand to see what each action gains"), None)
            return
        mix, name = self.worded.strategy.cells[cell], sentence_case(hand_grid.long_name(cell))
        if mix is None:
            name = dotted(name, tr("impossible"))
        elif mix.weight < RARE:
            name = dotted(name, tr("hardly ever gets here"))
        self._show_mix(name, mix)
        if self.tips:
            lines = [name, *(f"{bar.name}: {bar.figure}" for bar in self.values.bars if mix)]
            self.grid.setToolTip("\n".join(lines))
        if self.grid.keyed:
            announce(self.grid, self.values.accessibleName())

    def _choose_group(self, group: HandGroup, *_: object) -> None:
        if self.worded is None:
            return
        strategy, chosen = self.worded.strategy, self.group_rows[group].isChecked()
        for other, group_row in self.group_rows.items():
            group_row.setChecked(chosen and other is group)
        self.grid.show_strategy(strategy.only(group) if chosen else strategy)
        if chosen:
            self._show_mix(group.title, strategy.by_group[group])
        else:
            self._show_cell(self.grid.marked)

    def _show_mix(self, title: str, mix: Mix | None) -> None:
        self.title.setText(title if self.worded else "")
        if (worded := self.worded) is None:
            self.values.show_bars([])
            return
        if mix is None:  # The rows stay, or the page would jump under the pointer.
            self.values.show_bars([Bar(name, 0, "") for name in worded.names])
            return
        bars = [
            Bar(name, often, dotted(chance(often), worded.gain(value)), Colour.PICK, often > 0.5)
            for name, often, value in zip(worded.names, mix.chances, mix.values, strict=True)
        ]
        self.values.show_bars(bars)
