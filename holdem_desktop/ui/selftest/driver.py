"""Works the real window with clicks and keys, for `--self-test` and the tests."""

import time
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.menu_button import MenuButton
from holdem_desktop.ui.common.navigation import SectionAsLeft
from holdem_desktop.ui.common.qt_messages import qt_messages
from holdem_desktop.ui.common.section import Section
from holdem_desktop.ui.play.section import PlaySection
from holdem_desktop.ui.play.side_panel import SidePanel
from holdem_desktop.ui.play.table_page import TablePage
from holdem_desktop.ui.shell.services import Services
from holdem_desktop.ui.shell.window import Window
from holdem_desktop.ui.table.betting_page import BettingPage
from holdem_desktop.ui.table.controls.action_button import ActionButton
from holdem_desktop.ui.table.game_model import GameModel

Shown = TypeVar("Shown")
SomeSection = TypeVar("SomeSection", bound=Section)


class Stuck(Exception):
    """The window did not do what it should have."""


def require(holds: object, what: str) -> None:
    if not holds:
        raise Stuck(what)


class Driver:
    def __init__(self, window: Window, patience: float = 20) -> None:
        self.window, self._patience = window, patience
        window.show()
        window.activateWindow()
        QTest.qWaitForWindowExposed(window)
        self.until(window.isActiveWindow, "the window to become active")

    @property
    def services(self) -> Services:
        return self.window.services

    def section(self, kind: type[SomeSection]) -> SomeSection:
        if (found := self.window.findChild(kind)) is None:
            raise Stuck(f"{kind.__name__} has not been opened")
        return found

    def open_section(self, name: str) -> Section:
        self.window.go(SectionAsLeft(name))
        return self.window.sections[name]

    @property
    def play(self) -> PlaySection:
        return self.section(PlaySection)

    @property
    def table(self) -> TablePage:
        if isinstance(page := self.window.page, TablePage):
            return page
        if self.play.table_page is None:
            raise Stuck("no table is open")
        return self.play.table_page

    @property
    def model(self) -> GameModel:
        return self.table.model

    @property
    def at_table(self) -> bool:
        return isinstance(self.window.page, TablePage)

    def settle(self) -> None:
        QCoreApplication.processEvents()
        self._settle_layouts()

    def _settle_layouts(self) -> None:
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        for _ in range(6):  # A change of size climbs the layouts one level at a time.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def until(
        self, done: Callable[[], object], what: str = "a condition", *, slow: bool = False
    ) -> None:
        """`slow` is for background work, which a busy machine leaves for last."""
        deadline = time.monotonic() + self._patience * (10 if slow else 1)
        pulse = QTimer(interval=10)  # For what changes without an event.
        pulse.start()
        try:
            while not done():
                if time.monotonic() > deadline:
                    raise Stuck(f"waited in vain for {what}")
                # Unlike QTest.qWait, this lets the worker's and the saver's threads run.
                QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
                self._settle_layouts()
        finally:
            pulse.stop()

    def expect(self, kind: type[Shown]) -> Shown:
        """The sheet or the page of this kind, once it is on show."""
        window = self.window
        self.until(lambda: isinstance(window.sheet or window.page, kind), kind.__name__)
        self.settle()
        if not isinstance(shown := window.sheet or window.page, kind):
            raise Stuck(f"{kind.__name__} went away")
        return shown

    def click(self, widget: QWidget) -> None:
        self.settle()
        if not widget.isVisible() or not widget.isEnabled():
            raise Stuck(f"{widget.accessibleName() or widget.property('text')!r} cannot be clicked")
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def choose(self, button: MenuButton, action: QAction) -> None:
        """Open the button's menu, and click this entry."""
        menu, warnings = button.entries, list[str]()
        with qt_messages(lambda _kind, text: warnings.append(text)):
            self.click(button)
            if not action.isVisible():
                menu.close()
                raise Stuck(f"{action.text()!r} is not in the menu")
        # With no screen, Qt warns that it cannot raise a pop-up or give it the keyboard.
        if others := [text for text in warnings if "This plugin does not support" not in text]:
            raise Stuck(f"Qt warned: {others[0]}")
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        self.window.activateWindow()  # With no screen, nothing else gives it the keyboard back.
        self.until(lambda: QApplication.focusWindow() is self.window.windowHandle(), "the keyboard")

    def open_tab(self, panel: SidePanel, tab: int) -> None:
        if tab in panel.more_tabs:
            self.choose(panel.more, panel.more_tabs[tab])
        else:
            self.click(panel.tabs.buttons[tab])

    def table_menu(self, command: Command) -> None:
        self.choose(self.table.menu, self.table.menu.commands[command])

    def key(self, keys: str) -> None:
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))

    def type(self, text: str) -> None:
        for letter in text:
            QTest.keyClicks(QApplication.focusWidget() or self.window, letter)

    def button(self, key: str) -> ActionButton | None:
        """The large button that is marked with this key, if it is on."""
        page = self.window.page
        buttons = (page if isinstance(page, BettingPage) else self.table).controls.buttons
        on = ((b, b.offer.command) for b in buttons if b.offer and b.offer.choice)
        return next((button for button, command in on if command and key in command.keys), None)

    def skip_to_prompt(self) -> None:
        """Skip until the game waits for the user."""

        def waiting() -> bool:
            if not self.at_table or self.model.waiting_for_user:
                return True
            if self.button("Space"):  # The key would go on into the next hand.
                self.model.skip()
            elif not self.model.skipping:
                self.key("Space")
            return False

        self.until(waiting, "the user's turn")

    def answer(self, keys: str, *, by_mouse: bool) -> None:
        """Press the first of these space-separated keys' buttons that is on, and confirm it."""
        turn = self.model.turn
        key = next((key for key in keys.split() if self.button(key)), None)
        for _ in range(2):
            if self.at_table and self.model.turn == turn and key and (button := self.button(key)):
                self.click(button) if by_mouse else self.key(key)
        if self.at_table and self.model.turn == turn and not self.model.skipping:
            raise Stuck(f"none of {keys} answers {self.table.controls.message.text()!r}")
