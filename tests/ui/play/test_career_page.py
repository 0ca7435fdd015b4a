from contextlib import closing
from datetime import datetime, timedelta
from decimal import Decimal

from holdem_desktop.career.career import Career
from holdem_desktop.career.rooms import ROOMS
from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.coach.topics import Topic
from holdem_desktop.practice.answers import TrainerAnswer
from holdem_desktop.storage.database import connect
from holdem_desktop.ui.learn.lesson_page import LessonPage
from holdem_desktop.ui.play.career_page import CareerPage
from holdem_desktop.ui.practice.trainer_page import TrainerPage
from tests.ui.screen import act


def career_page(driver):
    driver.click(driver.play.start_page.career_button)
    driver.settle()
    return driver.window.page


def test_a_game_in_the_first_room_is_graded_and_leaves_the_bankroll_alone(launch):
    driver = launch()
    page = career_page(driver)
    assert (page.name.text(), page.score.text()) == ("The kitchen table", "No score yet")
    driver.key("Return")
    driver.skip_to_prompt()
    table = driver.table.game.table
    assert driver.table.view.table_scene.look == "kitchen"
    assert {seat.name for seat in table.seats[1:]} == {"Bear", "Panda", "Hare"}
    while not driver.button("Space"):
        act(driver, "C M")
    driver.key("Ctrl+L")
    driver.click(driver.window.page.done_button)
    page = driver.window.page
    driver.until(lambda: "The coach's score" in page.score.text(), slow=True)
    session = driver.services.session
    assert (session.career.bankroll, session.bankroll.balance) == (32 + table.result, 10_000)


def test_good_play_moves_the_user_up_and_later_rooms_stay_shut(launch, tmp_path):
    with closing(connect(tmp_path)) as database:
        database.execute("INSERT INTO career_hands VALUES (1, 0, NULL, ?)", ["0" * 30])
    driver = launch()
    page = career_page(driver)
    assert (page.name.text(), page.score.text()) == ("The garage", "No score yet")
    assert (page.news.isVisible(), page.bankroll.text()) == (True, "Career bankroll $160")
    driver.click(page.rooms[2])
    assert not page.play_button.isEnabled()
    assert career_page(launch()).name.text() == "The garage"


def test_going_broke_costs_one_room(launch):
    driver = launch(welcomed=True)
    driver.services.session.save_career(Career(3, Decimal(5), stay=3))
    driver.play.show_start()
    driver.click(driver.play.start_page.room_button)
    page = driver.window.page
    driver.settle()
    assert (type(page), page.name.text()) == (CareerPage, ROOMS[2].title)
    assert "ran out" in page.news.text()


def test_each_room_opens_its_lesson_and_its_topic(launch):
    driver = launch()
    page = career_page(driver)
    driver.click(page.rooms[6])
    driver.click(page.lesson_button)
    assert isinstance(driver.window.page, LessonPage)
    driver.key("Ctrl+1")
    driver.click(page.train_button)
    assert isinstance(driver.window.page, TrainerPage)


def test_the_start_screen_offers_what_has_been_begun_and_one_click_starts_it(launch):
    def answer(driver, when, times):
        for _ in range(times):
            driver.services.library.trainer_answers.add(
                TrainerAnswer(when, Topic.OPENING, (), Grade.GOOD)
            )

    driver = launch(welcomed=True)
    assert driver.play.start_page.play_button.hasFocus()
    driver.services.session.save_career(Career())
    answer(driver, datetime.now() - timedelta(days=9), 20)
    driver = launch()
    assert driver.play.start_page.practise_button.hasFocus()
    driver.key("Return")
    assert isinstance(driver.window.page, TrainerPage)
    answer(driver, datetime.now(), 10)
    driver = launch()
    assert driver.play.start_page.room_button.hasFocus()
    driver.key("Return")
    assert driver.table.game.table.room == "kitchen"
    assert launch().play.start_page.continue_button.hasFocus()
