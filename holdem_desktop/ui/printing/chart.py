"""A chart of hands, with a shade or a pattern in place of each colour."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from holdem_desktop.analysis import hand_grid
from holdem_desktop.coach.range_strategy import RARE, RangeStrategy
from holdem_desktop.engine.actions import FOLD, Action
from holdem_desktop.engine.cards import Cards
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.strategy_view import WordedStrategy
from holdem_desktop.ui.printing import ink
from holdem_desktop.ui.printing.paper import WIDTH, Block, PrintedPart, Printout, text_block
from holdem_desktop.ui.theme import art

_SIDE, _NAME, _LINE = WIDTH / hand_grid.SIDE, 19, 28
_STRIPES = ((), (1,), (0,), (1, -1), (-1,))
"""By wager, from the smallest: the slopes of white stripes on black."""
_LEAST_HEIGHT = 0.2


def chart_printout(worded: WordedStrategy, title: str, caption: str, board: Cards) -> Printout:
    strategy = worded.strategy
    blocks = [text_block(caption, 13, below=8)]
    if board:
        blocks.append(Block(52, lambda painter, _: ink.cards(painter, board, QPointF(1, 1), 31)))
    names = worded.shares(strategy.whole)
    key = tr(
        "A wider part of a bar is an action that is taken more often. A lower bar is a hand that "
        "gets here less often, and a hand without a bar never does."
    )
    blocks += [
        Block(WIDTH + 10, partial(_paint_grid, strategy)),
        Block(_LINE * -(-len(names) // 3) + 6, partial(_paint_legend, strategy.actions, names)),
        text_block(key, 12, below=0),
    ]
    return Printout([PrintedPart(title, blocks, on_one_page=True)])


def _paint_grid(strategy: RangeStrategy, painter: QPainter, _box: QRectF) -> None:
    for cell, mix in enumerate(strategy.cells):
        row, column = divmod(cell, hand_grid.SIDE)
        square = QRectF(column * _SIDE, row * _SIDE, _SIDE, _SIDE)
        art.rounded(painter, square, 0, None, ink.GREY, 0.6)
        name = QRectF(square.left(), square.top() + 1, _SIDE, _NAME)
        if mix is None or mix.weight < RARE:
            ink.line(painter, name, hand_grid.short_name(cell), 13, 400, art.CENTRE, ink.GREY)
            continue
        ink.line(painter, name, hand_grid.short_name(cell), 14, 700, art.CENTRE)
        bar = square.adjusted(3, _NAME + 1, -3, -3)
        bar.setTop(bar.bottom() - bar.height() * max(_LEAST_HEIGHT, mix.weight))
        left = bar.left()
        for action, chance in reversed(list(zip(strategy.actions, mix.chances, strict=True))):
            if chance > 0.005:
                part = QRectF(left, bar.top(), chance * bar.width(), bar.height())
                _paint_shade(painter, part, action, strategy.actions)
            left += chance * bar.width()


def _paint_legend(
    actions: Sequence[Action], names: Sequence[str], painter: QPainter, _box: QRectF
) -> None:
    for place, (action, name) in enumerate(reversed(list(zip(actions, names, strict=True)))):
        row, column = divmod(place, 3)
        swatch = QRectF(1 + column * WIDTH / 3, row * _LINE, 30, 21)
        _paint_shade(painter, swatch, action, actions)
        ink.line(painter, swatch.adjusted(38, 0, WIDTH / 3 - 36, 0), name, 14)


def _paint_shade(painter: QPainter, box: QRectF, action: Action, among: Sequence[Action]) -> None:
    fill = ink.BLACK if action.aggressive else ink.WHITE if action == FOLD else ink.PALE.darker(115)
    art.rounded(painter, box, 0, fill, ink.PALE if action == FOLD else None, 1)
    if not action.aggressive:
        return
    wagers = [each for each in among if each.aggressive]
    painter.save()
    painter.setClipRect(box.adjusted(0.5, 0.5, -0.5, -0.5))
    painter.setPen(QPen(ink.WHITE, 2))
    for slope in _STRIPES[wagers.index(action) % len(_STRIPES)]:
        lean = slope * box.height()
        for x in range(int(box.left() - box.height()), int(box.right() + box.height()), 7):
            painter.drawLine(QLineF(x, box.bottom(), x + lean, box.top()))
    painter.restore()
