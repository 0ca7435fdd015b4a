from datetime import date

from holdem_desktop.analysis import hand_grid
from holdem_desktop.coach.topics import Topic
from holdem_desktop.practice.rounds import DECISIONS, Retry
from holdem_desktop.ui.common.navigation import TrainTopic
from holdem_desktop.ui.play.table_page import TablePage
from holdem_desktop.ui.practice.round_sheet import RoundSheet
from holdem_desktop.ui.practice.trainer_panel import THEIR_RANGE
from holdem_desktop.ui.selftest.scenario import FOLDED_ACES
from tests.ui.practice.practising import fill, keys, open_practise

HEADS_UP = {"seats": 2}


def asked(driver):
    page = driver.window.page
    driver.until(lambda: page.session.question)
    return page, page.session.question


def choose(driver, action):
    cards = driver.window.page.options.cards
    driver.click(next(card for card in cards if card.isVisible() and card.face.action == action))


def test_a_round_is_twenty_decisions_and_moves_the_rating(launch):
    driver = launch(practice_form=HEADS_UP)
    home = open_practise(driver).home
    driver.click(home.topics[Topic.BLINDS])
    for number in range(1, DECISIONS + 1):
        page, question = asked(driver)
        assert driver.window.bar.status.text().endswith(f"{number} of 20")
        assert (page.panel.own.grid.isVisible(), page.next_button.isEnabled()) == (False, False)
        assert page.model.view == question.advice.view
        choose(driver, question.advice.appraisal.advised.action)
        driver.key("F")  # A second answer does not count.
        assert page.panel.headline.text() == "Right: that is the coach's choice"
        assert page.panel.own.grid.marked == hand_grid.cell_of(question.advice.view.pocket)
        driver.key("Return")
    assert (type(driver.window.sheet), driver.window.sheet.score.text()) == (
        RoundSheet,
        "20 of 20 right",
    )
    driver.key("Esc")
    assert (home.topics[Topic.BLINDS].rating, home.topics[Topic.RIVER].rating) == (94, None)
    assert open_practise(launch()).home.topics[Topic.BLINDS].rating == 94


def test_after_an_answer_come_their_range_and_the_rest_of_the_hand(launch):
    driver = launch(practice_form=HEADS_UP, reduced_motion=True)
    driver.window.go(TrainTopic(Topic.BLINDS.value))
    page, question = asked(driver)
    driver.key("C")
    driver.key("G")
    assert (page.panel.parts.value, page.panel.theirs.grid.summary) == (
        THEIR_RANGE,
        question.ranges[1],
    )
    driver.click(page.play_button)
    assert isinstance(driver.window.page, TablePage)
    assert driver.model.view.pocket == question.advice.view.pocket
    assert len(driver.model.view.state.board) == 3
    driver.click(driver.table.back_button)
    driver.click(page.study_button)
    seats = driver.window.page.line.draft.seats
    assert [seat.pocket for seat in seats] == [question.advice.view.pocket, ()]
    keys(driver, "Esc Esc")
    tile = driver.window.page.topics[Topic.BLINDS]
    assert tile.stopped_at == "Go on at 1 of 20"
    driver.click(tile)
    assert (driver.window.page, page.session.question, len(page.session.grades)) == (
        page,
        question,
        1,
    )


def test_a_bad_depth_is_explained_and_a_good_one_is_kept(launch):
    driver = launch(practice_form=HEADS_UP)
    home = open_practise(driver).home
    fill(driver, home.choice_bar.depth_field, "deep")
    driver.click(home.topics[Topic.RIVER])
    assert (home.isVisible(), "not an amount" in home.problem.text()) == (True, True)
    fill(driver, home.choice_bar.depth_field, "2")
    driver.click(home.topics[Topic.RIVER])
    driver.until(lambda: driver.window.page.session.error)
    assert "Choose deeper ones" in driver.window.page.panel.words.plain
    assert open_practise(launch()).choice.game.depth == 2


def test_todays_round_mixes_a_due_retry_with_the_weakest_topics(launch, tmp_path):
    driver = launch(practice_form=HEADS_UP)
    (tmp_path / "a.phh").write_text(FOLDED_ACES, encoding="utf-8")
    driver.window.open_files([tmp_path / "a.phh"])
    retries = driver.services.library.retries
    driver.until(lambda: not driver.window.sheet and retries.due(date.today(), 1), slow=True)
    home = open_practise(driver).home
    assert home.today_button.accessibleDescription().endswith("1 retry")
    driver.click(home.today_button)
    met = []
    for _ in range(DECISIONS):
        page, question = asked(driver)
        met.append(None if isinstance(page.session.source, Retry) else question.topic)
        choose(driver, question.advice.appraisal.advised.action)
        driver.click(page.next_button)
    assert (met.count(None), set(met)) == (1, {None, Topic.OPENING, Topic.LIMPERS, Topic.RAISED})
    assert retries.counts(date.today()) == (0, 1, 0)
    assert "Opening" not in home.today_button.accessibleDescription()
