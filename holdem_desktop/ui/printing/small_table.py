"""A table in outline, with its players, cards and bets."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from holdem_desktop.engine.cards import Card, Cards
from holdem_desktop.ui.printing import ink
from holdem_desktop.ui.theme import art

_ROOMY = 6


class SmallSeat(NamedTuple):
    name: str
    cards: Sequence[Card | None]
    """Empty for a player who is out of the hand."""
    note: str = ""


def paint_small_table(
    painter: QPainter, box: QRectF, seats: Sequence[SmallSeat], button: int, board: Cards, pot: str
) -> None:
    """The seats run clockwise from the bottom."""
    card = 21 if len(seats) <= _ROOMY else 16
    width, height = 4 * card + 2, card * art.CARD_ASPECT + 27
    felt = box.adjusted(width / 2, height / 2, -width / 2, -height / 2)
    cloth = felt.adjusted(width / 2 + 1, height / 2 + 2, -width / 2 - 1, -height / 2 - 2)
    art.rounded(painter, cloth, cloth.height() / 2, None, ink.GREY, 1.5)
    middle = box.center()
    ink.cards(painter, board, middle - QPointF(ink.row_width(5, 23) / 2, 22), 23)
    ink.line(painter, QRectF(middle.x() - 70, middle.y() + 12, 140, 15), pot, 12, 600, art.CENTRE)
    for place, seat in enumerate(seats):
        plate = QRectF(0, 0, width, height)
        plate.moveCenter(_on_the_rail(felt, place / len(seats)))
        left = plate.center().x() - ink.row_width(2, card) / 2
        ink.cards(painter, seat.cards, QPointF(left, plate.top()), card)
        name = QRectF(plate.left(), plate.bottom() - 26, width, 14)
        colour = ink.BLACK if seat.cards else ink.GREY
        ink.line(painter, name, seat.name, 11, 700 if seat.cards else 400, art.CENTRE, colour)
        ink.line(painter, name.translated(0, 12), seat.note, 10, 400, art.CENTRE, colour)
        if place == button:
            at = QPointF(left - 10, plate.top() + card * 0.9)
            ink.disc(painter, at, 7.5, "D")


def _on_the_rail(felt: QRectF, share: float) -> QPointF:
    """Between an oval and its box, so that neighbours keep apart."""
    x, y = -sin(2 * pi * share), cos(2 * pi * share)
    reach = (x**4 + y**4) ** -0.25
    return felt.center() + QPointF(x * reach * felt.width(), y * reach * felt.height()) / 2
