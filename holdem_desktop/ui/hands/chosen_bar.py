"""Stands in for the filters while the list shows the hands of one leak or one session."""

from PySide6.QtWidgets import QWidget

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.actions import bind
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import row


class ChosenBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.back_button = Button(tr("Back to Progress"))
        self.title, self.all_button = ElidedLabel("strong"), Button(tr("Show all hands"))
        whole = row(self.back_button, self.title, self.all_button, gap=14)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        bind(self, {Command.BACK: self.back_button.click})
