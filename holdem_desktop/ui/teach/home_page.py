"""The page for teachers."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.actions import bind
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import STRETCH, centred, column, frame, label, row, spaced
from holdem_desktop.ui.common.navigation import Navigator, SectionAsLeft
from holdem_desktop.ui.common.tile import Tile


class TeachersHome(QWidget):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.maker_button = Tile(
            tr("Make a lesson"), tr("Set a table, draw on it, and ask a question"), primary=True
        )
        self.class_button = Tile(tr("The class"), tr("Who has finished what, and what is missed"))
        self.tiles = {
            Command.LEARNERS: Tile(tr("Learners"), tr("Add the people who share this computer")),
            Command.PRESENT: Tile(pgettext("verb", "Present"), tr("Only the table, in large type")),
            Command.PRINT: Tile(
                tr("Print, or save as PDF"), tr("Rules on one page, and worksheets")
            ),
        }
        for command, tile in self.tiles.items():
            tile.clicked.connect(partial(navigator.trigger, command))
        grid = QGridLayout()
        spaced(grid, 12)
        grid.addWidget(self.maker_button, 0, 0, 1, 2)
        for place, tile in enumerate((self.class_button, *self.tiles.values()), start=2):
            grid.addWidget(tile, *divmod(place, 2))
        leave = partial(navigator.go, SectionAsLeft("learn"))
        self.back_button = Button(tr("Back"), "", leave)
        page = column(
            label(tr("For teachers"), "title"), grid, row(self.back_button, STRETCH), gap=18
        )
        self.setLayout(centred(frame(page, width=820)))
        set_initial_focus(self, self.maker_button)
        bind(self, {Command.BACK: leave})
