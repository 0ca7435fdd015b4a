"""A backlog of reviews, as the user meets it."""

from contextlib import closing

import pytest

from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.storage import review_backlog
from holdem_desktop.storage.database import connect
from holdem_desktop.storage.reviews import Reviews
from holdem_desktop.tasks.priorities import REVIEW
from holdem_desktop.text.translation import PSEUDO
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.navigation import RetryMistakes
from tests.support.backlog import BLUNDER, GOOD, age_grades, import_backlog
from tests.support.locales import speaking
from tests.ui.practice.practising import open_practise
from tests.ui.screen import WINNING, act
from tests.ui.sweep import misfits


@pytest.fixture(autouse=True)
def old_blunders(tmp_path, monkeypatch):
    """Three imports, each a blunder to an older grader and good to this one, a hand to a batch."""
    import_backlog(tmp_path, (1, 6), (2, 6), (3, 6))
    with closing(connect(tmp_path)) as database:
        Reviews(database).store({hand: [BLUNDER] for hand in (1, 2, 3)})
        age_grades(database)
    monkeypatch.setattr("holdem_desktop.coach.review.review", lambda record: [GOOD])
    monkeypatch.setattr(review_backlog, "_BATCH_SECONDS", -1)


def hold_batches(driver):
    """Returns a function that runs the batch that was submitted, and says if there was one."""
    tasks, held = driver.services.tasks(), []
    submit = tasks.submit

    def holding(call, on_result, *callbacks, **options):
        if options.get("priority") is REVIEW:
            return held.append(lambda: on_result(call()))
        return submit(call, on_result, *callbacks, **options)

    def run_batch():
        if found := bool(held):
            held.pop()()
        return found

    tasks.submit = holding
    return run_batch


def test_the_review_is_resumed_paused_and_finished_from_the_list(launch):
    driver = launch(size=(1024, 600), review_paused=True)
    run_batch = hold_batches(driver)
    driver.key("Ctrl+4")
    status, hands = driver.window.page.review_status, driver.window.page.hands
    assert status.line.text() == "The review is paused at 0 of 3 hands."
    assert ([row.grade for row in hands.rows], misfits(driver)) == ([None] * 3, [])
    resets = []
    hands.modelReset.connect(lambda: resets.append(1))
    driver.click(status.button)
    assert run_batch()
    assert status.line.text() == "The coach has reviewed 1 of 3 hands."
    assert [row.grade for row in hands.rows] == [Grade.GOOD, None, None]
    status.button.setFocus()
    driver.key("Space")
    assert (run_batch(), run_batch(), status.button.text()) == (True, False, "Resume")
    driver.key("Return")
    while run_batch():
        pass
    assert (status.line.text(), status.button.isVisible()) == ("", False)
    assert ([row.grade for row in hands.rows], resets) == ([Grade.GOOD] * 3, [])
    assert driver.window.page.table.hasFocus()


def test_the_pause_is_remembered_and_a_hand_just_played_is_still_reviewed(launch, sit):
    driver = launch()
    hold_batches(driver)
    driver.key("Ctrl+4")
    driver.click(driver.window.page.review_status.button)
    driver = sit(WINNING)
    run_batch = hold_batches(driver)
    act(driver, "F")
    driver.table_menu(Command.LEAVE)
    while run_batch():
        pass
    assert driver.window.page.review.headline.text() == "1 of 1 decision sound"
    driver.key("Ctrl+4")
    line = driver.window.page.review_status.line
    assert line.text() == "The review is paused at 1 of 4 hands."


def test_the_summary_of_a_game_does_not_wait_for_a_paused_review_of_its_old_grades(sit, tmp_path):
    driver = sit(WINNING, review_paused=True)
    run_batch = hold_batches(driver)
    act(driver, "F")
    driver.services.session.flush()
    with closing(connect(tmp_path)) as database:
        Reviews(database).store({4: [BLUNDER]})
        database.execute("UPDATE reviews SET grader = 0")
    driver.table_menu(Command.LEAVE)
    while run_batch():
        pass
    assert driver.window.page.review.headline.text() == "1 of 1 decision sound"


def test_old_mistakes_are_not_set_as_puzzles_and_the_sheet_says_why(launch):
    driver = launch(review_paused=True)
    driver.window.go(RetryMistakes())
    texts = [each.property("text") or "" for each in driver.window.sheet.findChildren(object)]
    assert any(text.endswith("The review is paused at 0 of 3 hands.") for text in texts)


def regrade(driver, grades):
    driver.services.library.reviews.store(grades)
    driver.services.library.reviewed.emit()


def test_a_puzzle_that_is_no_longer_a_mistake_leaves_the_count_and_the_open_session(launch):
    driver = launch(review_paused=True)
    tile = open_practise(driver).home.retry_button
    regrade(driver, {hand: [BLUNDER] for hand in (1, 2, 3)})
    assert tile.accessibleDescription() == "3 due, 0 later, 0 learnt"
    driver.click(tile)
    page = driver.window.page
    regrade(driver, {3: [GOOD]})
    assert (page.retry_session.puzzles[0].hand, page.title.endswith("1 of 2")) == (2, True)
    driver.until(lambda: page.model.prompt.betting)
    driver.key("F")
    driver.until(lambda: page.controls.buttons[2].text() == "Next mistake")
    regrade(driver, {1: [GOOD], 2: [GOOD]})
    assert (page.controls.buttons[2].text(), page.card.isVisible()) == ("Finish", True)
    driver.key("Return")
    assert tile.accessibleDescription() == "Puzzles from your own hands"


def test_the_session_ends_when_its_last_puzzle_goes(launch):
    driver = launch(review_paused=True)
    regrade(driver, {1: [BLUNDER]})
    driver.window.go(RetryMistakes())
    page = driver.window.page
    regrade(driver, {1: [GOOD]})
    assert (page.isVisible(), driver.window.page.retry_button.isVisible()) == (False, True)


@pytest.mark.parametrize("paused", [False, True])
def test_a_long_backlog_fits_the_smallest_window_in_the_pseudo_language(launch, paused):
    with speaking(PSEUDO):
        driver = launch(size=(1024, 600), review_paused=paused)
        driver.services.library.review_queue.progress = lambda: (188_888, 200_000, 11_112)
        driver.key("Ctrl+4")
        assert (driver.window.page.review_status.button.isVisible(), misfits(driver)) == (True, [])
