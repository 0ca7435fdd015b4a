"""The list of keys, made from the table of commands."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QStackedWidget

from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common import commands
from holdem_desktop.ui.common.actions import key_text
from holdem_desktop.ui.common.choices import Tabs
from holdem_desktop.ui.common.commands import MENU_TITLES, ActionSpec, Command, Menu
from holdem_desktop.ui.common.layouts import frame, label, row, set_tone, set_width, spaced
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.shell.sections import ALL_COMMANDS

PLAYING_TAB, STUDYING_TAB, TEACHING_TAB = range(3)
_COLUMNS = (
    ((Menu.BETTING,), (Menu.TABLE,), (Menu.GO, Menu.VIEW, Menu.HELP)),
    ((Menu.LESSON,), (Menu.HAND,), (Menu.PRACTICE,)),
    ((Menu.PRESENTING,), (Menu.FILE,)),
)
"""By tab."""


class KeysSheet(Sheet):
    def __init__(self, in_use: Callable[[ActionSpec], bool]) -> None:
        """It opens at the tab for the commands that are `in_use` on the page under it."""
        pages = QStackedWidget()
        for columns in _COLUMNS:
            pages.addWidget(frame(row(*map(_keys_of, columns), gap=20)))
        used = {(each.menu,) for each in filter(in_use, ALL_COMMANDS)}
        first = STUDYING_TAB if used.intersection(_COLUMNS[STUDYING_TAB]) else PLAYING_TAB
        titles = (pgettext("list of keys", "Playing"), tr("Studying"), tr("Teaching and files"))
        tabs = Tabs(
            tr("Keys"), dict(enumerate(titles)), TEACHING_TAB if in_use(Command.ERASE) else first
        )
        tabs.changed.connect(lambda: pages.setCurrentIndex(tabs.value))
        pages.setCurrentIndex(tabs.value)
        set_width(tabs, 480)
        note = paragraph(
            tr("Tab reaches every control, and Enter or Space presses it."),
            "" if commands.ON_MACOS else tr("Alt shows the menus."),
            tr("To bet, type 50, 3x or 1/2 pot, and press Enter."),
        )
        super().__init__(tr("Keys"), pages, width=1040, tabs=tabs)
        self.tabs = tabs
        self._buttons.insertWidget(0, label(note, "quiet", wrap=True), stretch=20)


def _keys_of(menus: tuple[Menu, ...]) -> QFormLayout:
    form = QFormLayout()
    spaced(form, 2)
    for menu in menus:
        heading = label(tr(MENU_TITLES[menu]), "heading")
        heading.setContentsMargins(0, 10 if form.rowCount() else 0, 0, 2)
        form.addRow(heading)
        for command in ALL_COMMANDS:
            if command.menu is menu and command.keys:
                key = label(key_text(command), "strong")
                key.setContentsMargins(0, 0, 8, 0)
                set_tone(key, "accent")
                form.addRow(key, label(tr(command.text), wrap=True))
    return form
