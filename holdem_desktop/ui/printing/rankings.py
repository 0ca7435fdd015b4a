"""The nine kinds of hand, on one page."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from holdem_desktop.engine.ranking import Category
from holdem_desktop.guide.card_rows import RANKING_EXAMPLES
from holdem_desktop.guide.showdown_explanation import combination_size
from holdem_desktop.text.hands import CATEGORY_TITLES
from holdem_desktop.text.numbers import number
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.printing import ink
from holdem_desktop.ui.printing.paper import Block, PrintedPart, Printout, text_block

_ROW, _CARD = 84, 50
_MEANINGS = {
    Category.STRAIGHT_FLUSH: Message("Five cards in a row, all of one suit."),
    Category.FOUR_OF_A_KIND: Message("Four cards of one rank."),
    Category.FULL_HOUSE: Message("Three cards of one rank, and two of another."),
    Category.FLUSH: Message("Five cards of one suit."),
    Category.STRAIGHT: Message("Five cards in a row. The ace can be high or low."),
    Category.THREE_OF_A_KIND: Message("Three cards of one rank."),
    Category.TWO_PAIR: Message("Two cards of one rank, and two of another."),
    Category.PAIR: Message("Two cards of one rank."),
    Category.HIGH_CARD: Message("None of these. The highest card counts first."),
}


def rankings_printout() -> Printout:
    above = tr("Your hand is the best five of your two cards and the five on the board.")
    below = tr(
        "Between two hands of one kind, the higher cards with a thick edge win, and then the "
        "higher of the others. Suits never decide. Equal hands share the pot."
    )
    rows = [Block(_ROW, partial(_paint_row, *each)) for each in enumerate(RANKING_EXAMPLES, 1)]
    blocks = [text_block(above), *rows, text_block(below, below=0)]
    return Printout([PrintedPart(tr("Hand rankings, best first"), blocks, on_one_page=True)])


def _paint_row(place: int, category: Category, painter: QPainter, box: QRectF) -> None:
    left = box.right() - ink.row_width(5, _CARD) - 2
    ink.rule(painter, box.topLeft(), box.topRight())
    ink.disc(painter, QPointF(17, _ROW / 2), 16, number(place))
    ink.line(painter, QRectF(48, 12, left - 58, 28), tr(CATEGORY_TITLES[category]), 21, 700)
    ink.words(painter, QRectF(48, 42, left - 58, 38), tr(_MEANINGS[category]), 14)
    five = RANKING_EXAMPLES[category].five
    ink.cards(painter, five, QPointF(left, 7), _CARD, combination_size(category))
