"""A clear sheet over the table, on which a teacher clicks, and drags to draw an arrow."""

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_SHORTEST = 24  # Pixels. A shorter drag is a click by an unsteady hand.


class DrawingPad(QWidget):
    """Its signals give points of the view."""

    clicked = Signal(QPointF)
    dragged = Signal(QPointF, QPointF)

    def __init__(self, view: TableView, *, keeps_arrows: bool) -> None:
        super().__init__(view)
        self._view, self._keeps_arrows = view, keeps_arrows
        self.arrows: list[QLineF] = []
        """In the table's units, so that they stay on their things when the table moves."""
        self._drawn: QLineF | None = None
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setGeometry(view.rect())
        self.stackUnder(view.speaker.bubble)
        view.installEventFilter(self)
        view.docked.connect(self._repaint)

    def erase(self) -> None:
        self.arrows = []
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self.setGeometry(self._view.rect())
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._drawn = QLineF(event.position(), event.position())
        else:
            self.erase()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would take the first one back."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drawn is not None:
            self._drawn.setP2(event.position())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drawn, self._drawn = self._drawn, None
        if drawn is None:
            return
        drawn.setP2(event.position())
        self.update()
        if drawn.length() < _SHORTEST:
            self.clicked.emit(drawn.p1())
        elif self._keeps_arrows:
            placed = self._view.table_scene.on_the_table
            self.arrows.append(QLineF(placed(drawn.p1()), placed(drawn.p2())))
        else:
            self.dragged.emit(drawn.p1(), drawn.p2())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self._view.table_scene.in_the_view
        lines = [QLineF(shown(each.p1()), shown(each.p2())) for each in self.arrows]
        if self._drawn is not None and self._drawn.length() >= _SHORTEST:
            lines.append(self._drawn)
        with art.smooth(QPainter(self)) as painter:
            for line in lines:
                _paint_arrow(painter, line, theme.scale_of(self))

    def _repaint(self) -> None:
        self.update()


def _paint_arrow(painter: QPainter, line: QLineF, scale: float) -> None:
    head = [
        QLineF.fromPolar(22 * scale, line.angle() + turn).translated(line.p2())
        for turn in (150, -150)
    ]
    for colour, width in ((Colour.INK, 9), (Colour.MARK, 6)):
        painter.setPen(QPen(colour.qcolor, width * scale, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([line, *head])
