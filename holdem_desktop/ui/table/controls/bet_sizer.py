"""Presets, a slider and a field for the size of a bet, in no-limit and pot-limit."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QSlider, QWidget

from holdem_desktop.ui.common.layouts import Button, CautiousButton, key_in_dispute, row, set_tone
from holdem_desktop.ui.table.controls.bet_sizing import BetSizing
from holdem_desktop.ui.theme import art

_NOTCHES = 200
_TABLE_KEYS = (
    Qt.Key.Key_F,
    Qt.Key.Key_C,
    Qt.Key.Key_R,
    Qt.Key.Key_A,
    Qt.Key.Key_P,
    Qt.Key.Key_Question,
)


class _AmountField(QLineEdit):
    def event(self, event: QEvent) -> bool:
        # No amount holds these letters, so they go on working as the table's keys.
        return key_in_dispute(event) not in _TABLE_KEYS and super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.isAutoRepeat() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()  # It has made the bet, and must not go on to press anything else.


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The page turns it into whole big blinds.


class BetSizer(QWidget):
    changed = Signal()
    entered = Signal()
    all_in_pressed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._sizing: BetSizing | None = None
        self.amount: int | None = None
        """None while the field holds something that cannot be bet; `objection` says why."""
        self.objection = ""
        self.presets = [self._preset_button(number) for number in range(4)]
        self.slider = _Slider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(_NOTCHES)
        self.slider.setPageStep(_NOTCHES // 10)
        self.slider.setSingleStep(_NOTCHES // 50)
        self.slider.setAccessibleName("Bet size")
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.field = _AmountField(alignment=art.RIGHT)
        self.field.setProperty("role", "amount")
        self.field.setAccessibleName("Amount to bet or raise to")
        self.all_in = CautiousButton("All in", "apart", self.all_in_pressed.emit)
        layout = row(row(*self.presets, gap=4), self.slider, self.field, self.all_in, gap=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.slider.valueChanged.connect(self._slid)
        self.field.textEdited.connect(self._typed)
        self.field.returnPressed.connect(self.entered)

    def begin(self, sizing: BetSizing) -> None:
        """Keeps the amount if this is still the same turn."""
        same = self._sizing is not None and self._sizing.view is sizing.view
        self._sizing = sizing
        for button, (name, to) in zip(self.presets, sizing.presets, strict=True):
            button.setText(name)
            button.setEnabled(not sizing.objection(to))
            button.setToolTip(sizing.objection(to) or sizing.words.amount(to))
        self.all_in.setEnabled(sizing.most == sizing.everything)
        self.all_in.setToolTip(sizing.objection(sizing.everything) or "All in (A)")
        self.set_amount(self.amount if same and self.amount else sizing.least)

    def set_amount(self, to: int) -> None:
        if self._sizing:
            self.field.setText(self._sizing.words.amount(to))
            self.field.setCursorPosition(0)
            self._show(to, "")

    def step(self, big_blinds: int) -> None:
        if sizing := self._sizing:
            change = big_blinds * sizing.words.rules.unit
            self.set_amount(sizing.nearest((self.amount or sizing.least) + change))

    def start_typing(self, text: str) -> None:
        self.field.setFocus()
        self.field.selectAll()
        self.field.insert(text)

    def _preset_button(self, number: int) -> Button:
        def choose() -> None:
            if self._sizing:
                self.set_amount(self._sizing.presets[number][1])

        button = Button("", "small", choose)
        button.setCheckable(True)
        return button

    def _typed(self, text: str) -> None:
        if self._sizing:
            try:
                self._show(self._sizing.read(text), "")
            except ValueError as reason:
                self._show(None, str(reason))

    def _slid(self, notch: int) -> None:
        """Squared, since most bets are small beside the stack."""
        if sizing := self._sizing:
            wanted = sizing.least + (sizing.most - sizing.least) * (notch / _NOTCHES) ** 2
            unit = sizing.words.rules.small_blind or 1
            ends = {0: sizing.least, _NOTCHES: sizing.most}
            to = ends.get(notch, sizing.nearest(round(wanted / unit) * unit))
            self.field.setText(sizing.words.amount(to))
            self._show(to, "", move_slider=False)

    def _show(self, to: int | None, objection: str, *, move_slider: bool = True) -> None:
        self.amount, self.objection = to, objection
        set_tone(self.field, "loss" if objection else "")
        if sizing := self._sizing:
            for button, (_, preset) in zip(self.presets, sizing.presets, strict=True):
                button.setChecked(preset == to)
            if to is not None and move_slider:
                share = (to - sizing.least) / max(1, sizing.most - sizing.least)
                self.slider.blockSignals(True)
                self.slider.setValue(round(_NOTCHES * share**0.5))
                self.slider.blockSignals(False)
        self.changed.emit()
