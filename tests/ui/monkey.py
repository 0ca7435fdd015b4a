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
    QPlainTextEdit,
    QSlider,
    QWidget,
)

from holdem_desktop.lessons.making.draft import draft_from
from holdem_desktop.ui.common.cell_grid import CellGrid
from holdem_desktop.ui.common.keyboard import focus_page
from holdem_desktop.ui.common.menu_button import MenuButton
from holdem_desktop.ui.common.navigation import PRESENTER, TEACH, PlayNow, TeachersPage
from holdem_desktop.ui.shell.sections import SECTION_COMMANDS
from holdem_desktop.ui.table.scene.drawing_pad import DrawingPad
from holdem_desktop.ui.table.scene.view import TableView

KEYS = [
    *"FCCCCRRASMPOBWTLHINUVGDY1235", *["Space"] * 8, *["Return"] * 4, *["Right"] * 3, "Left", "Up",
    "Down", *["Esc"] * 3, "Tab", "Home", "End", "PgDown", "PgUp", "Backspace", "Shift+F", "Shift+C",
]  # fmt: skip
SECTION_KEYS = [command.keys[0] for command in SECTION_COMMANDS.values()]
RARE_KEYS = ["Ctrl+1", *SECTION_KEYS, "Ctrl+B", "Ctrl+G", "Ctrl+L", "Ctrl+K", "Ctrl+P", "F9", "?"]
SIZES = [(1024, 640), (1280, 720), (1440, 900)]


def run_wild(driver, seed, moves):
    """Afterwards the table must still have all its chips, and go on when asked."""
    rng, window = random.Random(seed), driver.window
    for _ in range(moves):
        if popup := QApplication.activePopupWidget():
            popup.close()
            window.activateWindow()
        luck = rng.random()
        if luck < 0.004 and not window.presenting:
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


WORDS = [
    "Hi",
    "{fox}",
    "{nobody}",
    "*pair*",
    "[flob]",
    "<b>",
    "=1+1",
    "7",
    "0",
    "1,5",
    " ",
    '"""\\',
]


def teach_wildly(driver, seed, moves):
    """On the teacher's pages: clicks, drags, menus, lists and any words."""
    rng, window = random.Random(seed), driver.window
    for _ in range(moves):
        if popup := QApplication.activePopupWidget():
            popup.close()
            window.activateWindow()
        if window.current not in (TEACH, PRESENTER) or rng.random() < 0.01:
            window.close_sheet()
            window.go(TeachersPage(maker=rng.random() < 0.8))
        within, luck = window.sheet or window.page, rng.random()
        fields, menus, lists, pads = (
            [
                each
                for each in within.findChildren(QWidget)
                if isinstance(each, kind) and each.isVisible()
            ]
            for kind in (QLineEdit | QPlainTextEdit, MenuButton, QComboBox, DrawingPad)
        )
        if luck < 0.15 and fields:
            rng.choice(fields).setFocus()
            driver.key(rng.choice(["Ctrl+A", "End"]))
            driver.type(rng.choice(WORDS))
        elif luck < 0.27 and menus:
            (menu := rng.choice(menus)).pressed.emit()
            action = rng.choice(menu.entries.actions())
            rng.choice(action.menu().actions() if action.menu() else [action]).trigger()
        elif luck < 0.32 and lists:
            (choices := rng.choice(lists)).setCurrentIndex(rng.randrange(choices.count()))
            choices.activated.emit(choices.currentIndex())
        elif luck < 0.5 and pads:
            pad = rng.choice(pads)
            start, end = (QPoint(*map(rng.randrange, pad.size().toTuple())) for _ in range(2))
            QTest.mousePress(pad, Qt.MouseButton.LeftButton, pos=start)
            QTest.mouseRelease(pad, Qt.MouseButton.LeftButton, pos=rng.choice([start, end]))
        elif luck < 0.6:
            driver.key(
                rng.choice(["Ctrl+Z", "Ctrl+Y", "F9", "PgDown", "PgDown", "PgUp", "Esc", "U"])
            )
        else:
            _click(rng, within)
        driver.settle()
    window.close_sheet()
    window.go(TeachersPage(maker=True))
    maker = window.page.maker
    assert draft_from(maker.draft.as_file()).as_file() == maker.draft.as_file()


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
