"""How far a chapter has come. Each exercise is a button, to jump to."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.cell_grid import CellGrid
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour


class StepIndicator(CellGrid):
    def __init__(self) -> None:
        super().__init__(tr("Exercises of this chapter"), 1, 1)
        self._done: Sequence[bool] = ()
        self._now = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_progress(self, done: Sequence[bool], now: int) -> None:
        self._done, self._now, self.current, self._columns = done, now, now, max(1, len(done))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, 22) * theme.scale_of(self)

    def box(self, cell: int) -> QRectF:
        step = self.width() / self._columns
        return QRectF(cell * step, 0, step - min(step / 4, 4 * theme.scale_of(self)), self.height())

    def spoken(self, cell: int) -> str:
        text = (
            Message("Exercise {number}, solved")
            if self._done[cell]
            else Message("Exercise {number}")
        )
        return tr(text, number=cell + 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with art.smooth(QPainter(self)) as painter:
            for cell, done in enumerate(self._done):
                # The current one is thicker, so that colour is not the only sign.
                inset = self.height() * (0.27 if cell == self._now else 0.37)
                colour = (
                    Colour.GAIN if done else Colour.ACCENT if cell == self._now else Colour.LINE
                )
                edge = Colour.TEXT if self.hasFocus() and cell == self.current else None
                art.rounded(
                    painter, self.box(cell).adjusted(0, inset, 0, -inset), 3, colour, edge, 2
                )
