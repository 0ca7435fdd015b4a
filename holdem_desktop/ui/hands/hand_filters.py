"""The row of controls that narrows the list of hands."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.game.position import Position
from holdem_desktop.storage.hand_query import Filter
from holdem_desktop.text.translation import Message, pgettext, tr
from holdem_desktop.ui.common.choices import Dropdown, Toggle
from holdem_desktop.ui.common.hand_filter_choices import days_dropdown, first_of, game_dropdown
from holdem_desktop.ui.common.layouts import row

_KINDS = {
    Message("All hands"): Filter(),
    Message("Played here", "filter of hands"): Filter(played=True),
    Message("Imported"): Filter(played=False),
    Message("Won", "hands"): Filter(won=True),
    Message("Lost", "hands"): Filter(won=False),
    Message("Showdowns"): Filter(showdown=True),
    Message("Mistakes"): Filter(graded=Grade.MISTAKE),
}


class HandFilters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.search = QLineEdit(placeholderText=tr("Name, note or cards (AKs, Ah)"), maxLength=200)
        self.search.setAccessibleName(tr("Search"))
        self.kind = Dropdown(
            tr("Kind of hand"), {wanted: tr(name) for name, wanted in _KINDS.items()}
        )
        self.structure = game_dropdown()
        self.position = Dropdown(
            tr("Position"), {None: tr("Any position")} | {p: p.title for p in Position}
        )
        self.days = days_dropdown()
        self.bookmarked = Toggle(pgettext("filter of hands", "Bookmarked"))
        lists = (self.kind, self.structure, self.position, self.days)
        self.setLayout(row(self.search, *lists, self.bookmarked, gap=8))
        # With a large library, searching at every letter would make typing lag.
        typing = QTimer(self, singleShot=True, interval=150)
        typing.timeout.connect(self.changed)
        self.search.textEdited.connect(lambda: typing.start())
        self.bookmarked.toggled.connect(self.changed)
        for each in lists:
            each.currentIndexChanged.connect(self.changed)

    def show_imported(self) -> None:
        """All of them, whatever the list was narrowed to."""
        with QSignalBlocker(self):
            self.search.clear()
            self.bookmarked.setChecked(False)
            for each in (self.structure, self.position, self.days):
                each.setCurrentIndex(0)
            self.kind.choose(Filter(played=False))
        self.changed.emit()

    @property
    def wanted(self) -> Filter:
        return replace(
            self.kind.value,
            text=self.search.text(),
            structure=self.structure.value,
            position=self.position.value,
            bookmarked=self.bookmarked.isChecked() or None,
            since=first_of(self.days.value),
        )
