"""A few named amounts, each with a bar and its figure."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_ROW = 23


class Bar(NamedTuple):
    name: str
    amount: float
    figure: str
    colour: Colour = Colour.QUIET
    strong: bool = False


class BarChart(QWidget):
    """`whole` is the amount that fills a bar; without it, the bars share the room between them."""

    def __init__(self, name: str, whole: float = 0) -> None:
        super().__init__()
        self._name, self._whole = name, whole
        self.bars: Sequence[Bar] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        if bars != self.bars:
            self.bars = bars
            spoken = "; ".join(f"{bar.name}, {bar.figure}" for bar in bars)
            self.setAccessibleName(f"{self._name}: {spoken}")
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, _ROW * len(self.bars)) * theme.scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        scale, width = theme.scale_of(self), self.width()
        bold, gap, height = theme.font(14 * scale, 600), 10 * scale, _ROW * scale
        names = min(0.58 * width, max(art.text_width(bar.name, bold) for bar in self.bars))
        figures = max(art.text_width(bar.figure, bold) for bar in self.bars)
        least = min(0, *(bar.amount for bar in self.bars))
        span = self._whole or max(0, *(bar.amount for bar in self.bars)) - least or 1
        track = QRectF(names + gap, 8 * scale, width - names - figures - 2 * gap, 7 * scale)
        with art.smooth(QPainter(self)) as painter:
            for number, bar in enumerate(self.bars):
                font, top = bold if bar.strong else theme.font(14 * scale), number * height
                art.write(
                    painter, QRectF(0, top, names, height), bar.name, font, Colour.TEXT, art.LEFT
                )
                art.write(
                    painter, QRectF(0, top, width, height), bar.figure, font, Colour.TEXT, art.RIGHT
                )
                filled = track.translated(0, top)
                art.rounded(painter, filled, 3 * scale, Colour.RAISED)
                filled.translate((min(0, bar.amount) - least) / span * track.width(), 0)
                filled.setWidth(max(2 * scale, abs(bar.amount) / span * track.width()))
                if bar.amount or bar.strong:
                    art.rounded(painter, filled, 3 * scale, bar.colour)
