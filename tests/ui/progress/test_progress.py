import random
from contextlib import closing

import pytest
from PySide6.QtWidgets import QLabel

from holdem_desktop.coach.mistakes import Grade, GradedDecision, Mistake
from holdem_desktop.engine.rules import Street, Structure
from holdem_desktop.stats.stat_definitions import VPIP
from holdem_desktop.storage.database import connect, transaction
from holdem_desktop.storage.hand_index import index_hand, insert_hand
from holdem_desktop.storage.reviews import Reviews
from holdem_desktop.ui.common.list_model import ITEM_ROLE
from holdem_desktop.ui.learn.lesson_page import LessonPage
from holdem_desktop.ui.progress.positions_view import PositionsView
from holdem_desktop.ui.progress.section import SEATS_AND_CARDS, STYLE
from tests.support.random_games import live_records, random_table
from tests.ui.screen import WINNING, act
from tests.ui.shell.test_pages import assert_all_fits


def progress(driver):
    driver.key("Ctrl+5")
    page = driver.window.page
    driver.until(lambda: not page.model.counting)
    driver.settle()
    return page


@pytest.fixture
def veteran(tmp_path):
    """120 hands of random play, each with one of four mistakes."""
    rng, records, kinds = random.Random(5), [], list(Mistake)
    while len(records) < 120:
        records += [r for r, _ in live_records(random_table(rng), rng, 25) if r.hero is not None]
    with closing(connect(tmp_path)) as database:
        with transaction(database):
            for record in records[:120]:
                insert_hand(database, index_hand(record))
            database.execute("UPDATE tallies SET due = 0")
        Reviews(database).store(
            {
                n: [GradedDecision(0, Street.FLOP, Grade.MISTAKE, n % 4 + 1, kinds[n % 4])]
                for n in range(1, 121)
            }
        )


def test_with_no_hands_it_offers_a_game(launch):
    driver = launch()
    page = progress(driver)
    assert page.empty.text().startswith("Play some hands")
    driver.click(page.play_button)
    assert driver.at_table


def test_an_all_in_is_withheld_until_shown_and_then_counted_at_its_equity(sit):
    driver = sit(("AsAh KsKh", "2c7d9h3sJd"), structure=Structure.NO_LIMIT, seats=2)
    driver.key("A")
    driver.key("A")
    driver.until(lambda: driver.table.game.table.hand.over)
    assert progress(driver).model.report.result.hands == 0
    driver.key("Ctrl+1")
    driver.skip_to_prompt()
    results = progress(driver).results
    # Aces hold 82.64% against kings of their own suits.
    assert (results.won.figure.text(), results.adjusted.figure.text()) == ("+100 bb", "+65.3 bb")
    assert "given you 34.7 bb" in results.adjusted.text.text()


def test_one_hand_is_too_early_and_filters_narrow(sit):
    driver = sit(WINNING)
    while not driver.button("Space"):
        act(driver, "C S")
    page = progress(driver)
    assert (page.results.won.figure.text(), driver.window.bar.status.text()) == ("+2 bb", "1 hand")
    assert page.results.rate.figure.text() == page.results.loss.figure.text() == "Too early to tell"
    driver.click(page.tabs.buttons[STYLE])
    card = page.style_tab.cards[VPIP]
    assert (card.figure.text(), card.verdict.text()) == ("100%", "Too early to tell")
    page.structure.choose(Structure.NO_LIMIT)
    assert (page.empty.isVisible(), page.empty.text()) == (True, "No hand fits these filters.")


def test_the_costliest_leaks_come_first_and_lead_to_their_lessons(veteran, launch):
    driver = launch()
    results = progress(driver).results
    assert results.loss.figure.text() == "250 bb"
    kinds = list(Mistake)[3:0:-1]
    assert [leak.habit.text()[3:] for leak in results.leaks] == [kind.title for kind in kinds]
    assert results.leaks[0].cost.text() == "100 bb per 100 hands  ·  30 times"
    driver.click(results.leaks[0].button)
    assert isinstance(driver.window.page, LessonPage)


def test_grades_that_come_in_while_it_is_open_are_shown(veteran, launch):
    driver = launch()
    results, library = progress(driver).results, driver.services.library
    library.reviews.store({hand: [] for hand in range(1, 121)})
    library.reviewed.emit()
    driver.until(lambda: results.loss.figure.text() == "0 bb")
    assert results.no_leaks.isVisible()


def test_charts_and_the_grid_are_read_by_keyboard(veteran, launch):
    driver = launch()
    page = progress(driver)
    chart = page.results.winnings
    driver.until(lambda: chart.plot)
    assert list(chart.plot.curves[1].getData()[1]) == list(page.model.report.won.values)
    chart.setFocus()
    driver.key("Home")
    assert chart.caption.text() == "Hand 0: adjusted 0, won 0"
    driver.key("End")
    assert f"{chart.caption.text()} bb".endswith(f"won {page.results.won.figure.text()}")
    driver.click(page.tabs.buttons[SEATS_AND_CARDS])
    page.seats_and_cards_tab.grid.setFocus()
    before = page.seats_and_cards_tab.caption.text()
    driver.key("Right")
    driver.key("Right")
    assert page.seats_and_cards_tab.caption.text() != before


def test_the_positions_pass_the_model_tester(veteran, launch, qtmodeltester):
    driver = launch()
    page = progress(driver)
    driver.click(page.tabs.buttons[SEATS_AND_CARDS])
    positions = page.findChild(PositionsView).model()
    qtmodeltester.check(positions)
    rows = [positions.index(n).data(ITEM_ROLE) for n in range(positions.rowCount())]
    assert sum(row.result.hands for row in rows) == page.model.report.result.hands


@pytest.mark.parametrize("size", [(1024, 640), (1440, 900), (3840, 2160)], ids=str)
def test_every_part_fits_the_window(veteran, launch, size):
    driver = launch(size=size)
    page = progress(driver)
    for tab in page.tabs.buttons.values():
        driver.click(tab)
        assert_all_fits(driver)
        wrapped = [w for w in page.findChildren(QLabel) if w.isVisible() and w.wordWrap()]
        assert [w.text() for w in wrapped if w.heightForWidth(w.width()) > w.height()] == []
        assert driver.window.size().toTuple() == size
