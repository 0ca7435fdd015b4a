"""How a strategy is drawn: each action's fill, the grid of starting hands, and its legend."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from holdem_desktop.analysis import hand_grid
from holdem_desktop.coach.range_strategy import RARE, RangeStrategy
from holdem_desktop.engine.actions import FOLD, Action
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_LEAST_HEIGHT = 0.14  # Of a square, so that a rare hand's play can still be seen.
_STRIPES = ((1,), (-1,), (1, -1), (0,), (1, -1, 0))
"""By wager, from the smallest: the slopes of the stripes that tell it apart without colour."""


class Fill(NamedTuple):
    colour: QColor
    stripes: tuple[int, ...] = ()


def fills_of(actions: Sequence[Action]) -> list[Fill]:
    """By action. A larger wager is redder."""
    wagers = [action for action in actions if action.aggressive]
    low, high = Colour.WAGER.qcolor, Colour.ALL_IN.qcolor

    def fill(action: Action) -> Fill:
        if not action.aggressive:
            return Fill((Colour.FOLD if action == FOLD else Colour.CALL).qcolor)
        place = wagers.index(action)
        share = place / max(1, len(wagers) - 1)
        parts = zip(low.getRgb(), high.getRgb(), strict=True)  # type: ignore[call-overload]
        colour = QColor(*(round(a + share * (b - a)) for a, b in parts))
        return Fill(colour, _STRIPES[place % len(_STRIPES)])

    return [fill(action) for action in actions]


def paint_fill(painter: QPainter, box: QRectF, fill: Fill, spacing: float) -> None:
    painter.fillRect(box, fill.colour)
    if not fill.stripes:
        return
    painter.save()
    painter.setClipRect(box)
    painter.setPen(QPen(Colour.GROUND.faded(0.38), spacing / 5))
    reach, middle = box.width() + box.height(), box.center()
    steps = range(-int(reach / spacing / 2) - 1, int(reach / spacing / 2) + 2)
    for slope in fill.stripes:
        lean = slope * box.height() / 2
        for x in (middle.x() + step * spacing for step in steps):
            painter.drawLine(QLineF(x - lean, box.bottom(), x + lean, box.top()))
    painter.restore()


def paint_mix(
    painter: QPainter, box: QRectF, chances: Sequence[float], fills: Sequence[Fill], spacing: float
) -> None:
    """Side by side: the largest wager on the left, and the fold on the right."""
    left = box.left()
    for chance, fill in zip(reversed(chances), reversed(fills), strict=True):
        if chance > 0.005:
            part = QRectF(left, box.top(), chance * box.width(), box.height())
            paint_fill(painter, part, fill, spacing)
        left += chance * box.width()


def paint_squares(
    painter: QPainter,
    boxes: Sequence[QRectF],
    strategy: RangeStrategy | None,
) -> None:
    """A square is as full as its hand is likely to get here."""
    fills, side = fills_of(strategy.actions if strategy else ()), boxes[0].width()
    font = theme.font(min(side * 0.42, 5 + side * 0.25), 600)
    for cell, box in enumerate(boxes):
        mix = strategy.cells[cell] if strategy else None
        painter.fillRect(box, Colour.RAISED.faded(0.55))
        held = mix is not None and mix.weight >= RARE
        if mix and held:
            empty = (1 - max(_LEAST_HEIGHT, mix.weight)) * box.height()
            paint_mix(painter, box.adjusted(0, empty, 0, 0), mix.chances, fills, side / 4)
        name = hand_grid.short_name(cell)
        art.write(painter, box, name, font, Colour.TEXT if held else Colour.QUIET)


def paint_legend(
    painter: QPainter, box: QRectF, names: Sequence[str], fills: Sequence[Fill], size: float
) -> None:
    """In the order of the squares, on as many lines as `legend_lines` says."""
    across = -(-len(names) // legend_lines(len(names)))
    width, height = box.width() / across, box.height() / legend_lines(len(names))
    for place, (name, fill) in enumerate(zip(reversed(names), reversed(fills), strict=True)):
        line, column = divmod(place, across)
        entry = QRectF(box.left() + column * width, box.top() + line * height, width, height)
        swatch = QRectF(entry.left(), entry.center().y() - 0.6 * size, 1.2 * size, 1.2 * size)
        paint_fill(painter, swatch, fill, size / 2)
        words = entry.adjusted(1.6 * size, 0, -0.3 * size, 0)
        art.write(painter, words, name, theme.font(size), Colour.TEXT, art.LEFT)


def legend_lines(actions: int) -> int:
    return -(-actions // 3)
