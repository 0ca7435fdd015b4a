import hashlib

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from holdem_desktop.engine.cards import spell
from holdem_desktop.formats.histories import read_hands
from holdem_desktop.game.record import RecordError
from holdem_desktop.storage.hand_query import SortBy
from holdem_desktop.storage.importing import import_hands
from holdem_desktop.ui.common.navigation import HandOnFreeTable, PlayNow
from holdem_desktop.ui.hands.hand_list_model import COLUMNS
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.scene.pieces import Key, Part
from tests.support.backlog import import_backlog
from tests.ui.hands.listing import (
    ANTES_ALONE,
    faces,
)
from tests.ui.screen import LOSING, WINNING, act, deck_entry, labels, message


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


def test_a_board_that_is_run_twice_makes_no_side_pot(library, public_data):
    driver, _ = library(1)
    driver.key("Return")
    page, (file,) = driver.window.page, public_data.glob("**/RunItTwiceTests-RunItTwice2.txt")
    page.replayer.open(next(read_hands(file)).record, 0)
    driver.key("End")
    assert not [key for key in page.view.table_scene.pieces if key.part is Part.SIDE_POT]
    assert sum(story.isVisible() for story in page.panel.guide.why.panels) == 1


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
