"""The course of a hand, on one page."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from holdem_desktop.engine.cards import parse_cards
from holdem_desktop.engine.rules import Street
from holdem_desktop.text.games import STREET_TITLES
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.printing import ink
from holdem_desktop.ui.printing.paper import Block, PrintedPart, Printout, text_block
from holdem_desktop.ui.theme import art

_BOX, _GAP, _CARD = 70, 20, 36
_BOARD = parse_cards("Kh 7d 2c 9s Qd")
_ROUNDS = {
    Street.PREFLOP: Message(
        "Each player gets two cards. A round of betting begins to the left of the big blind."
    ),
    Street.FLOP: Message(
        "Three shared cards are dealt. A round of betting begins to the left of the button."
    ),
    Street.TURN: Message("A fourth shared card is dealt, and there is a round of betting."),
    Street.RIVER: Message("The fifth shared card is dealt, and there is a last round of betting."),
}
_AFTER_A_TURN = (
    Message("The player to your left is next."),
    Message("When all but one have folded, that player wins the pot at once."),
    Message("When all have acted and the bets are equal, the round ends."),
)


def flowchart_printout() -> Printout:
    posting = tr("The two players to the left of the button put in the small and the big blind.")
    showing = tr("The best five cards win the pot. Then the button moves one seat to the left.")
    stages: list[tuple[str, str, Street | None]] = [(tr("Blinds"), posting, None)]
    stages += [(tr(STREET_TITLES[each]), tr(text), each) for each, text in _ROUNDS.items()]
    blocks = [Block(_BOX + _GAP, partial(_paint_stage, *stage, True)) for stage in stages]
    blocks.append(Block(_BOX + _GAP, partial(_paint_stage, tr("Showdown"), showing, None, False)))
    blocks += [text_block(tr("A round of betting"), 21, 700, 6), Block(262, _paint_round)]
    return Printout([PrintedPart(tr("The course of a hand"), blocks, on_one_page=True)])


def _paint_stage(
    title: str, text: str, street: Street | None, goes_on: bool, painter: QPainter, box: QRectF
) -> None:
    art.rounded(painter, QRectF(1, 1, box.width() - 2, _BOX), 10, None, ink.BLACK, 1.4)
    ink.line(painter, QRectF(14, 1, 118, _BOX), title, 20, 700)
    left = box.right() - ink.row_width(5, _CARD) - 12
    right = box.right() if street is None else left
    ink.words(painter, QRectF(140, 1, right - 150, _BOX), text, 14, align=art.LEFT)
    if street is not None:
        ink.cards(painter, _BOARD[: street.board_size] or (None, None), QPointF(left, 11), _CARD)
    if goes_on:
        ink.arrow(painter, QPointF(66, _BOX + 1), QPointF(66, _BOX + _GAP))


def _paint_round(painter: QPainter, box: QRectF) -> None:
    half = box.width() / 2

    def node(area: QRectF, text: str, weight: int = 400) -> QRectF:
        art.rounded(painter, area, 10, None, ink.BLACK, 1.4)
        ink.words(painter, area.adjusted(10, 0, -10, 0), text, 14, weight, art.CENTRE)
        return area

    asked = node(QRectF(half - 190, 4, 380, 44), tr("Is there a bet for you to match?"), 700)
    choices = (
        (tr("No"), tr("Check: put in nothing.\nBet: put in the first chips.")),
        (tr("Yes"), tr("Fold: give up.\nCall: match the bet.\nRaise: make the bet bigger.")),
    )
    after = node(QRectF(30, 186, box.width() - 31, 72), "\n".join(map(tr, _AFTER_A_TURN)))
    for side, (answer, text) in zip((-1, 1), choices, strict=True):
        x = half + 15 + side * 150
        taken = node(QRectF(x - 140, 88, 280, 68), text)
        ink.arrow(painter, QPointF(x, asked.bottom()), QPointF(x, taken.top()))
        ink.line(painter, QRectF(x + 8, asked.bottom(), 80, 36), answer, 14, 700)
        ink.arrow(painter, QPointF(x, taken.bottom()), QPointF(x, after.top()))
    start, end = after.center().y(), asked.center().y()
    back = ((after.left(), start), (4, start), (4, end), (asked.left(), end))
    ink.arrow(painter, *(QPointF(*point) for point in back))
