"""The tab of the settings in which the bet sizes are typed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.actions import key_text
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.choices import Dropdown, Toggle
from holdem_desktop.ui.common.commands import ActionSpec
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    column,
    label,
    row,
    set_tone,
    set_width,
    spaced,
)
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.table.controls.presets import (
    PRESET_COMMANDS,
    PresetRow,
    Presets,
    WagerKind,
    read_preset,
    stored_rows,
)

_STREETS = {
    Message("Before the flop"): {
        WagerKind.OPEN: Message("First raise"),
        WagerKind.RERAISE: Message("Re-raise"),
    },
    Message("After the flop"): {
        WagerKind.BET: Message("Bet", "kind of bet size"),
        WagerKind.RAISE: Message("Raise", "kind of bet size"),
    },
}
_LONGEST = 40


class BetSizesTab(QWidget):
    """A size is stored when its field is left, since half of it may be a size too: 7% of 75%."""

    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self._settings = settings
        self.fields: dict[tuple[WagerKind, int], QLineEdit] = {}
        self.starts: dict[WagerKind, Dropdown[int]] = {}
        self._grid = QGridLayout()
        spaced(self._grid, 6)
        for street, kinds in _STREETS.items():
            self._add_headings(tr(street))
            for kind, title in kinds.items():
                self._add_row(kind, tr(street), tr(title))
        self.message = label("", "quiet", wrap=True)
        self.message.setStyleSheet("min-height: 2.1em")  # So that the tab does not jump.
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.callers = Toggle(tr("Raise more for each player who has called"))
        self.callers.setToolTip(
            tr("With two callers, 3bb becomes 5bb before the flop, and 3x becomes 5x.")
        )
        self.callers.clicked.connect(lambda on: settings.update(add_for_callers=on))
        self.reset_button = Button(tr("Reset sizes"), "small", self._reset)
        last = row(self.callers, STRETCH, self.reset_button)
        self.setLayout(column(self._grid, self.message, last, STRETCH))
        self._show_stored()

    def _add_headings(self, street: str) -> None:
        line = self._grid.rowCount()
        texts = (street, *map(key_text, PRESET_COMMANDS), tr("Starts at"))
        for place, text in enumerate(texts):
            heading = label(text, "heading")
            heading.setContentsMargins(0, 10 if self.starts else 0, 12, 0)
            self._grid.addWidget(heading, line, place)

    def _add_row(self, kind: WagerKind, street: str, title: str) -> None:
        line = self._grid.rowCount()
        self._grid.addWidget(label(title), line, 0)
        for place, command in enumerate(PRESET_COMMANDS):
            self._grid.addWidget(self._field(kind, place, street, title, command), line, place + 1)
        name = tr("{street}, {kind}: starts at", street=street, kind=title)
        self.starts[kind] = start = Dropdown(name, dict.fromkeys(range(len(PRESET_COMMANDS)), ""))
        start.activated.connect(
            lambda: self._store(kind, replace(self._row(kind), start=start.value))
        )
        set_width(start, 116)
        self._grid.addWidget(start, line, len(PRESET_COMMANDS) + 1)

    def _field(
        self, kind: WagerKind, place: int, street: str, title: str, command: ActionSpec
    ) -> QLineEdit:
        self.fields[kind, place] = field = QLineEdit(maxLength=_LONGEST)
        name = Message("{street}, {kind}: the size for {key}")
        field.setAccessibleName(tr(name, street=street, kind=title, key=key_text(command)))
        field.textEdited.connect(self._show_problems)
        field.editingFinished.connect(partial(self._finish, kind, place))
        return field

    def _row(self, kind: WagerKind) -> PresetRow:
        return Presets.from_settings(self._settings.values).rows[kind]

    def _store(self, kind: WagerKind, changed: PresetRow) -> None:
        rows = {**Presets.from_settings(self._settings.values).rows, kind: changed}
        self._settings.update(bet_presets=stored_rows(rows))
        self._show_start(kind)

    def _finish(self, kind: WagerKind, place: int) -> None:
        if problem := self._problem(kind, place):
            announce(self, problem)
            return
        field, old = self.fields[kind, place], self._row(kind)
        presets = list(old.presets)
        presets[place] = read_preset(field.text(), kind)
        self._store(kind, replace(old, presets=tuple(presets)))
        field.setText(presets[place].title)

    def _problem(self, kind: WagerKind, place: int) -> str:
        try:
            read_preset(self.fields[kind, place].text(), kind)
        except ValueError as reason:
            kept = self._row(kind).presets[place].title
            return paragraph(
                str(reason), tr("Until you correct it, the size stays {size}.", size=kept)
            )
        return ""

    def _show_problems(self) -> None:
        shown = ""
        for (kind, place), field in self.fields.items():
            problem = self._problem(kind, place)
            set_tone(field, "loss" if problem else "")
            field.setAccessibleDescription(problem)
            if problem and (field.hasFocus() or not shown):
                shown = problem
        advice = paragraph(
            tr("Type sizes such as 2.5bb, 3x, 2/3 pot, 75% or min."),
            tr("They are for no-limit and pot-limit games."),
        )
        self.message.setText(shown or advice)
        set_tone(self.message, "loss" if shown else "")

    def _show_start(self, kind: WagerKind) -> None:
        stored = self._row(kind)
        for place, preset in enumerate(stored.presets):
            self.starts[kind].setItemText(place, preset.title)
        self.starts[kind].choose(stored.start or 0)

    def _show_stored(self) -> None:
        for (kind, place), field in self.fields.items():
            field.setText(self._row(kind).presets[place].title)
        for kind in WagerKind:
            self._show_start(kind)
        self.callers.setChecked(self._settings.values.add_for_callers)
        self._show_problems()

    def _reset(self) -> None:
        self._settings.update(bet_presets={}, add_for_callers=True)
        self._show_stored()
        announce(self, tr("The usual sizes are back."))
