"""The page on which a game is played."""

from functools import partial

from PySide6.QtCore import Signal

from holdem_desktop.engine.state import Phase
from holdem_desktop.game.cash import CashTable
from holdem_desktop.game.table import Table
from holdem_desktop.game.tournament import Tournament
from holdem_desktop.text.sentences import ordinal
from holdem_desktop.ui.coach.advice_model import AdviceModel
from holdem_desktop.ui.coach.live_advice import LiveAdvice
from holdem_desktop.ui.common import actions
from holdem_desktop.ui.common.choices import Toggle
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, Button, column, row
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.sheet import ConfirmSheet, present
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.play.character_card import CharacterCard
from holdem_desktop.ui.play.deck_sheets import FingerprintSheet, grouped
from holdem_desktop.ui.play.live_cash import LiveCashGame
from holdem_desktop.ui.play.live_game import LiveGame
from holdem_desktop.ui.play.live_practice import LivePractice
from holdem_desktop.ui.play.live_tournament import LiveTournament
from holdem_desktop.ui.play.side_panel import SidePanel
from holdem_desktop.ui.table.betting_page import BettingPage
from holdem_desktop.ui.table.street_indicator import StreetIndicator


class TablePage(BettingPage):
    ended = Signal(Table)
    titled = Signal(str)
    last_hand_wanted = Signal()

    def __init__(self, profile: Profile, tasks: TaskRunner) -> None:
        super().__init__(profile)
        self.game: LiveGame | None = None
        self.tasks, model = tasks, self.model
        self.advice_model = AdviceModel(model, tasks)
        self.advice = LiveAdvice(model, self.advice_model)
        self.advice.table_button.clicked.connect(self._ask_coach)
        self.panel = SidePanel(model, tasks, self.advice)
        self.coming = ElidedLabel("quiet")
        self.pause_button = Button("Pause", "small", self._toggle_pause)
        self.sit_out_button = Button("Sit out", "small", self._toggle_sitting_out)
        self.top_up_button = Button("Top up", "small", self._toggle_top_up)
        self.leave_button = Button("Leave", "small", self.leave)
        for button, tip in (
            (self.pause_button, "Stop the game, or go on (P)"),
            (self.sit_out_button, "Miss hands from the next one on, or come back (O)"),
            (self.top_up_button, "Bring your stack back up to the buy-in (T)"),
        ):
            button.setCheckable(True)
            button.setToolTip(tip)
        self.deck_button = Button("", "flat", self._explain_deck)
        self.deck_button.setToolTip("The fingerprint of the shuffled deck, fixed before the deal")
        self.last_hand_button = Button("Last hand", "flat", self.last_hand_wanted.emit)
        self.last_hand_button.setToolTip("Replay it, and check its deal (L)")
        self.opponents_button = Button("Opponents", "flat", self._introduce)
        self.opponents_button.setToolTip("How each plays, and how to play against them (I)")
        self.view.introduces = True
        self.view.introduced.connect(self._introduce)
        self.panel.players.opened.connect(self._introduce)
        self._lay_out()
        self._bind_keys()
        model.changed.connect(self._follow_roster)
        model.prompted.connect(self._follow_wishes)

    def play(self, table: Table) -> None:
        if isinstance(table, CashTable):
            self.game = cash = LiveCashGame(table, self.model, self.tasks)
            cash.wishes_changed.connect(self._follow_wishes)
        elif isinstance(table, Tournament):
            self.game = LiveTournament(table, self.model, self.tasks)
        else:
            self.game = LivePractice(table, self.model, self.tasks)
            self.last_hand_button.hide()
        self.game.ended.connect(self._ended)
        self.game.start()
        self._follow_wishes()

    def leave(self) -> None:
        if (game := self.game) is None:
            return
        title, text = "Leave the table?", ""
        if game.in_the_hand and not isinstance(game, LivePractice):
            text = (
                "You are still in this hand. It is played out now, and you fold at your next turn."
            )
        if isinstance(game.table, Tournament) and not (
            game.table.over and self.model.waiting_for_user
        ):
            seated = sum(seat.place is None for seat in self.model.words.roster.seats)
            title, text = (
                "Leave the tournament?",
                f"You give up your chips and finish {ordinal(seated)}.",
            )
        if text:
            present(ConfirmSheet(title, text, "Leave", game.leave), self)
        else:
            game.leave()

    def shut_down(self) -> None:
        if self.game:
            self.game.close()
            self.game.deleteLater()
            self.game = None

    def _lay_out(self) -> None:
        buttons = (self.pause_button, self.sit_out_button, self.top_up_button, self.leave_button)
        tools = row(*buttons, STRETCH, gap=6)
        coach = row(self.advice.table_button, STRETCH, self.panel.coach.table_button, gap=3)
        corner = column(STRETCH, self.coming, coach, tools, StreetIndicator(self.model), gap=7)
        self.lay_out(corner, self.panel)
        corners = row(self.deck_button, STRETCH, self.last_hand_button)
        below = row(STRETCH, self.opponents_button)
        self.view.setLayout(column(corners, below, STRETCH, gap=0, margins=6))
        self.panel.follow_settings()

    def _bind_keys(self) -> None:
        controls = self.controls
        actions.bind(
            self,
            actions.BETTING + actions.AT_THE_TABLE,
            {
                **self.betting_commands(),
                **{key: partial(controls.press, key) for key in "BW"},
                "fold ahead": lambda: self._ahead("F", controls.ahead.check_fold),
                "call ahead": lambda: self._ahead("C", controls.ahead.call),
                "Space": self._go_on,
                "never mind": self._never_mind,
                "P": self._toggle_pause,
                "L": self.last_hand_wanted.emit,
                "H": self._ask_coach,
                "G": self.panel.coach.open_ranges,
                "I": self._introduce,
                "O": self._toggle_sitting_out,
                "T": self._toggle_top_up,
                "leave": self.leave,
            },
        )

    def _ahead(self, key: str, toggle: Toggle) -> None:
        if not self.controls.press(key) and toggle.isVisible():
            toggle.click()

    def _go_on(self) -> None:
        if self.model.paused:
            self._toggle_pause()
        elif not self.controls.press("Space"):
            self.model.skip()

    def _never_mind(self) -> None:
        self.controls.never_mind()
        self.view.setFocus()

    def _ask_coach(self) -> None:
        self.advice_model.ask()
        self.panel.coach.open_advice()

    def _toggle_pause(self) -> None:
        self.model.set_paused(not self.model.paused)

    def _toggle_sitting_out(self) -> None:
        if isinstance(self.game, LiveCashGame):
            self.game.toggle_sitting_out()

    def _toggle_top_up(self) -> None:
        if isinstance(self.game, LiveCashGame):
            self.game.toggle_top_up()

    def _follow_wishes(self) -> None:
        cash = self.game if isinstance(self.game, LiveCashGame) else None
        self.pause_button.setChecked(self.model.paused)
        self.sit_out_button.setVisible(cash is not None)
        self.top_up_button.setVisible(cash is not None)
        if cash:
            self.sit_out_button.setChecked(cash.sitting_out)
            self.top_up_button.setChecked(cash.topping_up)

    def _follow_roster(self) -> None:
        if roster := self.model.roster:
            number = self.model.hand_number
            self.titled.emit(roster.title + (f"  ·  Hand {number:,}" if number else ""))
            self.coming.setText(roster.coming)
            self.coming.setVisible(bool(roster.coming))
            view, short = self.model.view, grouped(roster.fingerprint[:8])
            coming = view is not None and view.state.phase is Phase.OVER
            self.deck_button.setText(f"{'Next deck' if coming else 'Deck'} {short}")
            self.deck_button.setVisible(bool(short))

    def _introduce(self, seat: int | None = None) -> None:
        if roster := self.model.roster:
            present(CharacterCard(self.model.profile, roster, seat), self)

    def _explain_deck(self) -> None:
        present(FingerprintSheet(self.model.words.roster.fingerprint), self)

    def _ended(self) -> None:
        if game := self.game:
            self.game = None
            game.deleteLater()
            self.ended.emit(game.table)
