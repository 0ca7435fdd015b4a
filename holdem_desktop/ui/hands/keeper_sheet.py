"""Asks which player the user is, in a log that does not say."""

from collections import Counter
from collections.abc import Callable

from holdem_desktop.formats.lines import printable
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.choices import Dropdown
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import label
from holdem_desktop.ui.common.sheet import Sheet

_ABOUT = Message(
    "A PokerNow log does not say who saved it. Choose your name, and these hands become yours: "
    "the coach reviews them, and they count in your progress. The name is kept for later logs."
)


class KeeperSheet(Sheet):
    def __init__(self, keepers: Counter[str], then: Callable[[str], object]) -> None:
        """`keepers` counts, for each player, the hands whose own cards could be theirs."""
        title = tr("Which player are you?")
        names = Dropdown(
            title, {name: printable(name) for name in sorted(keepers, key=str.casefold)}
        )
        (likeliest, most), *others = keepers.most_common(2)
        names.choose(likeliest)
        hint = label(
            tr("The cards in the log fit {name} best.", name=printable(likeliest)),
            "quiet",
            wrap=True,
        )
        super().__init__(title, label(tr(_ABOUT), wrap=True), names, hint, cancels=True)
        hint.setVisible(all(count < most for _, count in others))
        self.dismiss_button.setText(tr("None of them"))

        def choose() -> None:
            self.closed.emit()
            then(names.value)

        self.names, self.choose_button = names, self.add_action(tr("This is me"), choose)
        set_initial_focus(self, names)
