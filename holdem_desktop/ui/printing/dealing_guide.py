"""How to deal a home game, on one page."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from holdem_desktop.engine.cards import parse_cards
from holdem_desktop.text.numbers import number
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.printing import ink
from holdem_desktop.ui.printing.paper import WIDTH, Block, PrintedPart, Printout, text_block
from holdem_desktop.ui.printing.small_table import SmallSeat, paint_small_table

_INDENT, _SIZE = 36, 15
_STEPS = (
    Message("Give everyone the same chips, and agree on the blinds. Draw cards for the button."),
    Message("The player to the left of the button posts the small blind, and the next the big."),
    Message(
        "Shuffle and cut. Deal one card at a time, face down, from the small blind to the left, "
        "until everyone has two."
    ),
    Message(
        "The player to the left of the big blind acts first. "
        "If nobody raises, the big blind may still check or raise."
    ),
    Message(
        "Gather the bets. Put the top card aside, face down, and deal three cards face up. "
        "From now on, the first player to the left of the button begins each round."
    ),
    Message("Put a card aside and deal one more, for a round of betting. Then do that once again."),
    Message(
        "Whoever bet or raised last in the last round shows first. If nobody bet, the first player "
        "to the left of the button does. The best five cards win."
    ),
    Message("Move the button one seat to the left."),
)
_CASES = (
    Message("In no-limit, a raise must add at least as much as the last bet or raise did."),
    Message(
        "A player who is all in can win from each opponent only as much as that player put in. "
        "The rest is a side pot."
    ),
    Message("Equal hands share the pot. An odd chip goes to the first winner after the button."),
    Message(
        "With two players, the button posts the small blind. "
        "It acts first before the flop, and last after it."
    ),
)


def dealing_printout() -> Printout:
    blocks = [Block(246, _paint_table)]
    blocks += [_entry(number(place), tr(step)) for place, step in enumerate(_STEPS, start=1)]
    blocks += [Block(8, lambda *_: None), text_block(tr("When players ask"), 19, 700, 8)]
    blocks += [_entry("", tr(case)) for case in _CASES]
    return Printout([PrintedPart(tr("How to deal a home game"), blocks, on_one_page=True)])


def _entry(sign: str, text: str) -> Block:
    return Block(ink.height_of(text, WIDTH - _INDENT, _SIZE) + 12, partial(_paint, sign, text))


def _paint(sign: str, text: str, painter: QPainter, box: QRectF) -> None:
    ink.disc(painter, QPointF(12, 11), 11 if sign else 3, sign)
    ink.words(painter, box.adjusted(_INDENT, 2, 0, 0), text, _SIZE)


def _paint_table(painter: QPainter, box: QRectF) -> None:
    names = (tr("Button"), tr("Small blind"), tr("Big blind"), tr("Acts first"), "", "")
    seats = [SmallSeat(name, (None, None)) for name in names]
    table = QRectF(130, 0, box.width() - 260, box.height() - 14)
    paint_small_table(painter, table, seats, 0, parse_cards("Kh 7d 2c 9s Qd"), "")
