"""The side panel's Coach tab: the page's own advice, and what an opponent could have."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.range_model import RangeModel
from holdem_desktop.ui.coach.range_panel import RangePanel
from holdem_desktop.ui.common.choices import Tabs
from holdem_desktop.ui.common.layouts import column, row, scrolling
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.table.game_model import GameModel

COACH_TAB = 5
"""Its number in the settings."""
ADVICE, RANGES = 0, 1


class CoachPanel(QWidget):
    def __init__(self, model: GameModel, tasks: TaskRunner, advice: QWidget) -> None:
        super().__init__()
        self._settings = model.settings
        self.ranges = RangePanel(model, RangeModel(model, tasks))
        self.parts = Tabs(
            tr("Coach"), {ADVICE: tr("Advice"), RANGES: tr("What could they have?")}, ADVICE
        )
        self._pages = QStackedWidget()
        for page in (advice, self.ranges):
            self._pages.addWidget(scrolling(column(page, margins=(0, 0, 10, 0))))
        self.setLayout(column(row(self.parts, margins=(0, 0, 10, 0)), self._pages, gap=10))
        self.parts.changed.connect(lambda: self._pages.setCurrentIndex(self.parts.value))

    def open_advice(self) -> None:
        self._open(ADVICE)

    def open_ranges(self) -> None:
        """If they are open already, the next opponent's."""
        if self.ranges.isVisible():
            self.ranges.next_rival()
        self._open(RANGES)

    def _open(self, part: int) -> None:
        self.parts.choose(part)
        self._settings.update(panel_open=True, panel_tab=COACH_TAB)
