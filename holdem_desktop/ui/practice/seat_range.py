"""One player's range: the grid, and what it holds on this board."""

from collections.abc import Mapping

from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from holdem_desktop.coach.range_summary import RangeSummary
from holdem_desktop.text.numbers import chance
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.range_grid import RangeGrid
from holdem_desktop.ui.common.bar_chart import Bar, BarChart
from holdem_desktop.ui.common.choices import Dropdown
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import column, row
from holdem_desktop.ui.theme.colours import Colour


class SeatRange(QWidget):
    def __init__(self, least_side: int = 290) -> None:
        super().__init__()
        self._ranges: Mapping[int, RangeSummary] = {}
        self.chosen: int | None = None
        """By the user."""
        self.seats: Dropdown[int] = Dropdown(tr("Whose range"), {})
        self.seats.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.seats.setProperty("widest", 200)
        self.share, self.detail = ElidedLabel("strong"), ElidedLabel("quiet")
        self.grid, self.holdings = RangeGrid(least_side), BarChart(tr("On this board"), whole=1)
        self.grid.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        top = row(self.seats, self.share)
        top.setStretch(1, 1)
        self.setLayout(column(top, self.grid, self.detail, self.holdings, gap=6))
        self.seats.activated.connect(self._choose)
        for signal in (self.grid.pointed, self.grid.pressed):
            signal.connect(lambda cell: self.detail.setText(self.grid.spoken(cell)))

    def show_seats(self, names: Mapping[int, str], first: int) -> None:
        """`first` is shown unless the user has chosen another of them."""
        self.seats.offer(names, next((seat for seat in names if seat == self.chosen), first))
        self.show_ranges({})

    def show_ranges(self, ranges: Mapping[int, RangeSummary]) -> None:
        self._ranges = ranges
        self._refresh()

    @property
    def summary(self) -> RangeSummary | None:
        return self._ranges.get(self.seats.value) if self.seats.count() else None

    def _choose(self) -> None:
        self.chosen = self.seats.value
        self._refresh()

    def _refresh(self) -> None:
        self.grid.show_range(summary := self.summary)
        self.detail.setText(tr("The fuller a square, the likelier that hand."))
        share = tr("{percent} of all hands", percent=chance(summary.width)) if summary else ""
        self.share.setText(share)
        holdings = summary.holdings.items() if summary else ()
        self.holdings.show_bars(
            [Bar(kind.title, part, chance(part), Colour.PICK) for kind, part in holdings if part]
        )
