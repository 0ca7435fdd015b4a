"""The user's play when first in at one seat, beside the coach's chart for it."""

from collections.abc import Collection, Iterable, Mapping

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.holdings import HOLDINGS
from holdem_desktop.coach.range_strategy import RangeStrategy
from holdem_desktop.engine.actions import Action, Kind
from holdem_desktop.stats.openings import OPENING_KINDS, OpeningCounts
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import paragraph, sentence_case
from holdem_desktop.text.translation import ngettext, tr

FEWEST_OPENINGS = 30
OPENING_ACTIONS = tuple(Action(kind, int(kind is Kind.RAISE)) for kind in OPENING_KINDS)
"""Raises of every size count as one action."""
Shares = tuple[float, ...]
"""Of folds, calls and raises."""


class OpeningComparison:
    def __init__(self, counts: Mapping[int, OpeningCounts], chart: RangeStrategy | None) -> None:
        self._counts = counts
        self._coach = _by_kind(chart) if chart else {}
        self.yours = _strategy({cell: _shares([each]) for cell, each in counts.items()})
        self.coach = _strategy(self._coach)

    @property
    def your_text(self) -> str:
        if not (times := sum(map(sum, self._counts.values()))):
            return tr("No hands yet. Those with antes or short stacks are left out.")
        said = _play_text(self._counts.values())
        return paragraph(said, tr("Too few hands to tell.") if times < FEWEST_OPENINGS else "")

    @property
    def coach_text(self) -> str:
        """For the cards that the user was dealt, so that their luck is no part of a difference."""
        if not self._coach:
            return tr("The coach has no chart for this seat.")
        dealt = {cell: sum(each) for cell, each in self._counts.items()}
        times = dealt or {cell: len(hand_grid.holdings_of(cell)) for cell in hand_grid.CELLS}
        parts = ([count * share for share in self._coach[cell]] for cell, count in times.items())
        _, calls, raises = map(percent, _shares(parts))
        shares = {"raises": raises, "calls": calls}
        if dealt:
            return tr("With the same cards, the coach raises {raises} and calls {calls}.", **shares)
        return tr("Of all hands, the coach raises {raises} and calls {calls}.", **shares)

    def cell_text(self, cell: int) -> str:
        name, yours = sentence_case(hand_grid.long_name(cell)), self._counts.get(cell)
        mine = _play_text([yours]) if yours else tr("You have not had it here.")
        said = f"{name}: {mine}"
        if not self._coach:
            return said
        _, calls, raises = map(percent, self._coach[cell])
        coach = tr("The coach raises {raises} and calls {calls}.", raises=raises, calls=calls)
        return paragraph(said, coach)


def _play_text(counts: Collection[OpeningCounts]) -> str:
    _, calls, raises = map(percent, _shares(counts))
    return ngettext(
        "In {count} hand, you raised {raises} and called {calls}.",
        "In {count} hands, you raised {raises} and called {calls}.",
        sum(map(sum, counts)),
        raises=raises,
        calls=calls,
    )


def _shares(parts: Iterable[Iterable[float]]) -> Shares:
    sums = [sum(column) for column in zip(*parts, strict=True)]
    return tuple(each / sum(sums) for each in sums)


def _by_kind(chart: RangeStrategy) -> dict[int, Shares]:
    kinds = [action.kind for action in chart.actions]
    return {
        cell: tuple(
            sum(chance for each, chance in zip(kinds, mix.chances, strict=True) if each is kind)
            for kind in OPENING_KINDS
        )
        for cell, mix in enumerate(chart.cells)
        if mix
    }


def _strategy(shares: Mapping[int, Shares]) -> RangeStrategy:
    """A cell without shares has no weight, so the grid leaves it empty."""
    cells, nothing = tuple(map(hand_grid.cell_of, HOLDINGS)), (0.0,) * len(OPENING_ACTIONS)
    return RangeStrategy(
        actions=OPENING_ACTIONS,
        weights=tuple(float(cell in shares) for cell in cells),
        rows=cells,
        groups=(),
        chances=tuple(shares.get(cell, nothing) for cell in hand_grid.CELLS),
        values=(nothing,) * len(hand_grid.CELLS),
    )
