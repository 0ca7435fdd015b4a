"""A worksheet, and then its answers on a page of their own."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from holdem_desktop.guide.glossary import unmarked
from holdem_desktop.lessons.drills import Drill
from holdem_desktop.lessons.worksheet import PaperExercise, worksheet
from holdem_desktop.text.numbers import number
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.printing import ink
from holdem_desktop.ui.printing.paper import WIDTH, Block, PrintedPart, Printout

_ROW, _CARD, _ANSWER_CARD, _INDENT = 101, 34, 26, 36


def worksheet_printout(drills: Sequence[Drill], count: int, seed: int) -> Printout:
    """Both titles hold the seed, so that a sheet can be matched with its answers."""
    exercises = list(enumerate(worksheet(drills, count, seed), start=1))
    tasks = [Block(_ROW, partial(_paint_task, *each)) for each in exercises]
    answers = [_answer(*each) for each in exercises]
    return Printout(
        [
            PrintedPart(
                tr("Worksheet {number}", number=str(seed)), [Block(34, _paint_name), *tasks]
            ),
            PrintedPart(tr("Answers to worksheet {number}", number=str(seed)), answers),
        ]
    )


def _paint_name(painter: QPainter, _box: QRectF) -> None:
    ink.line(painter, QRectF(0, 0, 70, 24), tr("Name"), 15, 600)
    ink.rule(painter, QPointF(74, 21), QPointF(380, 21), ink.GREY)


def _paint_task(place: int, exercise: PaperExercise, painter: QPainter, _box: QRectF) -> None:
    ink.disc(painter, QPointF(12, 15), 12, number(place))
    ink.line(painter, QRectF(_INDENT, 4, WIDTH - _INDENT, 22), exercise.task, 15, 600)
    left = float(_INDENT)
    for name, cards in ((pgettext("noun", "Board"), exercise.board), *exercise.hands):
        width = ink.row_width(len(cards), _CARD)
        ink.cards(painter, cards, QPointF(left, 30), _CARD)
        ink.line(painter, QRectF(left, 79, width + 16, 15), name, 11, colour=ink.GREY)
        left += width + 22
    ink.rule(painter, QPointF(left + 6, 77), QPointF(WIDTH, 77), ink.GREY)


def _answer(place: int, exercise: PaperExercise) -> Block:
    text, cards = unmarked(exercise.reason), exercise.answer_cards
    above = 38 if cards else 22

    def paint(painter: QPainter, box: QRectF) -> None:
        ink.disc(painter, QPointF(12, 14), 12, number(place))
        ink.line(painter, QRectF(_INDENT, 3, WIDTH - _INDENT, 22), exercise.answer, 16, 700)
        ink.cards(painter, cards, QPointF(_INDENT, 2), _ANSWER_CARD)
        ink.words(painter, box.adjusted(_INDENT, 5 + above, 0, 0), text, 14)

    return Block(above + max(24, ink.height_of(text, WIDTH - _INDENT, 14)) + 16, paint)
