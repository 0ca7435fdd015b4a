"""The user's results by position, as a list that a screen reader can read."""

from holdem_desktop.game.position import Position
from holdem_desktop.stats.report import Result, StatsReport, result_text
from holdem_desktop.ui.common.list_model import SpokenList


class PositionsModel(SpokenList):
    def __init__(self) -> None:
        super().__init__()
        self.rows = [(position, Result()) for position in Position]

    def show_report(self, report: StatsReport) -> None:
        self.rows = list(report.positions.items())
        self.dataChanged.emit(self.index(0), self.index(len(self.rows) - 1))

    def length(self) -> int:
        return len(self.rows)

    def spoken(self, row: int) -> str:
        position, result = self.rows[row]
        return f"{position.title}: {result_text(result)}"
