"""The 13 by 13 grid, with each square filled as far as its hands fit an opponent's play."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.analysis import hand_grid
from holdem_desktop.coach.range_summary import RangeSummary
from holdem_desktop.ui.common.hand_grid import HandGrid
from holdem_desktop.ui.theme import art, theme

_COLD = 0.08


class RangeGrid(HandGrid):
    def __init__(self) -> None:
        super().__init__()
        self.likely: RangeSummary | None = None
        self.setAccessibleName("Likely hands")
        self.setAccessibleDescription("The arrow keys move, and read each hand's chance.")
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_range(self, likely: RangeSummary | None) -> None:
        if likely is not self.likely:
            self.likely = likely
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, 328) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def spoken(self, cell: int) -> str:
        chance = self.likely.chances[cell] if self.likely else 0
        figure = f"{chance:.1%}" if chance >= 0.001 else "under 0.1%" if chance else "impossible"
        return f"{hand_grid.long_name(cell).capitalize()}: {figure}"

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (cell := self.cell_at(event.position())) is not None:
            self.pointed.emit(cell)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Plain rectangles under cached names: it is repainted while the cards are moving."""
        heats = self.likely.heat if self.likely else (0.0,) * len(hand_grid.CELLS)
        boxes = [self.box(cell) for cell in hand_grid.CELLS]
        empty, full, veil = QColor(theme.RAISED), QColor(theme.GO), art.faded(theme.PANEL, 0.4)
        with art.smooth(QPainter(self)) as painter:
            for box, heat in zip(boxes, heats, strict=True):
                painter.fillRect(box, empty)
                painter.fillRect(box.adjusted(0, (1 - heat) * box.height(), 0, 0), full)
            art.remembered(painter, QRectF(self.rect()), "range grid", self._paint)
            for box, heat in zip(boxes, heats, strict=True):
                if heat < _COLD:
                    painter.fillRect(box, veil)
            self._paint_marks(painter)

    def _paint(self, painter: QPainter, whole: QRectF) -> None:
        for cell in hand_grid.CELLS:
            self._paint_name(painter, cell, theme.TEXT)
