"""What every page with a table and bet controls shares: their keys, the wheel, and typing."""

from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from holdem_desktop.ui.common.actions import Conditional, Handlers, bind
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import STRETCH, Item, column, frame, row
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.table.controls.betting_controls import BettingControls
from holdem_desktop.ui.table.controls.presets import PRESET_COMMANDS
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.table.sounds import Sounds
from holdem_desktop.ui.table.typing_filter import TypingFilter

_WHEEL_NOTCH = 120


class BettingPage(QWidget):
    corner_width = 304

    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self.model = GameModel(settings, self)
        self.sounds = Sounds(self.model)
        self.view, self.controls = TableView(self.model), BettingControls(self.model)
        self._wheel = 0
        self._typing_filter = TypingFilter(self.model, self.controls, self.expects_amounts)
        set_initial_focus(self, self.view)
        self.controls.about_to_change.connect(self._release_focus)
        betting = self.controls.model
        betting.typing_ended.connect(self._leave_field)
        actions = (Command.FOLD, Command.CHECK_OR_CALL, Command.BET_OR_RAISE)
        bind(
            self.controls,
            {
                **self.button_commands(*actions, Command.SHOW, Command.MUCK),
                Command.ALL_IN: Conditional(betting.go_all_in, lambda: betting.may_go_all_in),
                Command.BET_MORE: Conditional(lambda: betting.step(1), lambda: betting.has_slider),
                Command.BET_LESS: Conditional(lambda: betting.step(-1), lambda: betting.has_slider),
                **{
                    each: Conditional(partial(betting.use_preset, n), lambda: betting.has_slider)
                    for n, each in enumerate(PRESET_COMMANDS)
                },
            },
        )

    def expects_amounts(self) -> bool:
        """Whether a digit starts an amount. Out of turn it does, or the rest might play."""
        return True

    def lay_out(self, corner: QLayout, panel: QWidget | None, *between: Item) -> None:
        """The table; under it `between`, then the corner and the controls; and the panel."""
        self.controls.setProperty("widest", 620)
        bottom = row(
            frame(corner, width=self.corner_width),
            STRETCH,
            self.controls,
            gap=8,
            margins=(20, 0, 20, 18),
        )
        bottom.setStretch(2, 1000)
        table = column(self.view, *between, bottom, gap=0)
        table.setStretch(0, 1)
        self.setLayout(row(table, panel, gap=0) if panel else table)

    def button_commands(self, *commands: Command) -> Handlers:
        """Each presses the large button that is marked with it, and is off while there is none."""
        betting = self.controls.model
        return {
            each: Conditional(partial(betting.press, each), partial(betting.offer_for, each))
            for each in commands
        }

    def skip_or_continue(self) -> None:
        if self.model.paused:
            self.model.set_paused(False)
        elif not self.controls.model.press(Command.SKIP):
            self.model.skip()

    def take_back(self) -> bool:
        """Drop the question before a costly action. False if there is none."""
        if pending := bool(self.controls.model.unconfirmed):
            self.controls.model.cancel()
            self.view.setFocus()
        return pending

    def focus_table(self) -> None:
        """Unless an amount is being typed."""
        if not self.controls.model.typing:
            self.view.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self._typing_filter)

    def hideEvent(self, event: QHideEvent) -> None:
        self.window().removeEventFilter(self._typing_filter)
        if not event.spontaneous():
            self.controls.model.stop_typing()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.position().x() < self.view.geometry().right():  # Not over the panel.
            self._wheel += event.angleDelta().y()  # A touchpad sends a notch in many parts.
            notches = int(self._wheel / _WHEEL_NOTCH)
            self._wheel -= notches * _WHEEL_NOTCH
            self.controls.model.step(notches)

    def _leave_field(self) -> None:
        if self.window().focusWidget() is self.controls.sizer.field:
            self.view.setFocus()

    def _release_focus(self) -> None:
        """Or Qt would hand it to the next button when one goes off, and Space would press that."""
        if (focused := QApplication.focusWidget()) and self.controls.isAncestorOf(focused):
            self.focus_table()
