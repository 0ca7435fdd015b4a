"""The panel beside the table: the log, the players and how the game stands."""

from PySide6.QtWidgets import QFrame, QStackedWidget

from holdem_desktop.ui.models.game import GameModel
from holdem_desktop.ui.widgets.build import STRETCH, column, frame, row, set_width
from holdem_desktop.ui.widgets.choices import Segments
from holdem_desktop.ui.widgets.facts import Facts
from holdem_desktop.ui.widgets.lists import LogView, SeatsView


class SidePanel(QFrame):
    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self.setProperty("role", "side")
        set_width(self, 320)
        self.tabs = Segments("Side panel", dict(enumerate(("Log", "Players", "Game"))), 0)
        self.log, self.players, self.facts = LogView(model), SeatsView(model), Facts()
        self._pages = QStackedWidget()
        for page in (
            self.log,
            self.players,
            frame(column(self.facts, STRETCH, margins=(2, 6, 12, 0))),
        ):
            self._pages.addWidget(page)
        tabs = row(self.tabs, margins=(0, 0, 10, 0))
        self.setLayout(column(tabs, self._pages, gap=14, margins=(18, 16, 6, 12)))
        self.tabs.changed.connect(lambda: model.profile.update(panel_tab=self.tabs.value))
        model.profile.changed.connect(self.follow_settings)
        model.changed.connect(self._show_facts)

    def follow_settings(self) -> None:
        settings = self._model.profile.settings
        self.tabs.show_value(settings.panel_tab if settings.panel_tab in self.tabs.buttons else 0)
        self._pages.setCurrentIndex(self.tabs.value)
        self.setVisible(settings.panel_open)

    def _show_facts(self) -> None:
        self.facts.show_facts(self._model.roster.facts if self._model.roster else ())
