"""What Windows and macOS do differently, recreated on any system."""

import os
import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from holdem_desktop.storage.importing import import_hands
from holdem_desktop.ui.common import commands
from holdem_desktop.ui.hands.hand_sheets import DeleteSheet
from holdem_desktop.ui.shell.sections import ALL_COMMANDS
from tests.ui.hands.listing import write_hands
from tests.ui.practice.practising import open_practise


@pytest.fixture
def macos(monkeypatch):
    monkeypatch.setattr(commands, "ON_MACOS", True)


def test_no_command_takes_a_key_that_macos_keeps(macos):
    keys = Counter(key for command in ALL_COMMANDS for key in command.keys)
    kept = {"Ctrl+M", "Ctrl+H", "Ctrl+W", "Ctrl+Space", "Ctrl+Tab", "F11"}
    assert (kept & keys.keys(), keys["Ctrl+Shift+M"], keys["Ctrl+Meta+F"]) == (set(), 1, 1)


def test_on_macos_the_delete_key_deletes_and_the_list_of_keys_leaves_out_alt(
    macos, launch, tmp_path
):
    import_hands(tmp_path, [write_hands(tmp_path, 1)])
    driver = launch()
    driver.key("Ctrl+4")
    driver.key("Backspace")
    assert isinstance(driver.window.sheet, DeleteSheet)
    driver.key("Esc")
    driver.key("Ctrl+Shift+M")
    assert not driver.services.settings.values.sound
    driver.key("?")
    assert not [text for text in driver.window.sheet.findChildren(QLabel) if "Alt" in text.text()]


def test_a_grid_keeps_arrows_that_count_as_keys_of_the_keypad(launch):
    driver = launch()
    driver.click(open_practise(driver).home.explore_button)
    practise = driver.window.sections["practise"]
    deck, cursor = practise.explore.deck, practise.explore.explore_model.cursor
    deck.setFocus()
    start = deck.current
    for _ in range(2):
        QTest.keyClick(deck, Qt.Key.Key_Right, Qt.KeyboardModifier.KeypadModifier)
    assert (deck.current > start, practise.explore.explore_model.cursor) == (True, cursor)


def test_the_window_fits_a_small_laptop_under_its_title_bar_and_task_bar(launch):
    room = QSize(1093, 614 - 48 - 32)
    assert launch(size=room.toTuple()).window.size() == room


OPENING = """if True:
    import sys
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QFileOpenEvent
    from holdem_desktop.__main__ import main
    from holdem_desktop.ui.shell.app import application
    from holdem_desktop.ui.shell.window import Window

    _, profile, *files = sys.argv
    sys.argv[1:] = ["--profile", profile]
    app = application()
    for file in (profile, *(f"{name}.phhs" for name in files)):
        app.sendEvent(app, QFileOpenEvent(file))

    def look():
        window = next(each for each in app.topLevelWidgets() if isinstance(each, Window))
        if "hands" in window.sections and window.sections["hands"].list.hands.total:
            print(window.sections["hands"].list.hands.total)
            timer.stop()
            window.close()

    timer = QTimer(interval=20)
    timer.timeout.connect(look)
    timer.start()
    main()
"""


def test_files_that_the_system_sends_at_launch_are_imported_together(tmp_path):
    (profile := tmp_path / "profile").mkdir()
    write_hands(profile, 5)  # Named on the command line, so macOS sends this folder too.
    both = write_hands(tmp_path, 2).read_text().split("[2]")
    for name, text in zip("ab", (both[0], f"[2]{both[1]}"), strict=True):
        (tmp_path / f"{name}.phhs").write_text(text)
    command = [sys.executable, "-c", OPENING, profile, tmp_path / "a", tmp_path / "b"]
    assert subprocess.check_output(command, text=True, timeout=120).split() == ["2"]


def test_a_file_that_is_sent_waits_for_an_open_sheet(launch, tmp_path):
    driver = launch()
    driver.key("Ctrl+,")
    settings = driver.window.sheet
    driver.window.open_files_when_free([write_hands(tmp_path, 2)])
    driver.settle()
    assert driver.window.sheet is settings
    driver.key("Esc")
    driver.until(lambda: driver.services.library.hands.count() == 2)


WEIGHTS = """if True:
    from PySide6.QtGui import QFontInfo, QFontMetricsF
    from holdem_desktop.ui.shell.app import application
    from holdem_desktop.ui.theme import theme

    app = application()
    faces = [theme.font(100, weight) for weight in (400, 500, 600, 700, 800)]
    widths = {QFontMetricsF(face).horizontalAdvance("Showdown") for face in faces}
    print(*{QFontInfo(face).family() for face in faces}, len(widths))
"""


def test_a_system_without_fonts_gets_ours_in_every_weight(tmp_path):
    (none := tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    bare = os.environ | {"FONTCONFIG_FILE": str(none)}
    said = subprocess.check_output([sys.executable, "-c", WEIGHTS], env=bare, timeout=120)
    assert said.split() == [b"Inter", b"5"]
