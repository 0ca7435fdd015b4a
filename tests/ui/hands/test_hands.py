import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from holdem_desktop.engine.rules import Structure
from holdem_desktop.storage.hand_query import Filter, Sort
from holdem_desktop.storage.importing import import_hands
from holdem_desktop.ui.hands.hand_list_model import COLUMNS
from tests.ui.hands.listing import (
    PAYOUTS,
    column,
    write_hands,
)
from tests.ui.screen import WINNING, act


def test_the_list_loads_as_it_is_scrolled_and_sorts_by_its_headings(library):
    driver, page = library(250)
    assert (page.count.text(), page.hands.rowCount()) == ("250 hands", 100)
    for _ in range(3):
        driver.key("Ctrl+End")
        driver.settle()
    assert len({row.id for row in page.hands.rows}) == 250
    header = page.table.horizontalHeader()
    at = QPointF(header.sectionViewportPosition(column(page, "Result")[0]) + 20, 9).toPoint()
    for first in (["+5", "+6"], ["+254", "+253"]):
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=at)
        assert column(page, "Result")[1][:2] == first


def test_the_list_passes_the_model_tester(library, qtmodeltester):
    qtmodeltester.check(library(120)[1].hands)


@pytest.mark.parametrize("order", Qt.SortOrder, ids=lambda order: order.name)
def test_the_proxy_sorts_every_column_as_sql_does(launch, tmp_path, qtmodeltester, order):
    import_hands(tmp_path, [PAYOUTS, write_hands(tmp_path, 12)])
    driver = launch()
    driver.click(driver.window.bar.tabs["hands"])
    driver.key("B")
    page = driver.window.page
    page.hands.reload()
    proxy = page.table.model()
    qtmodeltester.check(proxy)
    assert not page.hands.canFetchMore()
    for number, each in enumerate(COLUMNS):
        proxy.sort(number, order)
        wanted = Sort(each.sort, order is Qt.SortOrder.DescendingOrder)
        by_sql = driver.services.library.hands.page(Filter(), wanted, size=100)
        assert [proxy.hand(n).id for n in range(proxy.rowCount())] == [row.id for row in by_sql]


def test_bookmark_note_search_and_delete(library):
    driver, page = library()
    driver.key("Down")
    driver.key("B")
    driver.key("N")
    driver.type("'; DROP TABLE hands")
    driver.click(driver.window.sheet.save_button)
    assert column(page, "Note")[1] == ["", "'; DROP TABLE hands", ""]
    driver.click(page.filters.bookmarked)
    assert page.count.text() == "1 hand found"
    driver.click(page.filters.bookmarked)
    page.filters.search.setFocus()
    driver.type("drop")
    driver.until(lambda: page.hands.total == 1)
    driver.click(page.delete_button)
    driver.click(driver.window.sheet.delete_button)
    assert (page.hands.total, driver.services.library.hands.count()) == (0, 2)


def test_deleting_a_hand_keeps_your_place_in_the_list(library):
    driver, page = library(150)
    page.hands.fetchMore()
    page.table.selectRow(120)
    driver.settle()
    following, top = page.hands.rows[121].id, page.table.rowAt(0)
    driver.key("Delete")
    driver.click(driver.window.sheet.delete_button)
    assert ([row.id for row in page.table.selected], page.table.rowAt(0)) == ([following], top)


def test_an_all_in_is_not_listed_before_the_table_has_shown_it(sit):
    driver = sit(WINNING, WINNING, structure=Structure.NO_LIMIT)
    act(driver, "F", "Space")
    for key in "AA":
        driver.key(key)
    driver.until(lambda: driver.model._go_on() or not driver.table.game.table.in_play)
    driver.key("L")
    assert (driver.window.page.hand.id, driver.window.sections["hands"].list.hands.total) == (1, 1)
    driver.key("Esc")
    driver.skip_to_prompt()
    driver.key("Ctrl+4")
    assert driver.window.page.hands.total == 2


def test_the_list_keeps_its_place_while_you_are_away(library):
    driver, page = library()
    for key in ("Down", "Ctrl+1", "Ctrl+4"):
        driver.key(key)
    assert page.table.currentIndex().row() == 1


def test_the_note_has_room_in_the_smallest_window_and_the_source_returns_in_a_larger(library):
    driver, page = library()
    note, source = column(page, "Note")[0], column(page, "Source")[0]
    for size, narrow in (((1024, 640), True), ((1440, 900), False)):
        driver.window.resize(*size)
        driver.settle()
        room = page.table.viewport().width() - page.table.columnViewportPosition(note)
        assert (room > 110, page.table.isColumnHidden(source)) == (True, narrow)
