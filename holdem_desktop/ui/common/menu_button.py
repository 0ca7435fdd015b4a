"""A button that opens a menu, for what is not needed all the time."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.actions import key_text, trigger
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import ActionSpec


class MenuButton(Button):
    def __init__(self, text: str, role: str, *, upward: bool = False) -> None:
        super().__init__(text, role, self._open)
        self.entries, self._upward = QMenu(self), upward
        self.entries.setLayoutDirection(self.layoutDirection())
        self.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # The arrow follows the words.
        self.show_icon("icons/down")

    def add(
        self,
        text: str,
        then: Callable[[], object],
        key: ActionSpec | None = None,
        *,
        checkable: bool = False,
    ) -> QAction:
        """`key` is only named here: the page binds it."""
        action = self.entries.addAction(f"{text}\t{key_text(key)}" if key else text)
        action.setCheckable(checkable)
        action.triggered.connect(lambda: then())
        return action

    def add_command(self, command: ActionSpec) -> QAction:
        """One that the window carries out."""
        return self.add(tr(command.text), partial(trigger, self, command), command)

    def add_choice(self, text: str, choices: Iterable[tuple[str, Callable[[], object]]]) -> QMenu:
        """A menu inside this one, whose entries may be the user's own words."""
        menu = self.entries.addMenu(text)
        for name, then in choices:
            menu.addAction(name[:60].replace("&", "&&"), then)
        return menu

    def empty(self) -> None:
        for menu in self.entries.findChildren(QMenu):
            menu.deleteLater()
        self.entries.clear()

    def _open(self) -> None:
        top = -self.entries.sizeHint().height() if self._upward else self.height()
        self.entries.popup(self.mapToGlobal(QPoint(0, top)))
