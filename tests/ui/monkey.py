"""Random clicks, keys and resizes through the real window."""

import random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QGraphicsView,
    QLineEdit,
    QSlider,
    QWidget,
)

from holdem_desktop.ui.common.cell_grid import CellGrid
from holdem_desktop.ui.common.keyboard import focus_page
from holdem_desktop.ui.common.navigation import PlayNow
from holdem_desktop.ui.shell.sections import SECTION_COMMANDS
from holdem_desktop.ui.table.scene.view import TableView

KEYS = [
    *"FCCCCRRASMPOBWTLHINUVGDY1235", *["Space"] * 8, *["Return"] * 4, *["Right"] * 3, "Left", "Up",
    "Down", *["Esc"] * 3, "Tab", "Home", "End", "PgDown", "Backspace", "Shift+F", "Shift+C",
]  # fmt: skip
SECTION_KEYS = [command.keys[0] for command in SECTION_COMMANDS.values()]
RARE_KEYS = ["Ctrl+1", *SECTION_KEYS, "Ctrl+B", "Ctrl+G", "Ctrl+L", "?"]
SIZES = [(1024, 640), (1280, 720), (1440, 900)]


def run_wild(driver, seed, moves):
    """Afterwards the table must still have all its chips, and go on when asked."""
    rng, window = random.Random(seed), driver.window
    for _ in range(moves):
        if popup := QApplication.activePopupWidget():
            popup.close()
            window.activateWindow()
        luck = rng.random()
        if luck < 0.004:
            window.resize(*rng.choice(SIZES))
        elif luck < 0.02:
            driver.key(rng.choice(RARE_KEYS))
        elif luck < 0.7:
            driver.key(rng.choice(KEYS))
        else:
            _click(rng, window.sheet or (window if luck < 0.72 else window.page))
        driver.settle()
        if (page := window.sections["play"].table_page) and (view := page.model.view):
            assert sum(view.state.net) + view.state.pot == 0
    window.close_sheet()
    window.go(PlayNow(ask=False))
    driver.model.set_paused(False)
    driver.table.view.setFocus()
    driver.key("Esc")  # An amount may be half typed.
    driver.skip_to_prompt()


ENTRY_KEYS = [
    *"FCCCCCRRA",
    *["Return"] * 3,
    "Left",
    "Right",
    "End",
    "Home",
    "Ctrl+Z",
    "Ctrl+Y",
    "Up",
]
ENTRIES = ["1", "3", "7.5", "40", "0", "0.01", "9999999", "x", "50 30 20", "as", "kd10c", "2h3h4h"]


def enter_wildly(driver, page, line, seed, moves):
    """On a page with a draft: keys, clicks, any text in any field, and any choice from any list."""
    rng = random.Random(seed)
    for _ in range(moves):
        if popup := QApplication.activePopupWidget():
            popup.close()
            driver.window.activateWindow()
        if driver.window.page is not page:
            driver.window.sections["practise"].show_page(page)
        within, luck = driver.window.sheet or page, rng.random()
        fields, lists = (
            [each for each in within.findChildren(kind) if each.isVisible()]
            for kind in (QLineEdit, QComboBox)
        )
        if luck < 0.1 and fields:
            (field := rng.choice(fields)).setFocus()
            field.selectAll()
            driver.type(rng.choice(ENTRIES))
            driver.key(rng.choice(["Return", "Return", "Tab"]))
        elif luck < 0.15 and lists:
            (choices := rng.choice(lists)).setCurrentIndex(rng.randrange(choices.count()))
            choices.activated.emit(choices.currentIndex())
        elif luck < 0.4:
            _click(rng, within)
        else:
            if luck < 0.8 and not driver.window.sheet:
                focus_page(page) if line.request is None else page.card_entry.field.setFocus()
            driver.key("?" if line.request and luck < 0.6 else rng.choice(ENTRY_KEYS))
        driver.settle()
        state = line.hand.state
        assert sum(state.net) + state.pot == 0
        yield


def _click(rng, within):
    kinds = (QAbstractButton, QGraphicsView, QSlider, CellGrid)
    widgets = [w for w in within.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()]
    if not widgets:
        return
    widget = rng.choice(widgets)
    at = QPoint(rng.randrange(widget.width()), rng.randrange(widget.height()))
    if isinstance(widget, TableView):
        targets = [piece.target for piece in widget.table_scene.pieces.values() if piece.target]
        widget, at = (
            widget.viewport(),
            widget.table_scene.point_of(rng.choice(targets)) if targets else at,
        )
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at)
