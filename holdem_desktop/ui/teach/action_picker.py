"""The buttons for one player's turn in an exercise."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from holdem_desktop.engine.actions import FOLD, MUCK, SHOW, Action, BettingOptions, Options
from holdem_desktop.text.amount_input import AmountError, parse_amount
from holdem_desktop.text.events import choice_label
from holdem_desktop.text.numbers import number
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.layouts import row, set_width


class ActionPicker(QWidget):
    taken = Signal(object)
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._options: Options | None = None
        self._actions: list[Action] = []
        self.buttons = [Button("", "small", partial(self._press, n)) for n in range(3)]
        self.amount = QLineEdit(maxLength=14)
        self.amount.setAccessibleName(tr("Amount"))
        set_width(self.amount, 76)
        self.amount.returnPressed.connect(self.buttons[-1].click)
        self.setLayout(row(*self.buttons, self.amount, gap=4))

    def offer(self, options: Options | None, chosen: Action | None = None) -> None:
        """With a `chosen` action, the buttons show which it is."""
        self._options, self._actions, sizes = options, [], None
        if isinstance(options, BettingOptions):
            self._actions, sizes = [FOLD, options.check_or_call], options.raise_to
            self._actions += [options.bet_or_raise(sizes[0])] if sizes else []
        elif options:
            self._actions = [SHOW, *[MUCK] * options.may_muck]
        for place, button in enumerate(self.buttons):
            button.setHidden(place >= len(self._actions))
            button.setCheckable(chosen is not None)
        for button, action in zip(self.buttons, self._actions, strict=False):
            button.setText(choice_label(action, "").strip())
            button.setChecked(chosen is not None and chosen.kind is action.kind)
        self.amount.setHidden(not sizes)
        if sizes:
            self.amount.setText(number(chosen.to if chosen and chosen.aggressive else sizes[0]))
            self.amount.setReadOnly(sizes[0] == sizes[1])

    def _press(self, place: int) -> None:
        action, options = self._actions[place], self._options
        if action.aggressive and isinstance(options, BettingOptions) and options.raise_to:
            least, most = options.raise_to
            try:
                size = parse_amount(self.amount.text())
            except AmountError as error:
                self.refused.emit(str(error))
                return
            if size % 1 or not least <= size <= most:
                text = tr("Type a whole amount from {least} to {most}.", least=least, most=most)
                self.refused.emit(text)
                return
            action = options.bet_or_raise(int(size))
        self.taken.emit(action)
