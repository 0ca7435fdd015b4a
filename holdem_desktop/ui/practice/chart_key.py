"""How to read a chart and the trainer's figures."""

from PySide6.QtWidgets import QFormLayout, QWidget

from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.layouts import label, spaced
from holdem_desktop.ui.common.sheet import Sheet, present

FULLNESS = Message(
    "A square is full if the player always has that hand here after the actions so far. "
    "It is empty if the hand would have been played in another way."
)
_ENTRIES = (
    (
        Message("The squares"),
        Message(
            "Each is a starting hand. T is a ten. An s means suited, two cards of one suit. "
            "An o means offsuit, two suits."
        ),
    ),
    (
        Message("The colours"),
        Message(
            "Bets and raises are striped, and stand on the left of a square. A check or call "
            "comes next, and a fold is on the right. A hand with two colours is played both ways."
        ),
    ),
    (Message("How full"), FULLNESS),
    (
        Message("Amounts"),
        Message(
            "A bb is one big blind. A figure such as +0.5 bb is what an action gains on average, "
            "compared with folding. It is an estimate."
        ),
    ),
    (
        Message("How often"),
        Message(
            "Where two actions are worth about the same, the coach takes each some of the time, "
            "so that opponents cannot tell its hand. Both are then right."
        ),
    ),
)


class ChartKeySheet(Sheet):
    def __init__(self) -> None:
        form = QFormLayout()
        spaced(form, 14)
        for name, meaning in _ENTRIES:
            form.addRow(label(tr(name), "strong"), label(tr(meaning), wrap=True))
        super().__init__(tr("How to read this"), form, width=760)


def key_button(page: QWidget, role: str = "small") -> Button:
    return Button(tr("How to read this"), role, lambda: present(ChartKeySheet(), page))
