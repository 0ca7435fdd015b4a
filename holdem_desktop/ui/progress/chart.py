"""A card with a chart, whose values can be read off by mouse or by arrow keys."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy

from holdem_desktop.stats.report import Curve, unsigned
from holdem_desktop.text.sentences import sentence_case
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.labels import Drawing, ElidedLabel
from holdem_desktop.ui.common.layouts import column, label, row
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import Colour

if TYPE_CHECKING:
    from holdem_desktop.ui.progress.plot import Plot

_KEY_STEPS = 20
_KEYS = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Home: -_KEY_STEPS,
    Qt.Key.Key_End: _KEY_STEPS,
}


class Chart(QFrame):
    def __init__(self, title: str, colours: Mapping[str, Colour]) -> None:
        """`colours` names the lines. All but the last are dotted."""
        super().__init__()
        self._colours = colours
        self.value_text: Callable[[float], str] = unsigned
        self._curves: Sequence[Curve] = ()
        self._hands, self._note, self._point = 0, "", 0
        self.plot: Plot | None = None
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Chart: {title}", title=title))
        self.setAccessibleDescription(tr("The arrow keys read off its values."))
        self.caption, self.blank = ElidedLabel("quiet", align=art.RIGHT), label("", "quiet")
        self.blank.setAlignment(art.CENTRE)
        heading = row(label(title, "strong"), gap=14, margins=(6, 0, 6, 0))
        for number, (name, colour) in enumerate(colours.items() if len(colours) > 1 else ()):
            swatch = _swatch(colour, dotted=number < len(colours) - 1)
            heading.addLayout(row(swatch, label(sentence_case(name), "quiet"), gap=6))
        heading.addWidget(self.caption, 1)
        self._column = column(heading, self.blank, gap=4, margins=(12, 12, 12, 8))
        self._column.setStretch(1, 1)
        self.setLayout(self._column)

    def show_curves(self, curves: Sequence[Curve], hands: int, note: str, blank: str = "") -> None:
        """`blank` stands in place of curves that have no points."""
        if (curves, hands, note) == (self._curves, self._hands, self._note):
            return  # Whoever is reading it keeps their place.
        self._curves, self._hands, self._note = curves, hands, note
        self.blank.setText("" if curves[0].hands else blank)
        self._draw()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.plot is None and self._has_points:  # So that the page shows while pyqtgraph loads.
            QTimer.singleShot(0, self, self._load)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (steps := _KEYS.get(Qt.Key(event.key()))) and self._has_points:
            last = len(self._curves[0].hands) - 1
            self._show_point(max(0, min(last, self._point + steps * (last // _KEY_STEPS + 1))))
            announce(self, self.caption.text())
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange and self.plot:
            self._draw()  # pyqtgraph keeps the colours of the old theme in its pens.

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._show_point(None)

    @property
    def _has_points(self) -> bool:
        return bool(self._curves and self._curves[0].hands)

    def _load(self) -> None:
        if self.plot is None:
            from holdem_desktop.ui.progress.plot import Plot

            self.plot = plot = Plot()
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            plot.pointed.connect(self._pointed)
            self._column.addWidget(plot, 1)
            self._draw()

    def _draw(self) -> None:
        self._show_point(None)
        if self.plot is None:
            self.update()
            return
        self.plot.setVisible(self._has_points)
        self.blank.setVisible(not self._has_points)
        self.plot.draw(self._curves, list(self._colours.values()), self._hands)

    def _pointed(self, hands: float | None) -> None:
        points = self._curves[0].hands
        self._show_point(
            None if hands is None else min(len(points) - 1, bisect_left(points, hands - 0.5))
        )

    def _show_point(self, point: int | None) -> None:
        hands, text = None, self._note * self._has_points
        self._point = len(self._curves[0].hands) if self._curves else 0
        if point is not None and self._has_points:
            self._point, hands = point, self._curves[0].hands[point]
            values = (
                f"{name} {self.value_text(curve.values[point])}"
                for name, curve in zip(self._colours, self._curves, strict=True)
            )
            text = tr("Hand {number}: {values}", number=hands, values=", ".join(values))
        self.caption.setText(text)
        if self.plot:
            self.plot.point_at(hands)


def _swatch(colour: Colour, *, dotted: bool) -> Drawing:
    def paint(painter: QPainter, box: QRectF) -> None:
        style = Qt.PenStyle.DotLine if dotted else Qt.PenStyle.SolidLine
        painter.setPen(QPen(colour.qcolor, 2.5, style))
        painter.drawLine(QPointF(1, box.center().y()), QPointF(box.right(), box.center().y()))

    return Drawing(20, 10, paint)
