"""Why a hand won: the best fives side by side, with the deciding cards marked."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QWidget

from holdem_desktop.guide.card_rows import side_by_side
from holdem_desktop.guide.commentary import PotExplanation
from holdem_desktop.ui.common.card_rows import CardRows
from holdem_desktop.ui.common.layouts import column, label, rescale
from holdem_desktop.ui.common.linked_text import LinkedText
from holdem_desktop.ui.common.profile import Profile


class _Story(QFrame):
    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.heading, self.reason = label("", "heading"), label("", "brand", wrap=True)
        self.fives, self.text = CardRows(profile), LinkedText()
        self.setLayout(column(self.heading, self.reason, self.fives, self.text, gap=5))


class ShowdownPanel(QWidget):
    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._profile = profile
        self.stories: list[_Story] = []
        self._column = column(gap=20)
        self.setLayout(self._column)

    def tell(
        self, stories: Sequence[PotExplanation], *, linked: bool = True, earlier: bool = False
    ) -> None:
        while len(self.stories) < len(stories):
            self.stories.append(_Story(self._profile))
            self._column.addWidget(self.stories[-1])
            rescale(self.stories[-1])
        for number, shown in enumerate(self.stories):
            shown.setVisible(number < len(stories))
        for shown, (pot, why, text) in zip(self.stories, stories, strict=False):
            heading = f"Last hand: the {pot}" if earlier else f"Who wins the {pot}, and why"
            heading = heading.replace("the side pot ", "side pot ")
            shown.heading.setText(heading if pot else "As the cards lie")
            shown.reason.setText(why.reason.value if why else "Only one hand was shown")
            shown.fives.show_rows(side_by_side(why) if why else ())
            shown.text.say(text, linked=linked)
