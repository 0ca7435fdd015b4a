"""Presets, a slider and a field for the size of a bet, in no-limit and pot-limit."""

from functools import partial

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QSlider, QWidget

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.actions import with_key
from holdem_desktop.ui.common.buttons import Button, CautiousButton
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import overridable_key
from holdem_desktop.ui.common.layouts import row, set_tone
from holdem_desktop.ui.table.controls.bet_sizing import BetSizing
from holdem_desktop.ui.table.controls.betting_model import BettingModel
from holdem_desktop.ui.theme import art

_NOTCHES = 200
_TABLE_KEYS = tuple(map(ord, "FCRAP?"))  # A letter's key has the number of its capital.


class _AmountField(QLineEdit):
    def event(self, event: QEvent) -> bool:
        # No amount holds these letters, so they go on working as the table's keys.
        return overridable_key(event) not in _TABLE_KEYS and super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.isAutoRepeat() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()  # It has made the bet, and must not go on to press anything else.


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The page turns it into whole big blinds.


class BetSizer(QWidget):
    stepped = Signal()
    """The amount was changed by anything but typing."""

    def __init__(self, model: BettingModel) -> None:
        super().__init__()
        self._model = model
        self._typed: tuple[BetSizing, int | None] | None = None
        self.presets = [Button("", "small", partial(self._use_preset, n)) for n in range(4)]
        for button in self.presets:
            button.setCheckable(True)
        self.slider = _Slider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(_NOTCHES)
        self.slider.setPageStep(_NOTCHES // 10)
        self.slider.setSingleStep(_NOTCHES // 50)
        self.slider.setAccessibleName(tr("Bet size"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.field = _AmountField(alignment=art.RIGHT)
        self.field.setProperty("role", "amount")
        self.field.setAccessibleName(tr("Amount to bet or raise to"))
        self.all_in = CautiousButton(tr(Command.ALL_IN.text), "apart", model.go_all_in)
        layout = row(row(*self.presets, gap=4), self.slider, self.field, self.all_in, gap=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.slider.valueChanged.connect(self._on_slid)
        self.field.textEdited.connect(self._on_typed)
        self.field.returnPressed.connect(lambda: model.press(Command.BET_OR_RAISE))
        model.changed.connect(self._refresh)

    def step(self, big_blinds: int) -> None:
        if sizing := self._model.sizing:
            change = big_blinds * sizing.table_text.rules.unit
            self.set_amount(sizing.nearest((self._model.amount or sizing.least) + change))

    def set_amount(self, to: int) -> None:
        self._typed = None
        self._model.set_amount(to)
        self.stepped.emit()

    def start_typing(self, text: str) -> None:
        self.field.setFocus()
        self.field.selectAll()
        self.field.insert(text)

    def _use_preset(self, number: int) -> None:
        if sizing := self._model.sizing:
            self.set_amount(sizing.presets[number][1])

    def _on_typed(self, text: str) -> None:
        if sizing := self._model.sizing:
            try:
                to, error = sizing.read(text), ""
            except ValueError as reason:
                to, error = None, str(reason)
            self._typed = (sizing, to)
            self._model.set_amount(to, error)

    def _on_slid(self, notch: int) -> None:
        if sizing := self._model.sizing:
            self.set_amount(sizing.total_at(notch / _NOTCHES))

    def _refresh(self) -> None:
        if not (sizing := self._model.sizing):
            return
        to = self._model.amount
        for button, (name, preset) in zip(self.presets, sizing.presets, strict=True):
            button.setText(name)
            button.setEnabled(not sizing.error_for(preset))
            button.setToolTip(sizing.error_for(preset) or sizing.table_text.amount(preset))
            button.setChecked(preset == to)
        too_much = sizing.error_for(sizing.everything)
        self.all_in.setEnabled(not too_much)
        self.all_in.setToolTip(too_much or with_key(self.all_in.text(), Command.ALL_IN))
        set_tone(self.field, "loss" if self._model.amount_error else "")
        if to is None:
            return
        if self._typed != (sizing, to):  # What is being typed stays as it is.
            self.field.setText(sizing.table_text.amount(to))
            self.field.setCursorPosition(0)
        if to != sizing.total_at(self.slider.value() / _NOTCHES):
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(_NOTCHES * sizing.share_at(to)))
