"""A grid of squares that is picked from by mouse or by arrow keys."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.keyboard import overridable_key

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class CellGrid(QWidget):
    """Squares are numbered row by row."""

    pressed = Signal(int)
    pointed = Signal(int)

    def __init__(self, name: str, columns: int, rows: int) -> None:
        super().__init__()
        self._columns, self._rows = columns, rows
        self.current = 0
        self.keyed = False
        """The arrow keys are in use, so the current square needs showing."""
        self.setAccessibleName(name)
        self.setAccessibleDescription(tr("The arrow keys move, and Space picks."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def box(self, cell: int) -> QRectF:
        raise NotImplementedError

    def spoken(self, cell: int) -> str:
        raise NotImplementedError

    def cell_at(self, point: QPointF) -> int | None:
        cells = range(self._columns * self._rows)
        return next((n for n in cells if self.box(n).adjusted(-1, -1, 1, 1).contains(point)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (cell := self.cell_at(event.position())) is not None:
            self.current, self.keyed = cell, False
            self.pressed.emit(cell)
            self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It counts as one click."""

    def event(self, event: QEvent) -> bool:
        if overridable_key(event) in (*_ARROWS, Qt.Key.Key_Space):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(Qt.Key(event.key())):
            row, column = divmod(self.current, self._columns)
            if self.keyed:
                row, column = (row + step[1]) % self._rows, (column + step[0]) % self._columns
            self.current, self.keyed = row * self._columns + column, True
            self.pointed.emit(self.current)
        elif event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            if self.keyed:
                self.pressed.emit(self.current)
            self.keyed = True
        else:
            event.ignore()
            return
        announce(self, self.spoken(self.current))
        self.update()
