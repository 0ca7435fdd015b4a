"""A line chart in the theme. The only module that imports pyqtgraph, which is slow to load."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame

from holdem_desktop.stats.report import Curve
from holdem_desktop.text.numbers import number
from holdem_desktop.ui.theme import theme
from holdem_desktop.ui.theme.colours import Colour


class _Axis(pg.AxisItem):  # type: ignore[misc]
    def tickSpacing(self, least: float, most: float, pixels: float) -> list[tuple[float, float]]:
        """One level of round, whole numbers, far enough apart to be read."""
        apart = self.style["tickFont"].pixelSize() * (2.6 if self.orientation == "left" else 7)
        wanted = (most - least) * apart / max(1, pixels)
        steps = (digit * 10**power for power in range(18) for digit in (1, 2, 5))
        return [(next((step for step in steps if step >= wanted), wanted), 0)]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [number(value) for value in values]


class Plot(pg.PlotWidget):  # type: ignore[misc]
    pointed = Signal(object)
    """The number of hands under the mouse, or None once it has left."""

    def __init__(self) -> None:
        axes = {side: _Axis(side) for side in ("left", "bottom")}
        super().__init__(axisItems=axes, enableMenu=False)
        self._axes = axes
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)  # Files are the window's to take.
        self.setMouseEnabled(False, False)
        self.hideButtons()
        for axis in axes.values():
            axis.setStyle(tickLength=0, tickAlpha=255, tickFont=theme.font(14))
            axis.setZValue(-1000)
        axes["left"].setGrid(255)
        self._zero = pg.InfiniteLine(0, 0)
        self._cursor = pg.InfiniteLine()
        self._cursor.hide()
        for item in (self._zero, self._cursor):
            self.addItem(item, ignoreBounds=True)
        self.curves: list[pg.PlotCurveItem] = []

    def draw(self, curves: Sequence[Curve], colours: Sequence[Colour], hands: int) -> None:
        """All but the last are dotted."""
        self.setBackground(Colour.PANEL.qcolor)
        self._zero.setPen(Colour.QUIET.faded(0.6))
        self._cursor.setPen(Colour.QUIET.qcolor)
        for axis in self._axes.values():
            axis.setPen(Colour.LINE.qcolor)
            axis.setTextPen(Colour.QUIET.qcolor)
        while len(self.curves) < len(curves):
            self.curves.append(pg.PlotCurveItem(antialias=True))
            self.addItem(self.curves[-1])
        width = 2 * theme.scale_of(self)
        for item, curve, colour in zip(self.curves, curves, colours, strict=True):
            style = Qt.PenStyle.SolidLine if item is self.curves[-1] else Qt.PenStyle.DotLine
            pen = pg.mkPen(colour.qcolor, width=width, style=style)
            item.setData(list(curve.hands), list(curve.values), pen=pen)
        values = [0, 1, *(value for curve in curves for value in curve.values)]
        self.setXRange(0, max(1, hands), padding=0.03)
        self.setYRange(min(values), max(values), padding=0.1)

    def point_at(self, hands: int | None) -> None:
        self._cursor.setVisible(hands is not None)
        self._cursor.setPos(hands or 0)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event is not None:  # pyqtgraph calls this itself, before it is built.
            scale = theme.scale_of(self)
            for axis in self._axes.values():
                axis.setStyle(tickFont=theme.font(14 * scale), tickTextOffset=round(6 * scale))
            self._axes["left"].setWidth(66 * scale)
            self._axes["bottom"].setHeight(26 * scale)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at: QPointF = self.getViewBox().mapSceneToView(self.mapToScene(event.position().toPoint()))
        self.pointed.emit(at.x())

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
