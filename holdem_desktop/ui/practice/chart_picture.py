"""A chart as a picture of its own, to save."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from holdem_desktop.analysis import hand_grid
from holdem_desktop.engine.cards import Cards
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.strategy_painting import (
    fills_of,
    legend_lines,
    paint_legend,
    paint_squares,
)
from holdem_desktop.ui.coach.strategy_view import WordedStrategy
from holdem_desktop.ui.practice.chart_key import FULLNESS
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_STEP, _MARGIN, _LINE = 88, 40, 44


def chart_picture(worded: WordedStrategy, title: str, caption: str, board: Cards) -> QImage:
    side, font = _STEP * hand_grid.SIDE, theme.font(24)
    wrapped = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
    words = QFontMetricsF(font).boundingRect(QRectF(0, 0, side, 0), wrapped, caption)
    words = QRectF(_MARGIN, _MARGIN + 56, side, words.height())
    top, lines = words.bottom() + 20, legend_lines(len(worded.names))
    legend = QRectF(_MARGIN, top + side + 12, side, lines * _LINE)
    key = QRectF(_MARGIN, legend.bottom() + 8, side, 70)
    image = QImage(side + 2 * _MARGIN, round(key.bottom()) + _MARGIN, QImage.Format.Format_RGB32)
    image.fill(Colour.PANEL.qcolor)
    places = (divmod(cell, hand_grid.SIDE) for cell in hand_grid.CELLS)
    boxes = [QRectF(_MARGIN + x * _STEP, top + y * _STEP, _STEP - 3, _STEP - 3) for y, x in places]
    strategy = worded.strategy
    with art.smooth(QPainter(image)) as painter:
        for place, card in enumerate(board, start=-len(board)):
            box = QRectF(_MARGIN + side + 86 * place, _MARGIN, 80, 46)
            art.draw_small_card(painter, card, box, four_colours=True)
        heading = QRectF(_MARGIN, _MARGIN, side - 86 * len(board), 48)
        art.write(painter, heading, title, theme.font(38, 700), Colour.TEXT, art.LEFT)
        painter.setFont(font)
        painter.setPen(Colour.QUIET.qcolor)
        painter.drawText(words, wrapped, caption)
        painter.drawText(key, wrapped, tr(FULLNESS))
        paint_squares(painter, boxes, strategy)
        paint_legend(painter, legend, worded.shares(strategy.whole), fills_of(strategy.actions), 24)
    return image
