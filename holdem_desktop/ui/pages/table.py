"""The page on which a game is played."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from holdem_desktop.game.cash import CashTable
from holdem_desktop.game.roster import ordinal
from holdem_desktop.game.table import Table
from holdem_desktop.game.tournament import Tournament
from holdem_desktop.ui import keys
from holdem_desktop.ui.models.game import GameModel
from holdem_desktop.ui.models.live import LiveGame
from holdem_desktop.ui.models.live_cash import LiveCashGame
from holdem_desktop.ui.models.live_tournament import LiveTournament
from holdem_desktop.ui.models.profile import Profile
from holdem_desktop.ui.models.thinker import Thinker
from holdem_desktop.ui.scene.view import TableView
from holdem_desktop.ui.sounds import Sounds
from holdem_desktop.ui.widgets.build import STRETCH, Button, column, focus_first, frame, row
from holdem_desktop.ui.widgets.choices import Toggle
from holdem_desktop.ui.widgets.controls import Controls
from holdem_desktop.ui.widgets.pictures import OneLine
from holdem_desktop.ui.widgets.sheet import Question, Sheet
from holdem_desktop.ui.widgets.side_panel import SidePanel
from holdem_desktop.ui.widgets.streets import Streets

_WHEEL_NOTCH = 120


class TablePage(QWidget):
    ended = Signal(Table)
    titled = Signal(str)
    sheet_wanted = Signal(Sheet)

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.game: LiveGame | None = None
        self.model = model = GameModel(profile, self)
        self.thinker = Thinker(self)
        self.thinker.failed.connect(profile.troubled)
        self.sounds = Sounds(model)
        self._wheel = 0
        self.view, self.controls, self.panel = TableView(model), Controls(model), SidePanel(model)
        self.coming = OneLine("quiet")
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
        self._lay_out()
        self._bind_keys()
        focus_first(self, self.view)
        self.controls.about_to_change.connect(self._release_focus)
        model.changed.connect(self._follow_roster)
        model.prompted.connect(self._follow_wishes)

    def play(self, table: Table) -> None:
        if isinstance(table, CashTable):
            self.game = cash = LiveCashGame(table, self.model, self.thinker)
            cash.wishes_changed.connect(self._follow_wishes)
        elif isinstance(table, Tournament):
            self.game = LiveTournament(table, self.model, self.thinker)
        if self.game:
            self.game.ended.connect(self._ended)
            self.game.start()

    def leave(self) -> None:
        if (game := self.game) is None:
            return
        title, text = "Leave the table?", ""
        if game.in_the_hand:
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
            self.sheet_wanted.emit(Question(title, text, "Leave", game.leave))
        else:
            game.leave()

    def shut_down(self) -> None:
        if self.game:
            self.game.close()
            self.game = None
        self.thinker.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typing = event.text() and event.text() in "0123456789$.," and not event.isAutoRepeat()
        if typing and self.controls.sizing:
            self.controls.sizer.start_typing(event.text())
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.panel.geometry().contains(event.position().toPoint()) or self.panel.isHidden():
            self._wheel += event.angleDelta().y()  # A touchpad sends a notch in many parts.
            notches = int(self._wheel / _WHEEL_NOTCH)
            self._wheel -= notches * _WHEEL_NOTCH
            self._step(notches)

    def _lay_out(self) -> None:
        buttons = (self.pause_button, self.sit_out_button, self.top_up_button, self.leave_button)
        left = frame(
            column(
                STRETCH, self.coming, row(*buttons, STRETCH, gap=6), Streets(self.model), gap=12
            ),
            width=304,
        )
        self.controls.setProperty("widest", 620)
        bottom = row(left, STRETCH, self.controls, gap=8, margins=(20, 0, 20, 18))
        bottom.setStretch(2, 1000)
        table = column(self.view, bottom, gap=0)
        table.setStretch(0, 1)
        self.setLayout(row(table, self.panel, gap=0))
        self.panel.follow_settings()

    def _bind_keys(self) -> None:
        controls = self.controls
        keys.bind(
            self,
            keys.PLAYING + keys.AT_THE_TABLE,
            {
                **{key: partial(controls.press, key) for key in "FCRSMBW"},
                "A": controls.go_all_in,
                "more": lambda: self._step(1),
                "less": lambda: self._step(-1),
                "fold ahead": lambda: self._ahead("F", controls.ahead.check_fold),
                "call ahead": lambda: self._ahead("C", controls.ahead.call),
                "Space": self._go_on,
                "never mind": self._never_mind,
                "P": self._toggle_pause,
                "O": self._toggle_sitting_out,
                "T": self._toggle_top_up,
                "leave": self.leave,
            },
        )

    def _step(self, big_blinds: int) -> None:
        if big_blinds and self.controls.sizing:
            self.controls.sizer.step(big_blinds)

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

    def _toggle_pause(self) -> None:
        self.model.set_paused(not self.model.paused)

    def _toggle_sitting_out(self) -> None:
        if isinstance(self.game, LiveCashGame):
            self.game.toggle_sitting_out()

    def _toggle_top_up(self) -> None:
        if isinstance(self.game, LiveCashGame):
            self.game.toggle_top_up()

    def _release_focus(self) -> None:
        """Or Qt would hand it to the next button when one goes off, and Space would press that."""
        if (focused := QApplication.focusWidget()) and self.controls.isAncestorOf(focused):
            self.view.setFocus()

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

    def _ended(self) -> None:
        if game := self.game:
            self.game = None
            game.deleteLater()
            self.ended.emit(game.table)
