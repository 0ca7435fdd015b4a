"""The one table of commands: its shortcuts, its menus and its list."""

from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from holdem_desktop.ui.common.actions import key_text
from holdem_desktop.ui.common.commands import Command, Menu
from holdem_desktop.ui.shell.keys_sheet import PLAYING_TAB, STUDYING_TAB
from holdem_desktop.ui.shell.sections import ALL_COMMANDS
from tests.ui.screen import LOSING, WINNING, act, log


def enabled(driver):
    return [c for c in ALL_COMMANDS if driver.window.registry.action(c).isEnabled()]


def tap_alt(driver):
    driver.until(lambda: driver.window.menu_bar)
    QTest.keyClick(QApplication.focusWidget() or driver.window, Qt.Key.Key_Alt)
    driver.settle()


def menus_on_show(driver):
    bar = driver.window.menu_bar
    return [] if bar.y() < 0 else [menu.text() for menu in bar.actions() if menu.isVisible()]


def test_alt_shows_the_menus_of_this_page_and_gives_the_keyboard_back(sit):
    driver = sit(WINNING)
    focused = QApplication.focusWidget()
    tap_alt(driver)
    assert menus_on_show(driver) == ["File", "Go", "View", "Betting", "Table", "Presenting", "Help"]
    tap_alt(driver)
    assert (menus_on_show(driver), QApplication.focusWidget()) == ([], focused)


def test_the_menu_bar_covers_the_top_bar_and_keeps_plain_keys_from_the_table(sit):
    driver = sit(WINNING)
    before = log(driver)
    tap_alt(driver)
    bar = driver.window.menu_bar
    assert bar.geometry() == driver.window.bar.geometry()
    for key in ("F", "Shift+F", "C", "Right", "Right"):
        driver.key(key)
    driver.settle()
    assert (log(driver), bar.activeAction().text()) == (before, "View")
    driver.key("Esc")
    driver.until(lambda: not menus_on_show(driver))
    driver.key("F")
    driver.until(lambda: "You fold" in log(driver))


def test_a_sheet_or_a_click_elsewhere_puts_the_menu_bar_away(sit):
    driver = sit(WINNING)
    focused = QApplication.focusWidget()
    tap_alt(driver)
    driver.key("Ctrl+,")
    driver.key("Esc")
    driver.settle()
    assert (menus_on_show(driver), QApplication.focusWidget()) == ([], focused)
    tap_alt(driver)
    button = driver.table.advice.table_button
    at = button.mapTo(driver.window, button.rect().center())
    QTest.mouseClick(driver.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    driver.settle()
    assert (menus_on_show(driver), driver.table.advice_model.asked) == ([], True)


@pytest.mark.qt_log_ignore("This plugin does not support (raise|grabbing the keyboard)")
def test_a_bet_can_be_called_from_the_menu(sit):
    driver = sit(WINNING)
    tap_alt(driver)
    bar = driver.window.menu_bar
    menu = bar.menus[Menu.BETTING]
    QTest.mouseClick(
        bar, Qt.MouseButton.LeftButton, pos=bar.actionGeometry(menu.menuAction()).center()
    )
    driver.until(menu.isVisible)
    call = driver.window.registry.action(Command.CHECK_OR_CALL)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(call).center())
    driver.until(lambda: "You call $5" in log(driver))
    assert menus_on_show(driver) == []


def test_a_sheet_turns_off_the_commands_under_it(sit):
    driver = sit(WINNING)
    assert Command.FOLD in enabled(driver)
    driver.key("Ctrl+,")
    anywhere = {Command.QUIT, Command.SIDE_PANEL, Command.MUTE, Command.FULL_SCREEN}
    assert set(enabled(driver)) == {Command.BACK, *anywhere}
    driver.key("Esc")
    assert Command.FOLD in enabled(driver)


def test_the_menus_offer_only_the_actions_that_the_buttons_do(sit):
    driver = sit(LOSING)
    actions = {c for c in Command if c.menu is Menu.BETTING and "AHEAD" not in c.name}
    assert actions & {*enabled(driver)} == {
        Command.FOLD,
        Command.CHECK_OR_CALL,
        Command.BET_OR_RAISE,
    }
    act(driver, *"CCCC")
    assert actions & {*enabled(driver)} == {Command.SHOW, Command.MUCK}
    act(driver, "S")
    assert actions & {*enabled(driver)} == set()


def test_the_list_of_keys_has_every_shortcut(launch):
    driver = launch()
    driver.key("F1")
    texts = [label.text() for label in driver.window.sheet.findChildren(QLabel)]
    shortcuts = {(key_text(c), c.text.text) for c in ALL_COMMANDS if c.keys}
    assert shortcuts <= set(pairwise(texts))


def test_the_list_of_keys_fits_the_smallest_window_and_opens_at_the_keys_of_the_page(sit):
    driver = sit(WINNING, size=(1024, 600))
    driver.key("F1")
    driver.settle()
    sheet = driver.window.sheet
    assert sheet.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    assert sheet.tabs.value == PLAYING_TAB
    driver.key("Esc")
    driver.open_section("hands")
    driver.key("F1")
    assert driver.window.sheet.tabs.value == STUDYING_TAB


def test_the_commands_that_work_anywhere_work_on_the_first_screen(launch):
    driver = launch()
    sound = driver.services.settings.values.sound
    driver.key("Ctrl+M")
    assert driver.services.settings.values.sound is not sound
    assert {Command.QUIT, Command.FULL_SCREEN} <= set(enabled(driver))


@pytest.mark.parametrize("section", ["learn", "hands", "progress"])
def test_the_tables_keys_stay_behind_with_the_table(sit, section):
    driver = sit(WINNING)
    for _ in range(2):  # A section is made when it is first opened.
        driver.open_section(section)
        assert Command.FOLD not in enabled(driver)
        driver.open_section("play")
        assert Command.FOLD in enabled(driver)
