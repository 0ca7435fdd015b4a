"""Drawing in black and white: words, boxes, arrows and cards. It never depends on the theme."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from holdem_desktop.engine.cards import Card, Suit
from holdem_desktop.ui.theme import art, theme

BLACK, GREY, PALE, WHITE = (QColor(level, level, level) for level in (0, 90, 205, 255))
CARD_GAP = 0.08
"""Of a card's width."""
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_HOLLOW = {Suit.HEARTS: (0.64, -0.02), Suit.DIAMONDS: (0.66, 0)}
"""The red suits are outlines: the size of the white inside, and how far down it lies."""


def font(size: float, weight: int = 400) -> QFont:
    """Without hinting, so that a line breaks at the same word on the screen and on paper."""
    face = theme.font(size, min(weight, 600))  # In a PDF file, Qt makes a bold face bolder again.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    face.clearFeatures()
    return face


def line(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    weight: int = 400,
    align: Qt.AlignmentFlag = art.LEFT,
    colour: QColor = BLACK,
) -> None:
    art.write(painter, box, text, font(size, weight), colour, align, shrink=0.6)


def height_of(text: str, width: float, size: float, weight: int = 400) -> float:
    flags = TOP_LEFT | Qt.TextFlag.TextWordWrap
    metrics = QFontMetricsF(font(size, weight))
    return metrics.boundingRect(QRectF(0, 0, width - 4, 0), flags, text).height() if text else 0


def words(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    weight: int = 400,
    align: Qt.AlignmentFlag = TOP_LEFT,
) -> None:
    painter.setFont(font(size, weight))
    painter.setPen(BLACK)
    painter.drawText(box, align | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip, text)


def rule(painter: QPainter, start: QPointF, end: QPointF, colour: QColor = PALE) -> None:
    painter.setPen(QPen(colour, 1))
    painter.drawLine(start, end)


def arrow(painter: QPainter, *points: QPointF) -> None:
    painter.setPen(QPen(BLACK, 1.6))
    painter.drawPolyline(points)
    last = QLineF(points[-2], points[-1])
    for turn in (150, -150):
        painter.drawLine(QLineF.fromPolar(9, last.angle() + turn).translated(last.p2()))


def disc(painter: QPainter, centre: QPointF, radius: float, text: str) -> None:
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    art.rounded(painter, box, radius, BLACK)
    line(painter, box, text, 1.15 * radius, 700, art.CENTRE, WHITE)


def card(painter: QPainter, shown: Card | None, box: QRectF, *, stressed: bool = False) -> None:
    """None is a card that lies face down."""
    width = box.width()
    edge = width / 18 if stressed else max(0.7, width / 55)
    art.rounded(painter, box, width / 9, PALE if shown is None else WHITE, BLACK, edge)
    if shown is None:
        return
    rank = QRectF(box.left(), box.top() + 0.04 * width, width, 0.66 * width)
    line(painter, rank, art.card_index(shown), 0.58 * width, 700, art.CENTRE)
    suit = QRectF(box.left() + 0.2 * width, box.top() + 0.7 * width, 0.6 * width, 0.6 * width)
    name = f"cards/{shown.suit.name.lower()}"
    art.draw(painter, name, suit, BLACK)
    if shown.suit in _HOLLOW:
        share, down = _HOLLOW[shown.suit]
        inside = QRectF(QPointF(), suit.size() * share)
        inside.moveCenter(suit.center() + QPointF(0, down * suit.height()))
        art.draw(painter, name, inside, WHITE)


def cards(
    painter: QPainter, shown: Sequence[Card | None], at: QPointF, width: float, stressed: int = 0
) -> None:
    """In a row from its top left corner. The first `stressed` have a thick edge."""
    for place, each in enumerate(shown):
        left = at.x() + place * width * (1 + CARD_GAP)
        box = QRectF(left, at.y(), width, width * art.CARD_ASPECT)
        card(painter, each, box, stressed=place < stressed)


def row_width(count: int, width: float) -> float:
    return width * (count + CARD_GAP * (count - 1))
