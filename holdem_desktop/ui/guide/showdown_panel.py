"""Why a hand won: the best fives side by side, with the deciding cards marked."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QWidget

from holdem_desktop.guide.card_rows import side_by_side
from holdem_desktop.guide.commentary import PotExplanation
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.card_rows import CardRows
from holdem_desktop.ui.common.layouts import column, label, rescale
from holdem_desktop.ui.common.linked_text import LinkedText
from holdem_desktop.ui.common.settings_model import SettingsModel


class _PotPanel(QFrame):
    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self.heading, self.reason = label("", "heading"), label("", "brand", wrap=True)
        self.fives, self.text = CardRows(settings), LinkedText()
        self.setLayout(column(self.heading, self.reason, self.fives, self.text, gap=5))


class ShowdownPanel(QWidget):
    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self._settings = settings
        self.panels: list[_PotPanel] = []
        self._column = column(gap=20)
        self.setLayout(self._column)

    def show_pots(
        self, pots: Sequence[PotExplanation], *, linked: bool = True, earlier: bool = False
    ) -> None:
        while len(self.panels) < len(pots):
            self.panels.append(_PotPanel(self._settings))
            self._column.addWidget(self.panels[-1])
            rescale(self.panels[-1])
        for number, shown in enumerate(self.panels):
            shown.setVisible(number < len(pots))
        for shown, (pot, why, text, *_) in zip(self.panels, pots, strict=False):
            heading = Message("Last hand: {pot}") if earlier else Message("Who wins {pot}, and why")
            shown.heading.setText(tr(heading, pot=pot) if pot else tr("As the cards lie"))
            shown.reason.setText(tr(why.reason.value) if why else tr("Only one hand was shown"))
            shown.fives.show_rows(side_by_side(why) if why else ())
            shown.text.say(text, linked=linked)
