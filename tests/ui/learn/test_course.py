import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from holdem_desktop.lessons.course import course, course_files
from holdem_desktop.lessons.drills import DRILLS
from holdem_desktop.lessons.lesson import Aid
from holdem_desktop.lessons.question import Pick
from holdem_desktop.text.pseudo import pseudo
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.linked_text import GlossarySheet
from holdem_desktop.ui.learn.exercise_model import StepPhase
from holdem_desktop.ui.selftest.lesson_driver import LessonDriver
from holdem_desktop.ui.table.scene.pieces import Part
from tests.lessons.answers import wrong_answer
from tests.support.locales import speaking
from tests.ui.screen import WINNING, labels

CHAPTERS = [chapter.id for chapter in course()]
LESSON = """
format = 1
title = "<b>Mine</b>"

[[exercise]]
title = "<i>One</i>"
hands = ["As Ad", "Ks Kd"]
board = "2c 7d 9h 3s Jd"
text = "<h1>Who</h1> wins the [pot] & [why]?"
ask = "winner"
"""


def open_learn(driver):
    driver.click(driver.window.bar.tabs["learn"])
    return driver.window.sections["learn"]


def open_chapter(driver, name, exercise=0):
    learn = open_learn(driver)
    driver.click(learn.course_page.chapters[CHAPTERS.index(name)])
    if exercise:
        driver.settle()
        step_indicator = learn.lesson.panel.step_indicator
        QTest.mouseClick(
            step_indicator,
            Qt.MouseButton.LeftButton,
            pos=step_indicator.box(exercise).center().toPoint(),
        )
    LessonDriver(driver).wait_for_question()
    return learn.lesson


@pytest.mark.parametrize("name", CHAPTERS)
def test_every_exercise_refuses_a_wrong_answer_and_takes_the_right_one(launch, name):
    driver, chapter = launch(reduced_motion=True), course()[CHAPTERS.index(name)]
    page, lesson_driver = open_chapter(driver, name), LessonDriver(driver)
    for exercise in chapter.exercises:
        for step in exercise.steps:
            lesson_driver.wait_for_question()
            exercise_model, view = page.exercise_model, page.model.view
            assert exercise_model.step is step
            lesson_driver.give(wrong_answer(exercise_model), by_mouse=True)
            assert (exercise_model.phase, exercise_model.step, page.model.view) == (
                StepPhase.ASKING,
                step,
                view,
            )
            assert page.panel.outcome.text() == "Not yet. Try again"
            assert len(page.panel.reply.plain) > 15
            assert (chapter.id, exercise.id) not in driver.services.lesson_progress.solved
            lesson_driver.give(step.question.solution, by_mouse=True)
            assert exercise_model.step is not step or page.panel.outcome.text() == "Right"
        assert (chapter.id, exercise.id) in driver.services.lesson_progress.solved


def test_every_kind_of_answer_can_be_given_by_keyboard(launch):
    driver, todo = launch(reduced_motion=True), set(Pick)
    for chapter in course():
        for number, exercise in enumerate(chapter.exercises):
            if (question := exercise.steps[0].question).pick in todo:
                todo.remove(question.pick)
                page = open_chapter(driver, chapter.id, number)
                LessonDriver(driver).give(question.solution, by_mouse=False)
                assert (
                    page.exercise_model.number or page.exercise_model.phase is StepPhase.ANSWERED
                ), question.pick
    assert not todo


def test_first_launch_offers_teaching_once_and_progress_is_kept(launch):
    driver = launch()
    start = driver.play.start_page
    assert (start.teach_button.hasFocus(), start.play_button.text()) == (True, "Just play")
    driver.key("Return")
    page, lesson_driver = driver.window.sections["learn"].lesson, LessonDriver(driver)
    for step in page.exercise_model.exercise.steps:
        lesson_driver.wait_for_question()
        lesson_driver.give(step.question.solution, by_mouse=False)
    driver.key("P")
    assert driver.at_table
    driver.window.close()
    driver.services.close()

    driver = launch()
    start = driver.play.start_page
    assert (start.teach_button.isVisible(), start.play_button.text()) == (False, "Play now")
    course_page = open_learn(driver).course_page
    assert course_page.summary.text().startswith("1 of ")
    assert course_page.continue_button.text() == "Continue: The aim"


def test_the_table_does_not_give_the_answer_away(launch):
    driver = launch()
    page = open_chapter(driver, "button-and-blinds")
    assert not [key for key in page.view.table_scene.pieces if key.part in (Part.BET, Part.TAG)]
    page = open_chapter(driver, "the-aim", 1)
    tags = [
        piece.sprite.text
        for key, piece in page.view.table_scene.pieces.items()
        if key.part is Part.TAG
    ]
    assert set(tags) == {"Check"}
    assert not page.model.view.state.awards
    page = open_chapter(driver, "rounds")
    assert page.model.view.state.to_act is None


def test_a_wrong_winner_is_shown_both_fives_with_the_deciding_card(launch):
    driver = launch()
    page = open_chapter(driver, "kickers", 1)
    LessonDriver(driver).give((0,), by_mouse=True)
    assert [(row.label[:3], str(row.marked)) for row in page.panel.cards.rows] == [
        ("Fox", "(Js,)"),
        ("You", "(Td,)"),
    ]
    assert "a jack beats a ten" in page.panel.reply.plain


def test_a_hint_is_shown_and_a_sixth_card_is_refused(launch):
    driver = launch()
    page = open_chapter(driver, "rankings", 6)
    driver.key("H")
    assert (page.panel.outcome.text(), "a flush" in page.panel.reply.plain) == ("Hint", True)
    assert page.panel.reply.plain.endswith("one suit. Start with the ace of hearts.")
    for _ in range(6):
        driver.key("Right")
        driver.key("Space")
    assert len(page.exercise_model.picked) == 5
    assert "5 already" in page.controls.message.text()


def test_the_grid_takes_the_tables_place_and_is_large_in_the_smallest_window(launch):
    driver = launch(size=(1024, 640))
    page, lesson_driver = open_chapter(driver, "starting-hands", 2), LessonDriver(driver)
    stage = page.grid_question
    for step in page.exercise_model.exercise.steps:
        lesson_driver.wait_for_question()
        assert (stage.isVisible(), stage.geometry()) == (True, page.view.rect())
        assert stage.grid.box(0).width() >= 33
        assert str(stage.hand.rows[0].cards) == "(8c, 8d)"
        assert not page.panel.aids[Aid.GRID].isVisible()
        lesson_driver.give(step.question.solution, by_mouse=False)
    driver.key("Return")
    assert page.session.chapter.id == "outs-and-odds"
    assert not stage.isVisible()


def test_a_grid_leaves_the_table_in_sight_where_the_question_needs_it(launch, tmp_path):
    file, driver = tmp_path / "mine.toml", launch()
    file.write_text(f'{LESSON}aid = "grid"')
    learn = open_learn(driver)
    learn.open_file(file)
    LessonDriver(driver).wait_for_question()
    assert learn.lesson.panel.aids[Aid.GRID].isVisible()
    assert not learn.lesson.grid_question.isVisible()


def test_the_first_hand_shows_the_cards_and_always_says_what_is_awaited(launch):
    driver = launch()
    page, lesson_driver = open_chapter(driver, "first-hand"), LessonDriver(driver)
    while page.exercise_model.step.title != "Stay in":
        lesson_driver.give(page.exercise_model.question.solution, by_mouse=False)
        lesson_driver.wait_for_question()
        assert page.panel.aids[Aid.CARDS].isVisible() == (
            page.exercise_model.step.title == "Your cards"
        )
    lesson_driver.give(page.exercise_model.question.solution, by_mouse=False)
    assert page.controls.message.text() == "Watch the table, or press Space to skip"
    driver.key("Space")
    driver.until(lambda: page.exercise_model.phase is StepPhase.ASKING)
    for chosen in range(3):
        assert page.controls.buttons[2].offer.why_not == f"{chosen} of 3 chosen"
        driver.key("Right")
        driver.key("Space")
    assert page.controls.buttons[2].offer.choice


@pytest.mark.parametrize("number", range(len(DRILLS)))
def test_a_drill_goes_on_and_counts_only_first_tries(launch, number):
    driver = launch(reduced_motion=True)
    learn, lesson_driver, boards = open_learn(driver), LessonDriver(driver), set()
    assert learn.course_page.drills[number].accessibleDescription() == DRILLS[number].summary
    driver.click(learn.course_page.drills[number])
    for missing in (True, False, False):
        lesson_driver.wait_for_question()
        exercise_model = learn.lesson.exercise_model
        boards.add(exercise_model.board)
        if missing:
            lesson_driver.give(wrong_answer(exercise_model), by_mouse=True)
        lesson_driver.give(exercise_model.question.solution, by_mouse=True)
    assert len(boards) == 3
    driver.key("Esc")
    assert learn.course_page.drills[number].accessibleDescription() == "2 of 3 right"


def test_the_map_fits_the_smallest_window(launch):
    driver = launch(size=(1024, 640))
    course_page = open_learn(driver).course_page
    driver.settle()
    for tile in (*course_page.chapters, *course_page.drills, course_page.open_button):
        assert tile.visibleRegion().boundingRect().height() == tile.height() > 46


def test_a_game_waits_while_you_learn(sit):
    driver = sit(WINNING, skip=False)
    page = open_chapter(driver, "rounds", 1)
    LessonDriver(driver).give(page.exercise_model.question.solution, by_mouse=False)
    assert driver.model.view is None
    driver.key("Ctrl+1")
    driver.skip_to_prompt()
    assert labels(driver) == ["Fold", "Call $5", "Raise to $10"]


def test_a_teachers_file_opens_from_the_window_and_its_text_stays_text(
    launch, tmp_path, monkeypatch
):
    file, driver = tmp_path / "mine.toml", launch()
    file.write_text(LESSON.replace("Ks Kd", "Ks Kx"))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    learn = open_learn(driver)
    driver.click(learn.course_page.open_button)
    sheet = driver.window.sheet
    assert sheet.text.text().startswith("mine.toml, line 7, exercise 1, hands: 'Kx' is not a card")
    file.write_text(LESSON)
    driver.click(sheet.yes_button)
    assert learn.lesson.panel.text.plain == "<h1>Who</h1> wins the pot & [why]?"
    assert "&lt;h1&gt;" in learn.lesson.panel.text.text()
    LessonDriver(driver).wait_for_question()
    LessonDriver(driver).give((0,), by_mouse=True)
    assert driver.services.lesson_progress.solved == {("file:mine.toml", "<i>One</i>")}


def test_a_term_links_to_the_glossary_which_can_be_searched(launch):
    driver = launch()
    page = open_chapter(driver, "kickers")
    page.panel.text.setFocus()
    driver.key("Tab")
    driver.key("Return")
    sheet = driver.window.sheet
    assert (type(sheet), sheet.name.text()) == (GlossarySheet, "Kicker")
    driver.type("bicy")
    assert sheet.name.text() == "Wheel"


def test_a_translated_link_opens_its_term(launch):
    with speaking("pseudo"):
        driver = launch()
        driver.window.open_files([course_files()[5]])
        driver.settle()
        text = driver.window.sections["learn"].lesson.panel.text
        text.say(tr("The [kicker] decides."))
        assert not set(text.plain) & set("[|]k")
        text.setFocus()
        driver.key("Tab")
        driver.key("Return")
        assert driver.window.sheet.name.text() == pseudo("Kicker")
