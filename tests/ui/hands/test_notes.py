"""A note that is being written survives the end of the program."""

import signal
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from holdem_desktop.storage.database import connect
from holdem_desktop.storage.importing import import_hands
from holdem_desktop.storage.library import LONGEST_NOTE
from tests.ui.hands.listing import write_hands

WRITER = """if True:
    import os, signal, sys
    from pathlib import Path
    from holdem_desktop.ui.selftest.driver import Driver
    from holdem_desktop.ui.shell.app import application
    from holdem_desktop.ui.shell.services import Services
    from holdem_desktop.ui.shell.window import Window

    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    driver = Driver(Window(Services(Path(sys.argv[1]))))
    driver.key("Ctrl+4")
    driver.key("N")
    driver.type("to the last letter")
    os.kill(os.getpid(), int(sys.argv[2]))
    app.exec()
"""


@pytest.fixture
def stored(tmp_path):
    import_hands(tmp_path, [write_hands(tmp_path, 1)])

    def stored():
        with closing(connect(tmp_path)) as database:
            return database.execute("SELECT note FROM hands").fetchone()[0]

    return stored


@pytest.fixture
def driver(launch, stored):
    driver = launch()
    driver.key("Ctrl+4")
    return driver


@pytest.mark.parametrize("keys", [["N"], ["Return", "N"]], ids=["list", "replay"])
@pytest.mark.parametrize("by_command", [True, False])
def test_quitting_keeps_the_note(driver, stored, keys, by_command):
    for key in keys:
        driver.key(key)
    driver.type("Fold or call? b c n l")
    driver.key("Ctrl+Q") if by_command else driver.window.close()
    assert (driver.window.isVisible(), stored()) == (False, "Fold or call? b c n l")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_keeps_the_note_and_still_ends_the_program(stored, tmp_path, name):
    number = int(signal.Signals[name])
    ended = subprocess.run([sys.executable, "-c", WRITER, tmp_path, str(number)], timeout=120)
    assert (ended.returncode, stored()) == (-number, "to the last letter")


def test_the_note_is_stored_as_it_is_written_and_cancelling_takes_that_back(driver, stored):
    usual = signal.getsignal(signal.SIGTERM)
    driver.key("N")
    driver.type("first")
    driver.click(driver.window.sheet.save_button)
    driver.key("N")
    driver.type(" thoughts")
    driver.until(lambda: stored() == "first thoughts")
    driver.key("Esc")
    assert (stored(), driver.window.page.hands.rows[0].note) == ("first", "first")
    assert signal.getsignal(signal.SIGTERM) is usual


def test_a_note_that_is_too_long_says_so_and_quitting_keeps_what_fits(driver, stored):
    driver.key("N")
    sheet = driver.window.sheet
    sheet.note.setPlainText("n" * LONGEST_NOTE)
    driver.type("nn")
    driver.click(sheet.save_button)
    assert sheet.problem.text() == "A note can be at most 10,000 characters long."
    driver.window.close()
    assert stored() == "n" * LONGEST_NOTE


def test_what_is_typed_in_a_filter_is_no_command(driver):
    page = driver.window.page
    for control in (page.filters.search, page.filters.position):
        control.setFocus()
        driver.type("bnc?")
        for key in [Qt.Key.Key_Delete, *[Qt.Key.Key_Backspace] * 5]:
            QTest.keyClick(control, key)
        assert (driver.window.sheet, driver.services.library.hands.row(1).bookmarked) == (None, 0)
