"""The Play section: the way from the start screen through set-up and the table to the results.

All but the start page are imported when first opened, so that the window appears quickly.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.money import money_text
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.section import Section
from holdem_desktop.ui.play.start_page import StartPage

if TYPE_CHECKING:
    from holdem_desktop.game.table import GameConfig, Table, TableSetup
    from holdem_desktop.ui.common.task_runner import TaskRunner
    from holdem_desktop.ui.play.setup_page import SetupPage
    from holdem_desktop.ui.play.table_page import TablePage


class PlaySection(Section):
    last_hand_wanted = Signal()

    def __init__(self, profile: Profile, tasks: Callable[[], TaskRunner], seed: int | None) -> None:
        super().__init__()
        self._profile, self._tasks, self._seed = profile, tasks, seed
        self.start_page = StartPage(profile)
        self.table_page: TablePage | None = None
        self.start_page.play_now.connect(self._play_default)
        self.start_page.continue_game.connect(self.play_on)
        self.start_page.cash_game.connect(self._set_up_cash_game)
        self.start_page.tournament.connect(self._set_up_tournament)
        self.show_page(self.start_page)

    @property
    def has_panel(self) -> bool:
        return self.currentWidget() is self.table_page

    @property
    def ahead_of_the_screen(self) -> bool:
        game = self.table_page and self.table_page.game
        return game.ahead_of_the_screen if game else self._profile.ending_unseen

    def show_page(self, page: QWidget, title: str = "") -> None:
        old = self.currentWidget()
        super().show_page(page, title)
        if old and old not in (page, self.start_page, self.table_page):
            self.removeWidget(old)
            old.deleteLater()

    def show_start(self) -> None:
        self.start_page.follow_game()
        self.show_page(self.start_page)

    def play_on(self, *, ask: bool = True) -> None:
        """The game that is open, or else the saved one, or else the default."""
        if self.currentWidget() is self.table_page:
            return
        if table := self._profile.saved_game():
            self.sit_at(table)
        else:
            self._play_default(ask=ask)

    def begin(self, terms: GameConfig, company: TableSetup, *, ask: bool = True) -> None:
        from dataclasses import replace

        profile = self._profile

        def afresh() -> None:
            profile.reset_bankroll()
            if terms.cost <= profile.bankroll:
                self.begin(terms, company)

        short = f"Your bankroll of {money_text(profile.bankroll)} is short of the buy-in"
        if saved := profile.saved_game():
            self._give_up(saved, lambda: self.begin(terms, company))
        elif terms.cost <= profile.bankroll:
            you = replace(company, name=profile.settings.name, portrait=profile.settings.portrait)
            self.sit_at(terms.open(you, self._seed))
        elif ask:
            text = f"{short}. It is play money, so you can start afresh."
            self._ask("Reset your bankroll?", text, "Reset and play", afresh)
        else:
            afresh()
            profile.troubled.emit(f"{short}, so it has been reset.")

    def sit_at(self, table: Table) -> None:
        if self.table_page is None:
            from holdem_desktop.ui.play.table_page import TablePage

            self.table_page = TablePage(self._profile, self._tasks())
            self.table_page.titled.connect(self._table_titled)
            self.table_page.ended.connect(self._show_results)
            self.table_page.last_hand_wanted.connect(self.last_hand_wanted)
        self._profile.update(welcomed=True)
        self.show_page(self.table_page)
        self.table_page.play(table)

    def hold(self, held: bool) -> None:
        if self.table_page:
            self.table_page.model.hold(held)

    def shut_down(self) -> None:
        if self.table_page:
            self.table_page.shut_down()

    def _table_titled(self, title: str) -> None:
        if self.currentWidget() is self.table_page and title != self.title:
            self.retitle(title)

    def _play_default(self, *, ask: bool = True) -> None:
        from holdem_desktop.game.cash import CashConfig
        from holdem_desktop.game.table import TableSetup

        self.begin(CashConfig(), TableSetup(), ask=ask)

    def _give_up(self, saved: Table, then: Callable[[], None]) -> None:
        from holdem_desktop.game.tournament import Tournament

        def leave() -> None:
            saved.forfeit()
            self._profile.save(saved, ended=True)
            self.start_page.follow_game()
            then()

        cost = "You fold any hand in play, and keep the rest of your chips."
        if isinstance(saved, Tournament):
            cost = "You give up your chips, and take the lowest place that is left."
        self._ask("Leave your saved game?", f"{saved.roster.title}\n\n{cost}", "Leave it", leave)

    def _ask(self, title: str, text: str, yes: str, then: Callable[[], None]) -> None:
        from holdem_desktop.ui.common.sheet import ConfirmSheet, present

        present(ConfirmSheet(title, text, yes, then), self)

    def _set_up_cash_game(self) -> None:
        from holdem_desktop.ui.play.cash_setup import CashSetup

        self._set_up(CashSetup(self._profile))

    def _set_up_tournament(self) -> None:
        from holdem_desktop.ui.play.tournament_setup import TournamentSetup

        self._set_up(TournamentSetup(self._profile))

    def _set_up(self, page: SetupPage) -> None:
        page.back.connect(self.show_start)
        page.accepted.connect(self.begin)
        self.show_page(page)

    def _show_results(self, table: Table) -> None:
        from holdem_desktop.ui.play.results_page import ResultsPage

        page = ResultsPage(table, self._profile)
        page.done.connect(self.show_start)
        page.again.connect(lambda: self.begin(table.terms, table.company))
        self.show_page(page)
