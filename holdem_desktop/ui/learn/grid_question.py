"""The grid of starting hands, large, beside the learner's two cards."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.ui.common.card_rows import CardRows
from holdem_desktop.ui.common.hand_grid import HandGrid
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, row
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.theme.colours import Colour


class GridQuestion(QWidget):
    """It lies over the table and hides it."""

    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self.hand, self.grid = CardRows(settings, 80), HandGrid()
        beside = frame(column(STRETCH, self.hand, STRETCH), width=164)
        self.setLayout(row(beside, self.grid, gap=12, margins=(20, 12, 12, 6)))

    def leave_room(self, width: int) -> None:
        """On the right, for the coach's bubble."""
        self.setContentsMargins(0, 0, width, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Colour.GROUND.qcolor)
