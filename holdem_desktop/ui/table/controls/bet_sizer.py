"""Presets, a slider and a field for the size of a bet, in no-limit and pot-limit."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QContextMenuEvent, QWheelEvent
from PySide6.QtWidgets import QSlider, QWidget

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.actions import trigger, with_key
from holdem_desktop.ui.common.buttons import Button, CautiousButton, Lit
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.layouts import row, set_tone
from holdem_desktop.ui.table.controls.amount_field import AmountField
from holdem_desktop.ui.table.controls.betting_model import BettingModel
from holdem_desktop.ui.table.controls.presets import PRESET_COMMANDS

_NOTCHES = 200


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The page turns it into whole big blinds.


class BetSizer(QWidget):
    """Where there is no size to choose, it shows only the field, for what is being typed."""

    def __init__(self, model: BettingModel) -> None:
        super().__init__()
        self._model = model
        self.setObjectName("bet-sizer")  # Narrow buttons, so that long sizes fit a small window.
        places = range(len(PRESET_COMMANDS))
        self.presets = [Button("", "small", partial(model.use_preset, n)) for n in places]
        for button in self.presets:
            button.make_lit(Lit.CHOICE)
        self.slider = _Slider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(_NOTCHES)
        self.slider.setPageStep(_NOTCHES // 10)
        self.slider.setSingleStep(_NOTCHES // 50)
        self.slider.setAccessibleName(tr("Bet size"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.field = AmountField(model)
        self.all_in = CautiousButton(tr(Command.ALL_IN.text), "apart", model.go_all_in)
        self._choosers = (*self.presets, self.slider, self.all_in)
        for widget in self._choosers:
            policy = widget.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # The field keeps its place.
            widget.setSizePolicy(policy)
        layout = row(row(*self.presets, gap=4), self.slider, self.field, self.all_in, gap=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.slider.valueChanged.connect(self._on_slid)
        model.changed.connect(self._refresh)

    def set_amount(self, to: int) -> None:
        self._model.set_amount(to)

    def start_typing(self, text: str) -> None:
        self._model.type_amount(text)
        self.field.setText(text)
        self.field.setFocus()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._model.has_slider and not self._model.in_lesson:
            trigger(self, Command.BET_SIZES)

    def _on_slid(self, notch: int) -> None:
        if sizing := self._model.sizing:
            self.set_amount(sizing.total_at(notch / _NOTCHES))

    def _refresh(self) -> None:
        for widget in self._choosers:
            widget.setVisible(self._model.has_slider)
        set_tone(self.field, "loss" if self._model.amount_error or not self._model.sizing else "")
        if not (sizing := self._model.sizing):
            return
        to = self._model.amount
        presets = zip(self.presets, PRESET_COMMANDS, sizing.presets, strict=True)
        for button, command, (name, preset) in presets:
            button.setText(name)
            button.setEnabled(not sizing.error_for(preset))
            total = with_key(sizing.table_text.amount(preset), command)
            button.setToolTip(sizing.error_for(preset) or total)
            button.setAccessibleDescription(button.toolTip())
            button.setChecked(preset == to)
        too_much = sizing.error_for(sizing.everything)
        self.all_in.setEnabled(not too_much)
        self.all_in.setToolTip(too_much or with_key(self.all_in.text(), Command.ALL_IN))
        if to is None:
            return
        if self._model.typed is None and self.field.text() != (
            text := sizing.table_text.amount(to)
        ):
            self.field.setText(text)
            if self._model.typing:
                self.field.selectAll()
            else:
                self.field.setCursorPosition(0)
        if to != sizing.total_at(self.slider.value() / _NOTCHES):
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(_NOTCHES * sizing.share_at(to)))
