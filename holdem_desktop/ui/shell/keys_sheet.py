"""The list of keys, made from the table of commands."""

from PySide6.QtWidgets import QFormLayout

from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common import commands
from holdem_desktop.ui.common.actions import key_text
from holdem_desktop.ui.common.commands import MENU_TITLES, Menu
from holdem_desktop.ui.common.layouts import label, row, set_tone, spaced
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.shell.sections import ALL_COMMANDS

_FIRST_COLUMNS = ((Menu.BETTING, Menu.GO, Menu.VIEW), (Menu.TABLE, Menu.FILE), (Menu.HAND,))
_COLUMNS = (*_FIRST_COLUMNS, tuple(menu for menu in Menu if menu not in sum(_FIRST_COLUMNS, ())))


class KeysSheet(Sheet):
    def __init__(self) -> None:
        columns = row(*map(_keys_of, _COLUMNS), gap=20)
        note = paragraph(
            tr("Tab reaches every control, and Enter or Space presses it."),
            "" if commands.ON_MACOS else tr("Alt shows the menus."),
            tr("To bet, type 50, 3x or 1/2 pot, and press Enter."),
        )
        super().__init__(tr("Keys"), columns, label(note, "quiet", wrap=True), width=1160)


def _keys_of(menus: tuple[Menu, ...]) -> QFormLayout:
    form = QFormLayout()
    spaced(form, 3)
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
