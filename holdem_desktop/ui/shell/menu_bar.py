"""The menu bar. Alt shows it; on macOS it is the system's own."""

from collections.abc import Iterable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QMenuBar, QWidget

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.actions import ActionRegistry
from holdem_desktop.ui.common.commands import MENU_TITLES, ActionSpec, Menu


class MenuBar(QMenuBar):
    def __init__(
        self, window: QWidget, actions: ActionRegistry, commands: Iterable[ActionSpec]
    ) -> None:
        super().__init__(window)
        self.menus = {menu: self.addMenu(tr(MENU_TITLES[menu])) for menu in Menu}
        for command in commands:
            action = actions.action(command)
            self.menus[command.menu].addAction(action)
            action.enabledChanged.connect(self._hide_unused_menus)
        for menu in self.menus.values():
            menu.aboutToHide.connect(self._place_soon)
        self._hide_unused_menus()
        self._place()
        self.show()  # Qt answers Alt only for a menu bar that is not hidden.

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._place()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._place_soon()

    def _place_soon(self) -> None:
        QTimer.singleShot(0, self, self._place)  # One menu may be giving way to the next.

    def _place(self) -> None:
        """Over the top of the window, so that nothing moves; or out of sight just above it."""
        in_use = self.hasFocus() or any(menu.isVisible() for menu in self.menus.values())
        height = self.sizeHint().height()
        self.setGeometry(0, 0 if in_use else -height, self.window().width(), height)
        self.raise_()

    def _hide_unused_menus(self) -> None:
        for menu in self.menus.values():
            menu.menuAction().setVisible(any(action.isEnabled() for action in menu.actions()))
