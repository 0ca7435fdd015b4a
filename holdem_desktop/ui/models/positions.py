"""The user's results by position, as a list that a screen reader can read."""

from PySide6.QtCore import QAbstractListModel, Qt

from holdem_desktop.game.position import Position
from holdem_desktop.learn.report import Report, Result, result_text
from holdem_desktop.ui.models.log import ROOT, Index


class PositionsModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.rows = [(position, Result()) for position in Position]

    def show_report(self, report: Report) -> None:
        self.rows = list(report.positions.items())
        self.dataChanged.emit(self.index(0), self.index(len(self.rows) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        spoken = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        if not (spoken and index.isValid()):
            return None
        position, result = self.rows[index.row()]
        return f"{position.title}: {result_text(result)}"
