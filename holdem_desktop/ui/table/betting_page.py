"""What every page with a table and bet controls shares: their keys, the wheel, and typing."""

from functools import partial

from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from holdem_desktop.ui.common.actions import Handlers, bind
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import STRETCH, Item, column, frame, row
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.table.controls.betting_controls import BettingControls
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.table.sounds import Sounds

_WHEEL_NOTCH = 120


class BettingPage(QWidget):
    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self.model = GameModel(settings, self)
        self.sounds = Sounds(self.model)
        self.view, self.controls = TableView(self.model), BettingControls(self.model)
        self._wheel = 0
        set_initial_focus(self, self.view)
        self.controls.about_to_change.connect(self._release_focus)
        betting = (Command.FOLD, Command.CHECK_OR_CALL, Command.BET_OR_RAISE)
        bind(
            self.controls,
            {
                **self.button_commands(*betting, Command.SHOW, Command.MUCK),
                Command.ALL_IN: self.controls.model.go_all_in,
                Command.BET_MORE: lambda: self._step(1),
                Command.BET_LESS: lambda: self._step(-1),
            },
        )

    def lay_out(self, corner: QLayout, panel: QWidget, *between: Item) -> None:
        """The table; under it `between`, then the corner and the controls; and the panel."""
        self.controls.setProperty("widest", 620)
        bottom = row(
            frame(corner, width=304), STRETCH, self.controls, gap=8, margins=(20, 0, 20, 18)
        )
        bottom.setStretch(2, 1000)
        table = column(self.view, *between, bottom, gap=0)
        table.setStretch(0, 1)
        self.setLayout(row(table, panel, gap=0))

    def button_commands(self, *commands: Command) -> Handlers:
        """Each presses the large button that is marked with it."""
        return {command: partial(self.controls.model.press, command) for command in commands}

    def take_back(self) -> bool:
        """Drop a question or an amount that is being typed. False if there is neither."""
        if pending := bool(self.controls.model.unconfirmed) or self.controls.sizer.field.hasFocus():
            self.controls.model.cancel()
            self.view.setFocus()
        return pending

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typing = event.text() and event.text() in "0123456789$.," and not event.isAutoRepeat()
        if typing and self.controls.model.has_slider:
            self.controls.sizer.start_typing(event.text())
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.position().x() < self.view.geometry().right():  # Not over the panel.
            self._wheel += event.angleDelta().y()  # A touchpad sends a notch in many parts.
            notches = int(self._wheel / _WHEEL_NOTCH)
            self._wheel -= notches * _WHEEL_NOTCH
            self._step(notches)

    def _step(self, big_blinds: int) -> None:
        if big_blinds and self.controls.model.has_slider:
            self.controls.sizer.step(big_blinds)

    def _release_focus(self) -> None:
        """Or Qt would hand it to the next button when one goes off, and Space would press that."""
        if (focused := QApplication.focusWidget()) and self.controls.isAncestorOf(focused):
            self.view.setFocus()
