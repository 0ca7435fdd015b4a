"""The one window: its pages, the sheet over them, and the way from each to the next.

All but the start page are imported when first opened, so that the window appears quickly.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from holdem_desktop.engine.money import money_text
from holdem_desktop.ui import keys, theme
from holdem_desktop.ui.models.profile import Profile
from holdem_desktop.ui.pages.start import StartPage
from holdem_desktop.ui.widgets.build import Button, column, frame, give_focus, label, rescale, row
from holdem_desktop.ui.widgets.top_bar import LEARN, PLAY, TopBar

if TYPE_CHECKING:
    from holdem_desktop.game.table import Company, Table, Terms
    from holdem_desktop.ui.models.thinker import Thinker
    from holdem_desktop.ui.pages.learn import LearnSection
    from holdem_desktop.ui.pages.setup import SetupPage
    from holdem_desktop.ui.pages.table import TablePage
    from holdem_desktop.ui.widgets.sheet import Sheet


class Window(QWidget):
    def __init__(self, profile: Profile, seed: int | None = None) -> None:
        super().__init__()
        self.profile, self._seed = profile, seed
        self.table_page: TablePage | None = None
        self.learn: LearnSection | None = None
        self.sheet: Sheet | None = None
        self._thinker: Thinker | None = None
        self._titles: dict[QWidget, str] = {}
        self._scale = 0.0
        self.setObjectName("window")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setWindowTitle("Hold'em")
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self._place()

        self.bar, self.start_page, self._pages = (
            TopBar(profile),
            StartPage(profile),
            QStackedWidget(),
        )
        self._play_page: QWidget = self.start_page
        """Where the Play tab leads."""
        self.trouble = label("", wrap=True)
        notice = row(
            self.trouble, Button("Dismiss", "small", self._dismiss), margins=(20, 6, 12, 6)
        )
        notice.setStretch(0, 1)
        self._banner = frame(notice, "banner")
        self._content = frame(column(self.bar, self._banner, self._pages, gap=0))
        self.setLayout(column(self._content))
        self._connect()
        self._rescale()
        self.report(profile.opening_trouble)
        self.show_start()

    @property
    def page(self) -> QWidget:
        return self._pages.currentWidget() or self.start_page

    def report(self, trouble: str) -> None:
        self.trouble.setText(trouble)
        self._banner.setVisible(bool(trouble))

    def show_start(self) -> None:
        self._show_play(self.start_page)

    def thinker(self) -> Thinker:
        """The worker process starts when it is first needed."""
        if self._thinker is None:
            from holdem_desktop.ui.models.thinker import Thinker

            self._thinker = Thinker(self)
            self._thinker.failed.connect(self.report)
        return self._thinker

    def show_learn(self) -> LearnSection:
        if self.learn is None:
            from holdem_desktop.ui.pages.learn import LearnSection

            self.learn = learn = LearnSection(self.profile, self.thinker, self._seed)
            learn.titled.connect(lambda title: self._retitle(learn, title))
            learn.game_wanted.connect(self._play_on)
            learn.full_screen_wanted.connect(self._toggle_full_screen)
        elif self.page is self.learn:
            self.learn.show_map()
        self._show(self.learn, LEARN)
        return self.learn

    def play_now(self, *, ask: bool = True) -> None:
        from holdem_desktop.game.cash import CashTerms
        from holdem_desktop.game.table import Company

        self.play(CashTerms(), Company(), ask=ask)

    def play(self, terms: Terms, company: Company, *, ask: bool = True) -> None:
        from dataclasses import replace

        from holdem_desktop.ui.widgets.sheet import Question

        def afresh() -> None:
            self.profile.reset_bankroll()
            if terms.cost <= self.profile.bankroll:
                self.play(terms, company)

        short = f"Your bankroll of {money_text(self.profile.bankroll)} is short of the buy-in"
        if terms.cost <= self.profile.bankroll:
            settings = self.profile.settings
            you = replace(company, name=settings.name, portrait=settings.portrait)
            self.sit_at(terms.open(you, self._seed))
        elif ask:
            text = f"{short}. It is play money, so you can start afresh."
            self.open_sheet(Question("Reset your bankroll?", text, "Reset and play", afresh))
        else:
            afresh()
            self.report(f"{short}, so it has been reset.")

    def sit_at(self, table: Table) -> None:
        if self.table_page is None:
            from holdem_desktop.ui.pages.table import TablePage

            self.table_page = page = TablePage(self.profile, self.thinker())
            page.titled.connect(lambda title: self._retitle(page, title))
            page.ended.connect(self._show_results)
        self.profile.update(welcomed=True)
        self._show_play(self.table_page)
        self.table_page.play(table)

    def open_sheet(self, sheet: Sheet) -> None:
        self.close_sheet()
        self.sheet = sheet
        sheet.setParent(self)
        sheet.closed.connect(self.close_sheet)
        rescale(sheet, self._scale)
        sheet.setGeometry(self.rect())
        sheet.show()
        give_focus(sheet)
        self._cover(True)

    def close_sheet(self) -> None:
        if sheet := self.sheet:
            self.sheet = None
            self._cover(False)
            give_focus(self.page)
            sheet.hide()
            sheet.deleteLater()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()
        if self.sheet:
            self.sheet.setGeometry(self.rect())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._content.setEnabled(False)
        if self.table_page:
            self.table_page.shut_down()
        if self.learn:
            self.learn.lesson.stop()
        if self._thinker:
            self._thinker.close()
        self.profile.update(window=bytes(self.saveGeometry().toBase64().data()).decode())

    def _place(self) -> None:
        if not self.restoreGeometry(
            QByteArray.fromBase64(self.profile.settings.window.encode(errors="replace"))
        ):
            self.resize(theme.USUAL_WINDOW.boundedTo(self.screen().availableSize()))

    def _connect(self) -> None:
        self.profile.troubled.connect(self.report)
        self.start_page.play_now.connect(self.play_now)
        self.start_page.about.connect(self._tell_about)
        self.start_page.teach_me.connect(self._teach)
        self.bar.tabs[PLAY].clicked.connect(self._back_to_play)
        self.bar.tabs[LEARN].clicked.connect(self.show_learn)
        self.start_page.cash_game.connect(self._set_up_cash_game)
        self.start_page.tournament.connect(self._set_up_tournament)
        self.start_page.edit_profile.connect(self._edit_profile)
        self.bar.keys_button.clicked.connect(self._list_keys)
        self.bar.settings_button.clicked.connect(self._edit_settings)
        keys.bind(
            self,
            keys.ANYWHERE,
            {
                "play": self._back_to_play,
                "learn": self.show_learn,
                "glossary": self._open_glossary,
                "panel": self.bar.toggle_panel,
                "mute": self.bar.toggle_sound,
                "settings": self._edit_settings,
                "full screen": self._toggle_full_screen,
                "keys": self._list_keys,
                "quit": self.close,
            },
        )

    def _show(self, page: QWidget, section: str) -> None:
        self.close_sheet()
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
            rescale(page, self._scale)
        self._pages.setCurrentWidget(page)
        give_focus(page)
        self.bar.show_section(section)
        self.bar.status.setText(self._titles.get(page, ""))
        self.bar.panel_button.setVisible(page is self.table_page)
        self._hold()

    def _show_play(self, page: QWidget) -> None:
        old, self._play_page = self._play_page, page
        self._show(page, PLAY)
        if old not in (page, self.start_page, self.table_page):
            self._pages.removeWidget(old)
            old.deleteLater()

    def _back_to_play(self) -> None:
        self._show_play(self._play_page)

    def _play_on(self) -> None:
        """The game that is waiting, or else the default one."""
        self._back_to_play()
        if self.page is not self.table_page:
            self.play_now()

    def _teach(self) -> None:
        self.profile.update(welcomed=True)
        self.show_learn().teach()

    def _retitle(self, page: QWidget, title: str) -> None:
        self._titles[page] = title
        if page is self.page:
            self.bar.status.setText(title)

    def _open_glossary(self) -> None:
        from holdem_desktop.ui.widgets.prose import GlossarySheet

        self.open_sheet(GlossarySheet())

    def _set_up_cash_game(self) -> None:
        from holdem_desktop.ui.pages.cash_setup import CashSetup

        self._set_up(CashSetup(self.profile))

    def _set_up_tournament(self) -> None:
        from holdem_desktop.ui.pages.tournament_setup import TournamentSetup

        self._set_up(TournamentSetup(self.profile))

    def _set_up(self, page: SetupPage) -> None:
        page.back.connect(self.show_start)
        page.accepted.connect(self.play)
        self._show_play(page)

    def _show_results(self, table: Table) -> None:
        from holdem_desktop.ui.pages.results import ResultsPage

        page = ResultsPage(table, self.profile.bankroll)
        page.done.connect(self.show_start)
        page.again.connect(lambda: self.play(table.terms, table.company))
        self._show_play(page)

    def _edit_profile(self) -> None:
        from holdem_desktop.ui.pages.sheets import ProfileSheet

        self.open_sheet(ProfileSheet(self.profile))

    def _edit_settings(self) -> None:
        from holdem_desktop.ui.pages.sheets import SettingsSheet

        self.open_sheet(SettingsSheet(self.profile))

    def _tell_about(self) -> None:
        from holdem_desktop.ui.pages.about import AboutSheet

        self.open_sheet(AboutSheet())

    def _list_keys(self) -> None:
        from holdem_desktop.ui.pages.sheets import KeysSheet

        self.open_sheet(KeysSheet())

    def _dismiss(self) -> None:
        give_focus(self.page)
        self.report("")

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _cover(self, covered: bool) -> None:
        self._content.setEnabled(not covered)
        self._hold()

    def _hold(self) -> None:
        """A table stands still while it is covered or out of sight."""
        if self.table_page:
            self.table_page.model.hold(bool(self.sheet) or self.page is not self.table_page)
        if self.learn:
            self.learn.hold(bool(self.sheet) or self.page is not self.learn)

    def _rescale(self) -> None:
        if (scale := theme.scale_for(self.size())) != self._scale:
            self._scale = scale
            self.setStyleSheet(theme.style_sheet(scale))
            rescale(self, scale)
