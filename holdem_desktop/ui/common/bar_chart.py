"""A few named amounts, each with a bar and its figure."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_ROW = 23
_LEAST_TRACK = 0.15  # Of the width, however long the names and figures are.


class Bar(NamedTuple):
    name: str
    amount: float
    """Never negative."""
    figure: str
    colour: Colour = Colour.QUIET
    strong: bool = False
    choice: object = None
    """With one, the row is a button, and `picked` gives this."""


class _RowButton(Button):
    """It lies over a row, and draws only an outline when it is pointed at or has the focus."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or self.underMouse():
            scale, edge = theme.scale_of(self), Colour.TEXT if self.hasFocus() else Colour.ACCENT
            with art.smooth(QPainter(self)) as painter:
                art.rounded(
                    painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), 5 * scale, None, edge
                )


class BarChart(QWidget):
    """`whole` is the amount that fills a bar; without it, the largest does."""

    picked = Signal(object)
    focus_released = Signal()
    """The row that has the focus is going, and Qt would hand the focus to any other button."""

    def __init__(self, name: str, whole: float = 0) -> None:
        super().__init__()
        self._name, self._whole = name, whole
        self.bars: Sequence[Bar] = ()
        self.buttons: list[Button] = []
        """By row. Only those of rows with a choice are shown."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        if bars != self.bars:
            self.bars = bars
            spoken = "; ".join(f"{bar.name}, {bar.figure}" for bar in bars)
            self.setAccessibleName(f"{self._name}: {spoken}")
            self._show_buttons()
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, _ROW * len(self.bars)) * theme.scale_of(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        scale = theme.scale_of(self)
        bold, gap, height = theme.font(14 * scale, 600), 10 * scale, _ROW * scale
        left = 6 * scale if any(bar.choice is not None for bar in self.bars) else 0
        width = self.width() - 2 * left
        figures = max(art.text_width(bar.figure, bold) for bar in self.bars)
        names = min(
            max(art.text_width(bar.name, bold) for bar in self.bars),
            0.58 * width,
            (1 - _LEAST_TRACK) * width - figures - 2 * gap,
        )
        span = self._whole or max(bar.amount for bar in self.bars) or 1
        track = QRectF(names + gap, 8 * scale, width - names - figures - 2 * gap, 7 * scale)
        with art.smooth(QPainter(self)) as painter:
            painter.translate(left, 0)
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
                filled.setWidth(max(2 * scale, bar.amount / span * track.width()))
                if bar.amount or bar.strong:
                    art.rounded(painter, filled, 3 * scale, bar.colour)

    def _show_buttons(self) -> None:
        offered = {n: bar for n, bar in enumerate(self.bars) if bar.choice is not None}
        while len(self.buttons) <= max(offered, default=-1):
            self._add_button()
        if any(button.hasFocus() for n, button in enumerate(self.buttons) if n not in offered):
            self.focus_released.emit()
        for number, button in enumerate(self.buttons):
            if bar := offered.get(number):
                button.setAccessibleName(f"{bar.name}, {bar.figure}")
            button.setVisible(number in offered)
        self._place_buttons()

    def _add_button(self) -> None:
        button = _RowButton("", "row", partial(self._pick, len(self.buttons)))
        button.setParent(self)
        self.buttons.append(button)

    def _place_buttons(self) -> None:
        height = _ROW * theme.scale_of(self)
        for number, button in enumerate(self.buttons):
            top, bottom = round(number * height), round((number + 1) * height)
            button.setGeometry(0, top, self.width(), bottom - top)

    def _pick(self, number: int) -> None:
        self.picked.emit(self.bars[number].choice)
