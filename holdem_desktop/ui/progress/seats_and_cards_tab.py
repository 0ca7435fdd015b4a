"""The third part of the Progress page: results by position and by starting hand."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.analysis import hand_grid
from holdem_desktop.stats.report import (
    FEWEST_HANDS,
    Result,
    StatsReport,
    blinds,
    counted,
    result_text,
    unsigned,
)
from holdem_desktop.ui.common.hand_grid import HandGrid
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import column, frame, label, row
from holdem_desktop.ui.progress.positions_model import PositionsModel
from holdem_desktop.ui.table.list_views import Rows
from holdem_desktop.ui.theme import art, theme


class _Positions(Rows):
    def __init__(self) -> None:
        self.positions = PositionsModel()
        super().__init__("Results by position", self.positions)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.measure()

    def row_height(self, number: int, width: float) -> float:
        return max(44 * theme.scale_of(self), self.viewport().height() // len(self.positions.rows))

    def paint_row(self, painter: QPainter, number: int, box: QRectF) -> None:
        (position, result), scale = self.positions.rows[number], theme.scale_of(self)
        strong, plain = theme.font(15 * scale, 600), theme.font(14 * scale)
        painter.fillRect(QRectF(box.left(), box.top(), box.width(), 1), QColor(theme.LINE))
        upper = QRectF(
            4 * scale, box.center().y() - 20 * scale, box.width() - 8 * scale, 20 * scale
        )
        lower = upper.translated(0, 20 * scale)
        art.write(painter, upper, position.title, strong, theme.TEXT, art.LEFT)
        art.write(painter, lower, counted(result.hands), plain, theme.QUIET, art.LEFT)
        if not result.hands:
            return
        total = f"{blinds(result.adjusted)} bb in all"
        art.write(painter, lower, total, plain, theme.QUIET, art.RIGHT)
        if result.hands < FEWEST_HANDS:
            art.write(painter, upper, "Too early to tell", strong, theme.QUIET, art.RIGHT)
            return
        rate = f"{blinds(result.rate)} ± {unsigned(result.margin)}"
        art.write(painter, upper, rate, strong, theme.TEXT, art.RIGHT)
        self._paint_bar(painter, result, box.adjusted(130 * scale, 0, -150 * scale, 0), scale)

    def _paint_bar(self, painter: QPainter, result: Result, box: QRectF, scale: float) -> None:
        told = [each for _, each in self.positions.rows if each.hands >= FEWEST_HANDS]
        unit = box.width() / 2 / max(1, *(abs(each.rate) + each.margin for each in told))
        x, y = box.center().x(), box.center().y()
        bar = QRectF(x, y - 9 * scale, result.rate * unit, 18 * scale).normalized()
        art.rounded(painter, bar, 3 * scale, theme.GO if result.rate > 0 else theme.ALL_IN)
        painter.fillRect(QRectF(x, box.top(), 1, box.height()), QColor(theme.QUIET))
        left, width = x + (result.rate - result.margin) * unit, 2 * result.margin * unit
        painter.fillRect(QRectF(left, y - scale, width, 2 * scale), QColor(theme.TEXT))
        for end in (left, left + width):
            cap = QRectF(end - scale, y - 5 * scale, 2 * scale, 10 * scale)
            painter.fillRect(cap, QColor(theme.TEXT))


class _ResultGrid(HandGrid):
    def __init__(self) -> None:
        super().__init__()
        self.results = (Result(),) * len(hand_grid.CELLS)
        self.setAccessibleName("Results by starting hand")
        self.setAccessibleDescription("The arrow keys move.")
        self.setMouseTracking(True)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 200) * theme.scale_of(self)

    def spoken(self, cell: int) -> str:
        return f"{hand_grid.long_name(cell).capitalize()}: {result_text(self.results[cell])}"

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (cell := self.cell_at(event.position())) not in (None, self.marked):
            self.pointed.emit(cell)

    def paintEvent(self, event: QPaintEvent) -> None:
        with art.smooth(QPainter(self)) as painter:
            art.remembered(painter, QRectF(self.rect()), f"{hash(self.results)}", self._paint)
            if self.marked is not None:
                box = self.box(self.marked)
                art.rounded(painter, box, box.width() / 8, None, theme.TEXT, 2)

    def _paint(self, painter: QPainter, whole: QRectF) -> None:
        most = max(1, *(abs(result.adjusted) for result in self.results))
        for cell, result in enumerate(self.results):
            box = self.box(cell)
            radius = box.width() / 8
            size = min(box.width() * 0.36, 7 * theme.scale_of(self) + box.width() * 0.2)
            art.rounded(painter, box, radius, theme.RAISED if result.hands else theme.GROUND)
            colour = theme.GO if result.adjusted > 0 else theme.ALL_IN
            art.rounded(
                painter, box, radius, art.faded(colour, (abs(result.adjusted) / most) ** 0.5)
            )
            ink = theme.TEXT if result.hands else theme.QUIET
            upper = box.adjusted(0, box.height() * 0.06, 0, -box.height() * 0.48)
            art.write(painter, upper, hand_grid.short_name(cell), theme.font(size, 600), ink)
            if result.hands:
                lower = upper.translated(0, box.height() * 0.42).adjusted(1, 0, -1, 0)
                art.write(painter, lower, _short(result.adjusted), theme.font(size * 0.9), ink)


def _short(amount: float) -> str:
    return blinds(round(amount)) if abs(amount) < 999.5 else f"{amount / 1000:+,.0f}k"


class SeatsAndCardsTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.positions, self.grid, self.reading = _Positions(), _ResultGrid(), ElidedLabel("strong")
        self.grid.pointed.connect(self._point)
        self.grid.pressed.connect(self._point)
        positions = _card(
            "By position",
            "Adjusted big blinds per 100 hands, with the 95% interval. "
            "Even the best players lose in the blinds, and win most on the button.",
            self.positions,
        )
        hands = _card(
            "By starting hand",
            "Adjusted big blinds in all. Suited hands lie above the pairs.",
            self.grid,
            self.reading,
        )
        halves = row(positions, hands, gap=12)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        self.setLayout(halves)

    def show_report(self, report: StatsReport) -> None:
        self.positions.positions.show_report(report)
        self.grid.results = report.cells
        worst = min(
            hand_grid.CELLS, key=lambda n: (not report.cells[n].hands, report.cells[n].adjusted)
        )
        self._point(worst if self.grid.marked is None else self.grid.marked)

    def _point(self, cell: int) -> None:
        self.grid.current = cell
        self.grid.mark(cell)
        self.reading.setText(self.grid.spoken(cell))


def _card(title: str, note: str, main: QWidget, *below: QWidget) -> QWidget:
    heading = column(label(title, "figure"), label(note, "quiet", wrap=True), gap=2)
    parts = column(heading, main, *below, gap=10, margins=(20, 14, 16, 12))
    parts.setStretch(1, 1)
    return frame(parts, "card")
