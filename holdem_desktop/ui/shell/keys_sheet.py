"""The list of keys, made from the table of commands."""

from PySide6.QtWidgets import QBoxLayout

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.actions import key_text
from holdem_desktop.ui.common.commands import MENU_TITLES, Menu
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    column,
    headed,
    label,
    row,
    set_tone,
    set_width,
)
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.shell.sections import ALL_COMMANDS

_COLUMNS = (
    (Menu.TABLE, Menu.FILE),
    (Menu.BETTING, Menu.GO, Menu.VIEW),
    (Menu.HAND,),
    (Menu.LESSON, Menu.HELP),
)


class KeysSheet(Sheet):
    def __init__(self) -> None:
        columns = (column(*map(_keys_of, menus), STRETCH, gap=14) for menus in _COLUMNS)
        note = tr(
            "Tab reaches every control, and Enter or Space presses it. Alt shows the menus. "
            "To size a bet, type an amount and press Enter."
        )
        super().__init__(
            tr("Keys"), row(*columns, gap=20), label(note, "quiet", wrap=True), width=1160
        )


def _keys_of(menu: Menu) -> QBoxLayout:
    lines = []
    for command in ALL_COMMANDS:
        if command.menu is menu and command.keys:
            key = label(key_text(command), "strong")
            set_tone(key, "accent")
            set_width(key, 66)
            lines.append(row(key, label(tr(command.text), wrap=True), gap=6))
    return headed(tr(MENU_TITLES[menu]), column(*lines, gap=3))
