"""The Play section: the way from the start screen through set-up and the table to the results.

All but the start page are imported when first opened, so that the window appears quickly.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from holdem_desktop.storage.lesson_progress import LessonProgress
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.navigation import (
    CourseChapter,
    Destination,
    Navigator,
    PlayNow,
    StoredHand,
)
from holdem_desktop.ui.common.section import Section
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.play.game_session import GameSession
from holdem_desktop.ui.play.start_page import StartPage

if TYPE_CHECKING:
    from holdem_desktop.game.table import GameConfig, Table, TableSetup
    from holdem_desktop.ui.common.task_runner import TaskRunner
    from holdem_desktop.ui.play.setup_page import SetupPage
    from holdem_desktop.ui.play.table_page import TablePage


class PlaySection(Section):
    def __init__(
        self,
        settings: SettingsModel,
        session: GameSession,
        progress: LessonProgress,
        library: HandLibrary,
        tasks: Callable[[], TaskRunner],
        navigator: Navigator,
        seed: int | None,
    ) -> None:
        super().__init__()
        self._settings, self._session, self._library = settings, session, library
        self._tasks, self._navigator, self._seed = tasks, navigator, seed
        self.start_page = start = StartPage(settings, session.bankroll, progress)
        self.table_page: TablePage | None = None
        start.play_now.connect(self._play_default)
        start.continue_game.connect(self.play_on)
        start.cash_game.connect(self._set_up_cash_game)
        start.tournament.connect(self._set_up_tournament)
        start.teach_me.connect(lambda: navigator.go(CourseChapter()))
        start.edit_profile.connect(self._edit_profile)
        start.about.connect(lambda: navigator.trigger(Command.ABOUT))
        if session.has_game:
            start.offer_saved_game(True)
            QTimer.singleShot(150, self, self._offer_saved_game)  # It would delay the first frame.
        self.show_page(start)

    @property
    def has_panel(self) -> bool:
        return self.currentWidget() is self.table_page

    def open(self, destination: Destination) -> None:
        if isinstance(destination, PlayNow):
            self.play_on(ask=destination.ask)

    def show_page(self, page: QWidget, title: str = "") -> None:
        old = self.currentWidget()
        super().show_page(page, title)
        if old and old not in (page, self.start_page, self.table_page):
            self.removeWidget(old)
            old.deleteLater()

    def show_start(self) -> None:
        self._offer_saved_game()
        self.show_page(self.start_page)

    def play_on(self, *, ask: bool = True) -> None:
        """The game that is open, or else the saved one, or else the default."""
        if self.currentWidget() is self.table_page:
            return
        if table := self._session.saved_game():
            self.sit_at(table)
        else:
            self._play_default(ask=ask)

    def begin(self, config: GameConfig, table_setup: TableSetup, *, ask: bool = True) -> None:
        from dataclasses import replace

        from holdem_desktop.game.roster import DEFAULT_NAME

        bankroll, settings = self._session.bankroll, self._settings.values

        def reset_and_begin() -> None:
            bankroll.reset()
            if config.cost <= bankroll.balance:
                self.begin(config, table_setup)

        balance = format_money(bankroll.balance)
        if saved := self._session.saved_game():
            self._confirm_leaving(saved, lambda: self.begin(config, table_setup))
        elif config.cost <= bankroll.balance:
            you = replace(
                table_setup, name=settings.name.strip() or DEFAULT_NAME, portrait=settings.portrait
            )
            self.sit_at(config.open(you, self._seed))
        elif ask:
            text = tr(
                "Your bankroll of {balance} is short of the buy-in. "
                "It is play money, so you can start afresh.",
                balance=balance,
            )
            self._confirm(tr("Reset your bankroll?"), text, tr("Reset and play"), reset_and_begin)
        else:
            reset_and_begin()
            text = tr(
                "Your bankroll of {balance} is short of the buy-in, so it has been reset.",
                balance=balance,
            )
            self._session.errors.report(text)

    def sit_at(self, table: Table) -> None:
        if self.table_page is None:
            from holdem_desktop.ui.play.table_page import TablePage

            self.table_page = TablePage(self._settings, self._tasks(), self._navigator)
            self.table_page.titled.connect(self._table_titled)
            self.table_page.ended.connect(self._show_results)
            self.table_page.last_hand_wanted.connect(self._replay_last_hand)
        self._settings.update(welcomed=True)
        self.show_page(self.table_page)
        self.table_page.play(table, self._session)

    def set_covered(self, covered: bool) -> None:
        if self.table_page:
            self.table_page.model.set_covered(covered)

    def shut_down(self) -> None:
        if self.table_page:
            self.table_page.shut_down()

    def _offer_saved_game(self) -> None:
        table = self._session.saved_game()
        self.start_page.offer_saved_game(table is not None, table.roster.title if table else "")

    def _edit_profile(self) -> None:
        from holdem_desktop.ui.common.sheet import present
        from holdem_desktop.ui.play.profile_sheet import ProfileSheet

        present(ProfileSheet(self._settings, self._session.bankroll), self)

    def _replay_last_hand(self) -> None:
        with self._library.report_errors():
            if hand := self._library.hands.last_played(but=self._library.withheld_hand()):
                self._navigator.go(StoredHand(hand))
            elif self.table_page:
                self.table_page.model.refused.emit(tr("You have not finished a hand yet"))

    def _table_titled(self, title: str) -> None:
        if self.currentWidget() is self.table_page and title != self.status:
            self.set_status(title)

    def _play_default(self, *, ask: bool = True) -> None:
        from holdem_desktop.game.cash import CashConfig
        from holdem_desktop.game.table import TableSetup

        self.begin(CashConfig(), TableSetup(), ask=ask)

    def _confirm_leaving(self, saved: Table, then: Callable[[], None]) -> None:
        from holdem_desktop.game.tournament import Tournament

        def leave() -> None:
            saved.forfeit()
            self._session.save(saved, ended=True)
            self._offer_saved_game()
            then()

        cost = tr("You fold any hand in play, and keep the rest of your chips.")
        if isinstance(saved, Tournament):
            cost = tr("You give up your chips, and take the lowest place that is left.")
        self._confirm(
            tr("Leave your saved game?"), f"{saved.roster.title}\n\n{cost}", tr("Leave it"), leave
        )

    def _confirm(self, title: str, text: str, yes: str, then: Callable[[], None]) -> None:
        from holdem_desktop.ui.common.sheet import ConfirmSheet, present

        present(ConfirmSheet(title, text, yes, then), self)

    def _set_up_cash_game(self) -> None:
        from holdem_desktop.ui.play.cash_setup import CashSetup

        self._set_up(CashSetup(self._settings, self._session.bankroll))

    def _set_up_tournament(self) -> None:
        from holdem_desktop.ui.play.tournament_setup import TournamentSetup

        self._set_up(TournamentSetup(self._settings, self._session.bankroll))

    def _set_up(self, page: SetupPage) -> None:
        page.back.connect(self.show_start)
        page.accepted.connect(self.begin)
        self.show_page(page)

    def _show_results(self, table: Table) -> None:
        from holdem_desktop.ui.play.results_page import ResultsPage

        bankroll = self._session.bankroll.balance
        page = ResultsPage(table, bankroll, self._settings, self._library, self._navigator)
        page.done.connect(self.show_start)
        page.again.connect(lambda: self.begin(table.config, table.table_setup))
        self.show_page(page)
