import hashlib
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from holdem_desktop.engine.cards import spell
from holdem_desktop.engine.rules import Structure
from holdem_desktop.formats.histories import read_hands
from holdem_desktop.game.record import RecordError
from holdem_desktop.storage.hand_query import Filter, Sort, SortBy
from holdem_desktop.storage.importing import import_hands
from holdem_desktop.ui.common.navigation import HandOnFreeTable, PlayNow
from holdem_desktop.ui.hands.hand_list_model import COLUMNS
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.scene.pieces import Key, Part
from holdem_desktop.ui.table.scene.sprites import CardSprite
from tests.support.backlog import import_backlog
from tests.ui.screen import LOSING, WINNING, act, deck_entry, labels, message

PAYOUTS = Path(__file__).parents[2] / "data" / "payouts.phhs"
HAND = """[{number}]
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [500, 500, 500]
players = ["*a* [pot]", "<b>Bo</b>", "Cy"]
hand = {number}
actions = ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 7c2d", "p3 f", "p1 cbr {to}", "p2 cc",
  "d db 2c7d9h", "p1 cc", "p2 cc", "d db 3s", "p1 cc", "p2 cc", "d db Jd", "p1 cc", "p2 cc",
  "p1 sm AsAh", "p2 sm"]
"""


def write_hands(folder, count):
    file = folder / "mine.phhs"
    file.write_text("".join(HAND.format(number=n, to=4 + n % 400) for n in range(1, count + 1)))
    return file


@pytest.fixture
def library(launch, tmp_path):
    def library(count=3, **how):
        import_hands(tmp_path, [write_hands(tmp_path, count)])
        driver = launch(**how)
        driver.click(driver.window.bar.tabs["hands"])
        return driver, driver.window.page

    return library


def column(page, title):
    model = page.table.model()
    titles = [model.headerData(n, Qt.Orientation.Horizontal) for n in range(model.columnCount())]
    place = next(n for n, text in enumerate(titles) if text.startswith(title))
    return place, [model.index(row, place).data() for row in range(model.rowCount())]


def faces(page):
    cards = (
        p.sprite for k, p in sorted(page.view.table_scene.pieces.items()) if k.part is Part.POCKET
    )
    return spell(
        sprite.card
        for sprite in cards
        if isinstance(sprite, CardSprite) and sprite.card is not None
    )


def finished(driver):
    sheet = driver.window.sheet
    driver.until(lambda: not sheet.busy)
    return sheet


def drop(driver, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    QApplication.sendEvent(driver.window, QDragEnterEvent(QPointF(9, 9), *how))
    QApplication.sendEvent(driver.window, QDropEvent(QPointF(9, 9), *how))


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


def test_the_replayer_steps_jumps_scrubs_and_plays(library, qtbot):
    driver, _ = library(speed="fast")
    driver.key("Return")
    page, scenes = driver.window.page, {}
    replayer = page.replayer
    while not replayer.at_the_end:
        with qtbot.waitSignal(page.model.drained, timeout=60_000):
            driver.key("Right")
        assert page.model.view == replayer.timeline.frame(replayer.step, 0).view
        scenes[replayer.step] = dict(page.view.table_scene.pieces)
    for step in sorted(scenes)[-2::-1]:
        driver.key("Left")
        assert page.view.table_scene.pieces == scenes[step]
    driver.click(page.playback.streets.buttons[2])
    assert spell(page.model.view.state.board) == "2c7d9h3s"
    driver.key("Up")
    assert len(page.model.view.state.board) == 3
    page.playback.slider.setValue(0)
    assert not page.model.view.state.pot
    driver.key("Space")
    driver.until(lambda: not replayer.playing)
    assert page.view.table_scene.pieces == scenes[replayer.stops[-1]]


def test_a_seat_sees_only_its_own_cards_until_all_are_turned_up(library):
    driver, _ = library()
    driver.key("Return")
    page = driver.window.page
    assert faces(page) == "AsAh"
    QTest.mouseClick(
        page.view.viewport(),
        Qt.MouseButton.LeftButton,
        pos=page.view.table_scene.point_of(Target(1)),
    )
    assert faces(page) == "KsKh"
    driver.key("Down")
    driver.key("U")
    driver.until(lambda: page.model.overlay.equities)
    page.model.cut()
    assert faces(page) == "AsAhKsKh7c2d"
    assert [page.view.table_scene.pieces[Key(Part.PLATE, s)].sprite.equity for s in range(3)] == [
        "92%",
        "8%",
        "",
    ]


def test_names_stay_as_typed_in_the_guide(library):
    driver, _ = library()
    for key in ("Return", "Right", "Right"):
        driver.key(key)
    page = driver.window.page
    driver.key("V")
    assert page.panel.guide.happening.plain.startswith("*a* [pot] raised to 7. Now <b>Bo</b> can")


def test_play_from_here_touches_neither_the_results_nor_the_game(sit):
    driver = sit(LOSING, WINNING)
    act(driver, "C", "C", "C", "C", "M", "Space")
    services, waiting = driver.services, driver.model.view
    before = (services.session.bankroll.balance, services.library.hands.count())
    driver.key("L")
    driver.key("H")
    driver.skip_to_prompt()
    assert labels(driver) == ["Fold", "Call $5", "Raise to $10"]
    act(driver, "F")
    assert "does not count" in message(driver)
    act(driver, "T")
    assert labels(driver)[1] == "Call $5"
    act(driver, "F")
    driver.key("Space")
    driver.key("Esc")
    services.session.flush()
    assert (
        driver.model.view,
        (services.session.bankroll.balance, services.library.hands.count()),
    ) == (waiting, before)


def test_the_fingerprint_shown_before_a_hand_is_that_of_the_deck_shown_after(launch):
    driver = launch()
    driver.window.go(PlayNow())
    before = deck_entry(driver).text()
    driver.skip_to_prompt()
    while not driver.button("Space"):
        act(driver, "F M")
    assert deck_entry(driver).text().startswith("Fair deal: next deck")
    driver.key("L")
    driver.click(driver.window.page.deck_button)
    assert driver.window.sheet.verdict.text().startswith("The fingerprint matches")
    driver.click(driver.window.sheet.copy_button)
    salt, deck = QApplication.clipboard().text().split()[3:5]
    digest = hashlib.sha256(f"{salt} {deck}".encode()).hexdigest()
    assert before == f"Fair deal: deck {digest[:4]} {digest[4:8]}"


def save_as(monkeypatch, file):
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: dialog.selectFile(str(file)) or True)


def test_a_copy_and_an_export_can_leave_out_unseen_cards(sit, tmp_path, monkeypatch):
    driver, file = sit(WINNING), tmp_path / "out.phhs"
    act(driver, "F")
    driver.key("Ctrl+4")
    page = driver.window.page
    save_as(monkeypatch, file)
    driver.click(page.export_button)
    driver.click(driver.window.sheet.hide_unseen)
    driver.click(driver.window.sheet.save_button)
    assert finished(driver).status.text() == f"Wrote 1 hand to {file}."
    assert ("AsAh" in file.read_text(), "_deck" in file.read_text()) == (True, False)
    driver.key("Esc")
    driver.key("C")
    driver.key("Return")
    assert "fold" in QApplication.clipboard().text()


def test_dropping_a_folder_imports_it_once_and_lists_what_was_skipped(launch, tmp_path):
    driver, folder = launch(), tmp_path / "histories"
    folder.mkdir()
    write_hands(folder, 2)
    (folder / "shopping.txt").write_text("milk")
    for said in (
        "Added 2 hands; 1 skipped.",
        "Added 0 hands; 2 already in the library; 1 skipped.",
    ):
        drop(driver, folder)
        sheet = finished(driver)
        assert sheet.status.text() == said
        assert "shopping.txt: it holds no hand in a format" in sheet.reasons.toPlainText()
        driver.key("Esc")
    assert driver.window.page.hands.total == 2


def test_enter_goes_on_with_an_export_whose_name_gets_its_ending(library, tmp_path, monkeypatch):
    (driver, _), file = library(2), tmp_path / "out.phhs"
    save_as(monkeypatch, tmp_path / "out")
    driver.click(driver.window.page.export_button)
    driver.key("Return")
    assert finished(driver).status.text() == f"Wrote 1 hand to {file}."


def test_an_export_is_offered_to_the_documents_folder(library, tmp_path, monkeypatch):
    (driver, _), offered = library(1), []
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: offered.extend(dialog.selectedFiles()))
    driver.click(driver.window.page.export_button)
    driver.key("Return")
    assert offered == [(tmp_path / "hands.phhs").as_posix()]


def test_an_import_leads_to_its_hands_whatever_the_filters(sit, tmp_path, monkeypatch):
    driver, file = sit(WINNING), write_hands(tmp_path, 2)
    act(driver, "F")
    driver.key("Ctrl+4")
    page = driver.window.page
    driver.click(page.filters.bookmarked)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(file)], ""))
    driver.key("Ctrl+O")
    finished(driver)
    assert page.count.text() == "0 hands found"
    QApplication.processEvents()  # A button that joins a layout is shown a moment later.
    driver.key("Tab")
    assert QApplication.focusWidget().text() == "Show imported hands"
    driver.key("Return")
    assert (driver.window.sheet, page.count.text()) == (None, "2 hands found")


def test_one_file_opens_in_the_replayer(launch):
    driver = launch()
    drop(driver, PAYOUTS)
    driver.until(lambda: driver.window.sheet is None)
    assert driver.window.page is driver.window.sections["hands"].replay
    driver.key("PgUp")
    assert driver.window.page.hand.id == 2


def test_newer_and_older_go_by_date_however_the_list_is_sorted(launch, tmp_path):
    import_backlog(tmp_path, (2, 6), (1, 8), (3, 10))
    driver = launch()
    hands = driver.open_section("hands")
    result = [column.sort for column in COLUMNS].index(SortBy.RESULT)
    hands.list.table.sortByColumn(result, Qt.SortOrder.DescendingOrder)
    hands.list.select(1)
    driver.key("Return")
    page = driver.window.page
    driver.click(page.older_button)
    assert (page.hand.id, page.older_button.isVisible()) == (2, False)
    driver.key("PgUp")
    driver.click(page.newer_button)
    assert (page.hand.id, page.newer_button.isVisible()) == (3, False)

    asked, navigator = [], driver.services.navigator
    navigator.requested.disconnect()
    navigator.requested.connect(asked.append)
    driver.key("F")
    driver.key("End")
    driver.choose(page.practice_button, page.free_table_action)
    assert asked == [HandOnFreeTable(3, 0), HandOnFreeTable(3, 5)]
    assert not page.play_action.isEnabled()


def test_an_import_from_the_menu_can_be_cancelled(launch, tmp_path, monkeypatch):
    driver, file = launch(), write_hands(tmp_path, 20_000)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(file)], ""))
    driver.key("Ctrl+O")
    driver.until(lambda: driver.window.sheet.bar.value() > 0)
    driver.key("Esc")
    assert finished(driver).status.text().endswith("cancelled before the end.")
    assert 0 < driver.window.page.hands.total < 20_000


def test_public_hands_step_through_the_real_replayer(library, public_data):
    """Each small file's first hand here; the timeline's own tests go through every hand."""
    driver, _ = library(1)
    driver.key("Return")
    replayer, model, opened = driver.window.page.replayer, driver.window.page.model, 0
    for file in sorted(public_data.glob("p*/**/*.[pt][hx]*")):
        record = next(read_hands(file)).record
        if not isinstance(record, RecordError):
            opened += 1
            replayer.open(record, record.hero or 0)
            for street in range(len(replayer.timeline.streets) + 1):
                replayer.to_street(street)
                replayer.forward()
                model.cut()
            replayer.seek(replayer.stops[-1])
            assert model.view.state == replayer.timeline.steps[-1].state
    assert opened > 70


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


def test_a_board_that_is_run_twice_makes_no_side_pot(library, public_data):
    driver, _ = library(1)
    driver.key("Return")
    page, (file,) = driver.window.page, public_data.glob("**/RunItTwiceTests-RunItTwice2.txt")
    page.replayer.open(next(read_hands(file)).record, 0)
    driver.key("End")
    assert not [key for key in page.view.table_scene.pieces if key.part is Part.SIDE_POT]
    assert sum(story.isVisible() for story in page.panel.guide.why.panels) == 1


def test_the_note_has_room_in_the_smallest_window_and_the_source_returns_in_a_larger(library):
    driver, page = library()
    note, source = column(page, "Note")[0], column(page, "Source")[0]
    for size, narrow in (((1024, 640), True), ((1440, 900), False)):
        driver.window.resize(*size)
        driver.settle()
        room = page.table.viewport().width() - page.table.columnViewportPosition(note)
        assert (room > 110, page.table.isColumnHidden(source)) == (True, narrow)


ANTES_ALONE = """variant = "NT"
antes = [5, 5, 5]
blinds_or_straddles = [0, 0, 0]
min_bet = 10
starting_stacks = [500, 500, 500]
actions = ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 7c2d", "p1 cbr 20", "p2 f", "p3 f"]
"""


def test_a_hand_without_blinds_is_counted_and_bet_in_least_bets(launch, tmp_path):
    (file := tmp_path / "antes.phh").write_text(ANTES_ALONE)
    import_hands(tmp_path, [file])
    driver = launch()
    driver.key("Ctrl+4")
    assert driver.window.page.hands.rows[0].big_blinds == 1
    for key in ("Return", "Right", "H"):
        driver.key(key)
    driver.skip_to_prompt()
    sizer = driver.table.controls.sizer
    driver.key("Up")
    assert driver.table.controls.model.amount == 70  # A least bet more than three times 20.
    sizer.slider.setValue(sizer.slider.maximum() // 2)
    assert driver.table.controls.model.amount == 154
