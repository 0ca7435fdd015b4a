"""Widgets that only show something."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from holdem_desktop.ui.theme import art, theme


class Drawing(QWidget):
    """Of a fixed size at the window's scale, in which `paint` works."""

    def __init__(self, width: int, height: int, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._size, self._paint = QSize(width, height), paint
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._size * theme.scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / self._size.width(), self.height() / self._size.height())
        with art.smooth(QPainter(self)) as painter:
            painter.scale(scale, scale)
            self._paint(painter, QRectF(0, 0, self._size.width(), self._size.height()))


class ElidedLabel(QLabel):
    """Plain text that fits the room it is given, and never asks for more."""

    def __init__(self, role: str, text: str = "", align: Qt.AlignmentFlag = art.LEFT) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setAlignment(align)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = self.palette().color(self.foregroundRole())
        with QPainter(self) as painter:
            box = QRectF(self.rect())
            art.write(painter, box, self.text(), self.font(), ink, self.alignment(), shrink=0.75)
