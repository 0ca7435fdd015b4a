"""The Progress section: its filters, and the three parts that they narrow."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from holdem_desktop.stats.report import counted
from holdem_desktop.storage.statistics import Scope
from holdem_desktop.ui.common.choices import Dropdown, Segments
from holdem_desktop.ui.common.hand_filter_choices import DAYS, GAMES, first_of
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    Button,
    column,
    frame,
    label,
    rescale,
    row,
    set_width,
)
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.section import Section
from holdem_desktop.ui.progress.results_tab import ResultsTab
from holdem_desktop.ui.progress.statistics_model import StatisticsModel
from holdem_desktop.ui.progress.style_tab import StyleTab
from holdem_desktop.ui.theme import art

if TYPE_CHECKING:
    from holdem_desktop.ui.common.task_runner import TaskRunner
    from holdem_desktop.ui.progress.seats_and_cards_tab import SeatsAndCardsTab

PARTS = RESULTS, STYLE, SPOTS = "Results", "Your style", "Seats and cards"
_KINDS = {
    Scope(): "All hands",
    Scope(tournament=False): "Cash games",
    Scope(tournament=True): "Tournaments",
    Scope(played=True): "Played here",
    Scope(played=False): "Imported",
}
_NONE_YET = (
    "Play some hands, and this page shows your winnings, your habits and your costliest mistakes.\n"
    "Imported hands count too, if they say which seat was yours."
)


class ProgressPage(QWidget):
    game_wanted = Signal()

    def __init__(self, profile: Profile, tasks: Callable[[], TaskRunner]) -> None:
        super().__init__()
        self.model = StatisticsModel(profile, tasks, self)
        self.tabs = Segments("Progress", {part: part for part in PARTS}, RESULTS)
        set_width(self.tabs, 390)
        self.kind, self.structure = Dropdown("Kind of hand", _KINDS), Dropdown("Game", GAMES)
        self.days = Dropdown("Date", DAYS)
        self.results = ResultsTab()
        self.empty = label("", "quiet")
        self.empty.setAlignment(art.CENTRE)
        self.play_button = Button("Play now", "primary", self.game_wanted.emit)
        invitation = row(STRETCH, self.play_button, STRETCH)
        self._nothing = frame(column(STRETCH, self.empty, invitation, STRETCH, gap=20))
        self._stack = QStackedWidget()
        for page in (self._nothing, self.results):
            self._stack.addWidget(page)
        filters = (self.kind, self.structure, self.days)
        title = row(label("Progress", "title"), margins=(0, 0, 14, 0))
        heading = row(title, self.tabs, STRETCH, *filters, gap=8)
        self.setLayout(column(heading, self._stack, gap=12, margins=(20, 16, 20, 16)))
        self.tabs.changed.connect(self._follow)
        self.model.changed.connect(self._follow)
        for each in filters:
            each.currentIndexChanged.connect(self._narrow)

    @cached_property
    def style_part(self) -> StyleTab:
        return StyleTab()

    @cached_property
    def spots(self) -> SeatsAndCardsTab:
        from holdem_desktop.ui.progress.seats_and_cards_tab import SeatsAndCardsTab

        return SeatsAndCardsTab()

    def _narrow(self) -> None:
        since = first_of(self.days.value)
        self.model.narrow(replace(self.kind.value, structure=self.structure.value, since=since))

    def _follow(self) -> None:
        report, filtered = self.model.report, self.model.scope != Scope()
        if report and report.result.hands:
            tab = self.tabs.value
            part = self.spots if tab == SPOTS else self.style_part if tab == STYLE else self.results
            part.show_report(report)
            if self._stack.indexOf(part) < 0:  # Each is made when first asked for.
                self._stack.addWidget(part)
                rescale(part)
            self._stack.setCurrentWidget(part)
            return
        waiting = "Your hands are being counted." if self.model.counting else ""
        self.empty.setText(waiting or ("No hand fits these filters." if filtered else _NONE_YET))
        self.play_button.setHidden(filtered or self.model.counting)
        self._stack.setCurrentWidget(self._nothing)


class ProgressSection(Section):
    def __init__(self, profile: Profile, tasks: Callable[[], TaskRunner]) -> None:
        super().__init__()
        self.page = ProgressPage(profile, tasks)
        self.page.model.changed.connect(self._count)
        self.show_page(self.page)

    def hold(self, held: bool) -> None:
        self.page.model.watched = self.isVisible()  # Under a sheet it still shows.

    def shut_down(self) -> None:
        self.page.model.close()

    def _count(self) -> None:
        model = self.page.model
        hands = counted(model.report.result.hands) if model.report else ""
        self.retitle(hands + f"  ·  still counting {model.due:,}" * model.counting)
