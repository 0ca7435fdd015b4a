"""How a whole range is played at one turn, as it is shown. No NumPy: the window reads this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.holdings import holdings_by_kind, rounded_weight, weights_text
from holdem_desktop.coach.hand_groups import HandGroup
from holdem_desktop.engine.actions import Action

RARE = 0.02
"""A holding with less weight than this is in a range only because none is ever ruled out."""
_TRACE = 1e-6


class Mix(NamedTuple):
    """Some holdings, taken together by their weights."""

    weight: float
    """From 0 to 1: how often such a holding gets here."""
    share: float
    """Of the whole range."""
    chances: tuple[float, ...]
    """By action, as is the next."""
    values: tuple[float, ...]
    """The chips gained over folding."""


@dataclass(frozen=True)
class RangeStrategy:
    actions: tuple[Action, ...]
    """The fold unless a check is free, the check or call, then wagers from the smallest."""
    weights: tuple[float, ...]
    """By holding, as are the next two. It is 0 only where the board blocks the holding."""
    rows: tuple[int, ...]
    groups: tuple[HandGroup | None, ...]
    """Empty before the flop."""
    chances: tuple[tuple[float, ...], ...]
    """By row and action, as is the next."""
    values: tuple[tuple[float, ...], ...]

    @cached_property
    def cells(self) -> tuple[Mix | None, ...]:
        """By square of the grid. None where the board blocks all of its holdings."""
        by_kind = holdings_by_kind()
        return tuple(self._mix(by_kind[hand_grid.short_name(cell)]) for cell in hand_grid.CELLS)

    @cached_property
    def by_group(self) -> dict[HandGroup, Mix]:
        mixes = {
            group: self._mix([index for index, each in enumerate(self.groups) if each is group])
            for group in HandGroup
        }
        return {group: mix for group, mix in mixes.items() if mix}

    @cached_property
    def whole(self) -> Mix:
        mix = self._mix(range(len(self.weights)))
        assert mix is not None
        return mix

    def only(self, group: HandGroup) -> "RangeStrategy":
        """The same play, with the rest of the range all but left out."""
        both = zip(self.weights, self.groups, strict=True)
        return replace(self, weights=tuple(w if g is group else w * _TRACE for w, g in both))

    def chances_of(self, actions: Iterable[Action]) -> list[float]:
        """By holding: how often it takes one of these actions."""
        places = [self.actions.index(action) for action in actions]
        by_row = [sum(chances[place] for place in places) for chances in self.chances]
        return [by_row[row] for row in self.rows]

    def text_of(self, actions: Iterable[Action]) -> str:
        """The holdings that take one of these actions, as a range. Empty if there are none."""
        both = zip(self.weights, self.chances_of(actions), strict=True)
        weights = [rounded_weight(weight * chance) for weight, chance in both]
        return weights_text(weights) if any(weights) else ""

    def reached_by(self, weights: Sequence[float]) -> "RangeStrategy":
        """The same play, for another range."""
        most, both = max(weights), zip(weights, self.weights, strict=True)
        return replace(
            self, weights=tuple(max(new / most, _TRACE) * (old > 0) for new, old in both)
        )

    @cached_property
    def _total(self) -> float:
        return sum(self.weights)

    def _mix(self, holdings: Sequence[int]) -> Mix | None:
        held = [(self.weights[i], self.rows[i]) for i in holdings if self.weights[i]]
        if not held:
            return None
        total, places = sum(weight for weight, _ in held), range(len(self.actions))

        def mean(table: Sequence[Sequence[float]]) -> tuple[float, ...]:
            return tuple(sum(w * table[row][place] for w, row in held) / total for place in places)

        return Mix(total / len(held), total / self._total, mean(self.chances), mean(self.values))
