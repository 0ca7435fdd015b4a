"""All 1,326 holdings at once against whole ranges, over the ways that a board can end."""

from collections.abc import Sequence
from functools import cache, cached_property, reduce
from operator import mul

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.evaluator import Boards, CardSets, finished_boards
from holdem_desktop.analysis.ranges import HOLDING_CARDS, HOLDING_SETS, Range
from holdem_desktop.engine.cards import DECK, Cards

Grid = NDArray[np.float64]
"""A row for each runout, a column for each holding."""


class Showdowns:
    """`most` samples that many runouts, always the same ones for a board."""

    def __init__(self, board: Cards, most: int | None = None) -> None:
        boards = CardSets(*(part[:, None] for part in finished_boards(board, most)))
        self.possible = boards.mask & HOLDING_SETS.mask == 0
        self.ranks = Boards(boards).rank(HOLDING_SETS) * self.possible

    def standing(self, weights: Range) -> Grid:
        """The share of a range that each holding beats, ties halved, its own cards ignored."""
        at, up_to = self._sums(self._cells, weights * self.possible, 1)
        shares = (up_to - at / 2) / np.maximum(up_to[:, -1:], 1e-300)
        return np.asarray(shares.take(self._cells))

    def against(self, weights: Range) -> tuple[Grid, Grid, Grid]:
        """The weight of a range that each holding beats, that it ties, and that it can meet."""
        held, (piles, cells) = weights * self.possible, self._by_card
        at, up_to = self._sums(self._cells, held, 1)
        card_at, card_up_to = self._sums(cells, np.stack([held, held]), len(DECK))
        # A holding is blocked by both of its own cards, so it is taken away once too often.
        tied = at.take(self._cells) - card_at.take(cells).sum(axis=0) + held
        beaten = up_to.take(self._cells) - card_up_to.take(cells).sum(axis=0) + held - tied
        met = up_to[:, -1:] - card_up_to[:, -1].take(piles).sum(axis=0) + held
        return beaten * self.possible, tied * self.possible, met * self.possible

    def equities(self, rivals: Sequence[Range]) -> Range:
        """By holding. Exact against one rival; several are taken not to block each other."""
        beaten, tied, met = zip(*(self.against(each / each.sum()) for each in rivals), strict=True)
        # A pot split k ways is worth the integral of t ** (k - 1) from 0 to 1.
        points, weights = _quadrature(len(rivals))
        shares = sum(
            weight * reduce(mul, (b + point * t for b, t in zip(beaten, tied, strict=True)))
            for point, weight in zip(points, weights, strict=True)
        )
        total = np.maximum(reduce(mul, met).sum(axis=0), 1e-300)
        return np.asarray(np.sum(shares, axis=0) / total).clip(0, 1)

    @cached_property
    def _levels(self) -> NDArray[np.intp]:
        """The ranks renumbered without gaps, so that the sums over them are short."""
        rows = np.arange(len(self.ranks))[:, None]
        order = np.argsort(self.ranks, axis=1, kind="stable") + rows * self.ranks.shape[1]
        steps = np.diff(self.ranks.take(order), axis=1, prepend=np.uint16(0)) > 0
        levels = np.empty(self.ranks.shape, np.intp)
        levels.put(order, steps.cumsum(axis=1))
        return levels

    @cached_property
    def _height(self) -> int:
        return int(self._levels.max()) + 1

    @cached_property
    def _cells(self) -> NDArray[np.intp]:
        return self._levels + np.arange(len(self.ranks))[:, None] * self._height

    @cached_property
    def _by_card(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """For each of a holding's two cards, its pile of all who hold it, and its cell there."""
        piles = np.arange(len(self.ranks))[:, None] * len(DECK) + HOLDING_CARDS.T[:, None, :]
        return piles, piles * self._height + self._levels

    def _sums(self, cells: NDArray[np.intp], held: Grid, piles: int) -> tuple[Grid, Grid]:
        size = len(self.ranks) * piles * self._height
        at = np.asarray(np.bincount(cells.ravel(), held.ravel(), size), float)
        at = at.reshape(-1, self._height)
        return at, at.cumsum(axis=1)


@cache
def _quadrature(degree: int) -> tuple[Range, Range]:
    points, weights = np.polynomial.legendre.leggauss(degree // 2 + 1)
    return (points + 1) / 2, weights / 2
