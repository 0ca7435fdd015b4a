"""The four rounds and the choices in each, lit at the step that the hand has reached."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.engine import betting
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import Phase
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.street_indicator import STAGES, stage_of
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_FREE, _FACING, _EQUAL, _ALONE = range(4)
_BOXES = (
    (Message("No bet to match"), Message("Check or bet")),
    (Message("A bet to match"), Message("Fold, call or raise")),
    (Message("All acted, bets equal"), Message("The round ends")),
    (Message("One player left"), Message("Wins the pot")),
)
_HEIGHT = 168


class Flowchart(QWidget):
    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self.lit: tuple[int, int | None] = (-1, None)
        """The stage, and the box."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        model.changed.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(300, _HEIGHT) * theme.scale_of(self)

    def _refresh(self) -> None:
        state, box = self._model.view.state if self._model.view else None, None
        stage = stage_of(state)
        if state and state.phase is not Phase.POSTING and stage <= Street.RIVER:
            seat = betting.next_to_bet(state) if state.phase is Phase.BETTING else None
            waiting = _FACING if seat is not None and betting.price(state, seat) else _FREE
            box = _ALONE if not state.contested else _EQUAL if seat is None else waiting
        if (stage, box) != self.lit:
            self.lit = (stage, box)
            lit = [STAGES[stage]] * (stage >= 0) + ([] if box is None else [*_BOXES[box]])
            self.setAccessibleName(tr("Flowchart: {steps}", steps=", ".join(map(tr, lit))))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.paint_cached(painter, QRectF(self.rect()), f"flowchart-{self.lit}", self._paint)

    def _paint(self, painter: QPainter, whole: QRectF) -> None:
        scale = whole.height() / _HEIGHT
        width, (stage, lit) = whole.width() / scale, self.lit
        painter.scale(scale, scale)
        font = theme.font(14, 600)
        widths = [art.text_width(name, font) for name in map(tr, STAGES)]
        pad, left = (width - sum(widths) - 4 * 9) / 5, 0.0
        for number, name in enumerate(map(tr, STAGES)):
            pill, now = QRectF(left, 0, widths[number] + pad, 26), number == stage
            art.rounded(painter, pill, 7, Colour.GOLD if now else Colour.RAISED)
            art.write(painter, pill, name, font, Colour.INK if now else Colour.QUIET)
            if number:
                _arrow(painter, QLineF(left - 8, 13, left - 1, 13), Colour.QUIET)
            if number <= Street.RIVER:
                middle = pill.center().x()
                _arrow(
                    painter, QLineF(middle, 28, middle, 38), Colour.ACCENT if now else Colour.LINE
                )
            left = pill.right() + 9
        art.rounded(painter, QRectF(0.5, 40, width - 1, _HEIGHT - 41), 10, None, Colour.LINE)
        half = (width - 7 * 2 - 20) / 2
        boxes = [QRectF(7 + n % 2 * (half + 20), 47 + n // 2 * 66, half, 47) for n in range(4)]
        for number, (box, (when, then)) in enumerate(zip(boxes, _BOXES, strict=True)):
            now = number == lit
            art.rounded(painter, box, 7, Colour.RAISED, Colour.ACCENT if now else None, 2)
            if number == _FREE and stage == Street.PREFLOP:  # The big blind is a bet already.
                when, then = Message("Matched already"), Message("Check or raise")
            line = QRectF(box.left() + 4, box.top() + 4, half - 8, 19)
            art.write(painter, line, tr(when), theme.font(14), Colour.TEXT if now else Colour.QUIET)
            art.write(
                painter,
                line.translated(0, 19),
                tr(then),
                font,
                Colour.ACCENT if now else Colour.QUIET,
            )
        free, facing, equal, alone = boxes
        _arrow(painter, QLineF(free.right() + 3, 70, facing.left() - 3, 70), Colour.QUIET)
        for above, below in ((free, equal), (facing, alone)):
            x = above.center().x()
            _arrow(painter, QLineF(x, above.bottom() + 3, x, below.top() - 3), Colour.QUIET)
        _arrow(
            painter,
            QLineF(facing.bottomLeft() + QPointF(-2, 2), equal.topRight() + QPointF(2, -2)),
            Colour.QUIET,
        )


def _arrow(painter: QPainter, line: QLineF, colour: Colour) -> None:
    painter.setPen(QPen(colour.qcolor, 1.4))
    painter.drawLine(line)
    for turn in (140, -140):
        painter.drawLine(QLineF.fromPolar(4.5, line.angle() + turn).translated(line.p2()))
