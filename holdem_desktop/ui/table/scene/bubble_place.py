"""Finding room for the coach's bubble: near what it speaks of, and never on it."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import ceil, hypot
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize

_CELLS_ACROSS = 80
_COVER_COST = 0.05
"""Covering a square pixel is as bad as being this many pixels further away."""
_STAY = 90
"""A bubble stays where it is unless another place is better by this many pixels."""
_CLOSELY_LOOKED_AT = 40


class Surroundings(NamedTuple):
    """In the view's pixels."""

    size: QSize
    subject: QRectF
    """Empty if the bubble points at nothing."""
    keep_clear: Sequence[QRectF]
    others: Sequence[QRectF]
    """Covered only where there is no better place."""


class _Coverage:
    """How many cells of a grid are covered, within any rectangle of cells."""

    def __init__(self, boxes: Iterable[QRectF], cell: float, columns: int, rows: int) -> None:
        grid = [[0] * columns for _ in range(rows)]
        for box in boxes:
            left, right = max(0, int(box.left() / cell)), min(columns, ceil(box.right() / cell))
            for row in grid[max(0, int(box.top() / cell)) : max(0, ceil(box.bottom() / cell))]:
                row[left : max(left, right)] = [1] * (right - left)
        self._sums = [[0] * (columns + 1)]
        for row in grid:
            above = self._sums[-1]
            self._sums.append(
                [a + b for a, b in zip(above, accumulate(row, initial=0), strict=True)]
            )

    def within(self, x: int, y: int, across: int, down: int) -> int:
        top, bottom = self._sums[y], self._sums[y + down]
        return bottom[x + across] - bottom[x] - top[x + across] + top[x]


def place_bubble(around: Surroundings, sizes: Sequence[QSize], was: QRect) -> QRect | None:
    """Of `sizes`, the earlier are preferred. None if none fits beside what must stay clear."""
    cell = around.size.width() / _CELLS_ACROSS
    rows = int(around.size.height() / cell)
    gap = cell / 2
    wide = [box.adjusted(-gap, -gap, gap, gap) for box in around.keep_clear]
    if not (subject := around.subject).isEmpty():
        wide.append(subject.adjusted(-3 * gap, -3 * gap, 3 * gap, 3 * gap))  # Room for the tail.
    forbidden, others = (
        _Coverage(each, cell, _CELLS_ACROSS, rows) for each in (wide, around.others)
    )
    aim = subject if not subject.isEmpty() else QRectF(0, 0, 1, 1)
    (aim_x, aim_y), reach = (aim.center().x(), aim.center().y()), aim.size() / 2
    reach_x, reach_y = reach.width(), reach.height()
    found = []
    for rank, size in enumerate(sizes):
        width, height = size.width(), size.height()
        across, down = ceil(width / cell + 0.5), ceil(height / cell + 0.5)
        for y in range(rows - down + 1):
            for x in range(_CELLS_ACROSS - across + 1):
                if forbidden.within(x, y, across, down):
                    continue
                left, top = (x + across / 2) * cell - width / 2, (y + down / 2) * cell - height / 2
                dx, dy = abs(left + width / 2 - aim_x), abs(top + height / 2 - aim_y)
                apart = hypot(max(0, dx - width / 2 - reach_x), max(0, dy - height / 2 - reach_y))
                cost = apart + 0.05 * hypot(dx, dy) + 30 * rank
                cost += _COVER_COST * cell * cell * others.within(x, y, across, down)
                cost -= _STAY * (abs(left - was.x()) + abs(top - was.y()) < cell)
                found.append((cost, round(left), round(top), width, height))
    best = [(cost, QRect(*box)) for cost, *box in sorted(found)[: 8 * _CLOSELY_LOOKED_AT : 8]]
    if not best:
        return None
    return min(best, key=lambda each: each[0] + _crossing(QRectF(each[1]), around))[1]


def tail(bubble: QRectF, subject: QRectF) -> QLineF:
    """From just inside the bubble to the nearest edge of its subject."""
    inset = min(28, bubble.height() / 2)
    start = _closest(bubble.adjusted(inset, inset, -inset, -inset), subject.center())
    end = _closest(subject.adjusted(-3, -3, 3, 3), (start + subject.center()) / 2)
    if subject.contains(end):
        end = _closest(subject.adjusted(-3, -3, 3, 3), start)
    return QLineF(_closest(bubble.adjusted(inset, inset, -inset, -inset), end), end)


def _closest(box: QRectF, to: QPointF) -> QPointF:
    x, y = min(max(to.x(), box.left()), box.right()), min(max(to.y(), box.top()), box.bottom())
    return QPointF(x, y)


def _crossing(bubble: QRectF, around: Surroundings) -> float:
    """The cost of a tail that runs over other things."""
    if around.subject.isEmpty():
        return 0
    line, boxes = tail(bubble, around.subject), (*around.keep_clear, *around.others)
    points = [line.pointAt(step / 12) for step in range(1, 12)]
    crossed = sum(any(box.contains(point) for box in boxes) for point in points)
    return 3 * line.length() * crossed / 12
