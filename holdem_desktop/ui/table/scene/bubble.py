"""The coach's bubble. It is a real widget, so its words have links and reach a screen reader."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.labels import Drawing
from holdem_desktop.ui.common.layouts import STRETCH, column, row, scrolling
from holdem_desktop.ui.common.linked_text import LinkedText
from holdem_desktop.ui.table.speech import HEADINGS, Mood, Speech
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_WIDTHS = (430, 560, 330, 760, 250, 1000)
"""The best first."""
_INKS = {Mood.CORRECT: Colour.GREEN_SUIT, Mood.WRONG: Colour.RED_SUIT, Mood.HINT: Colour.BLUE_SUIT}
_MOST_REMARKS = 3


class Bubble(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.speech: Speech = ()
        self.lines = [LinkedText("bubble", on_paper=True) for _ in range(_MOST_REMARKS)]
        self._face = Drawing(48, 48, lambda painter, box: art.draw(painter, "coach", box))
        self._words = column(*self.lines, gap=8)
        self._scroller = scrolling(self._words)
        self._row = row(
            column(self._face, STRETCH, gap=0), self._scroller, gap=12, margins=(14, 12, 16, 12)
        )
        self.setLayout(self._row)
        for line in self.lines:
            line.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.setAccessibleName(tr("Coach"))
        self.hide()

    @property
    def plain(self) -> str:
        return paragraph(*(remark.spoken for remark in self.speech))

    def say(self, speech: Speech) -> None:
        if speech == self.speech:
            return
        self.speech = speech
        for number, line in enumerate(self.lines):
            line.setVisible(number < len(speech))
        for line, (text, mood) in zip(self.lines, speech, strict=False):
            line.lead = (
                (tr(HEADINGS[mood]), _INKS.get(mood, Colour.INK)) if mood in HEADINGS else None
            )
            line.say(text)
        self._scroller.verticalScrollBar().setValue(0)

    def put(self, box: QRect) -> None:
        """It scrolls only if it must: a scroll bar takes width, and would then be needed."""
        policy = Qt.ScrollBarPolicy
        fits = box.height() >= self.height_for(box.width())
        self._scroller.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if fits else policy.ScrollBarAlwaysOn
        )
        self.setGeometry(box)
        self._row.activate()

    def sizes(self) -> list[QSize]:
        """Those at which all its words show."""
        scale = theme.scale_of(self)
        longest = max(line.width_on_one_line() for line in self.lines[: len(self.speech)])
        widths = dict.fromkeys(round(min(w * scale, longest + 96 * scale)) for w in _WIDTHS)
        return [QSize(width, self.height_for(width)) for width in widths]

    def height_for(self, width: int) -> int:
        margins, face = self._row.contentsMargins(), self._face.sizeHint()
        room = width - margins.left() - margins.right() - face.width() - self._row.spacing()
        heights = [line.heightForWidth(room) for line in self.lines[: len(self.speech)]]
        words = sum(heights) + self._words.spacing() * (len(heights) - 1)
        return max(words, face.height()) + margins.top() + margins.bottom()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, box, 16 * theme.scale_of(self), Colour.PAPER, Colour.CARD_EDGE)
