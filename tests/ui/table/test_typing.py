"""Typing never plays the hand: only Enter does."""

import string

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from holdem_desktop.engine.rules import Structure
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.learn.step_state import StepPhase
from tests.ui.learn.learning import open_chapter
from tests.ui.screen import WINNING, act, labels, log, message

NO_LIMIT = {"structure": Structure.NO_LIMIT}
EVERY_KEY = f"1 {string.ascii_letters} {string.punctuation}"
SLIPS = ["100 dollars", "175c", "half", "1/2 pot", "pot", "Half pot", "$5 raise", EVERY_KEY]


def field(driver):
    return driver.window.page.controls.sizer.field


def standing(driver):
    """All that a shortcut could change."""
    table, game = driver.table, driver.table.game
    ahead = table.controls.pre_actions
    chosen = (ahead.check_fold.isChecked(), ahead.call.isChecked())
    wishes = (game.sitting_out, game.topping_up, table.model.paused, *chosen)
    return game.table.hand, wishes, driver.window.page, driver.window.sheet


@pytest.mark.parametrize("structure", [Structure.NO_LIMIT, Structure.LIMIT])
def test_what_is_typed_at_the_table_goes_to_the_field_and_plays_nothing(sit, structure):
    driver = sit(WINNING, structure=structure)
    before = standing(driver)
    for text in SLIPS:
        driver.type(text)
        assert (field(driver).text().lower(), standing(driver)) == (text.lower(), before)
        assert field(driver).isVisible()
        driver.key("Esc")
        assert (message(driver), standing(driver)) == ("Your turn", before)
    act(driver, "C")
    assert len(driver.model.view.state.board) == 3


def test_letters_are_text_in_a_field_that_was_clicked(sit):
    driver = sit(WINNING, **NO_LIMIT)
    before = standing(driver)
    driver.click(field(driver))
    driver.key("Ctrl+A")
    driver.type("fold call raise")
    assert (field(driver).text(), standing(driver)) == ("fold call raise", before)
    QTest.mouseClick(driver.table.view.viewport(), Qt.MouseButton.LeftButton)
    assert (message(driver), field(driver).text()) == ("Your turn", "$6")


def test_an_amount_can_be_started_wherever_the_focus_is(sit):
    driver = sit(WINNING, panel_tab=2, **NO_LIMIT)
    before, table = standing(driver), driver.table
    assert table.panel.log.isVisible()
    for control in (table.panel.log, table.menu, driver.window.bar.mute_button):
        control.setFocus()
        driver.type("175c f")
        assert (field(driver).text(), standing(driver)) == ("175c f", before)
        driver.key("Esc")


def test_a_word_does_not_answer_the_all_in_question(sit):
    driver = sit(WINNING, **NO_LIMIT)
    before = standing(driver)
    driver.type("a half")
    assert (standing(driver), labels(driver)[2]) == (before, "Raise to $4.50")


def test_the_coach_and_all_in_keys_still_follow_one_another(sit):
    driver = sit(WINNING, **NO_LIMIT)
    driver.type("haa")
    driver.skip_to_prompt()
    assert "You raise to $200, all in" in log(driver)


def test_typing_that_began_out_of_turn_goes_on_when_the_turn_comes(sit):
    driver = sit(WINNING, button=2, script="raise 20", skip=False, speed="fast", **NO_LIMIT)
    driver.type("3")
    driver.key("Return")
    assert message(driver).startswith("It is not your turn to bet")
    driver.until(lambda: driver.model.prompt.betting)
    before = standing(driver)
    driver.type("x call")
    assert (field(driver).text(), standing(driver)) == ("3x call", before)
    for _ in " call":
        driver.key("Backspace")
    assert message(driver).startswith("Enter raises to $30")
    driver.key("Return")
    driver.skip_to_prompt()
    assert "You raise to $30" in log(driver)


def test_typing_outlasts_a_turn_that_ends_and_is_read_afresh_at_the_next(sit):
    driver = sit(WINNING, speed="fast", **NO_LIMIT)
    driver.type("1/2 pot")
    assert labels(driver)[2] == "Raise to $4.50"
    driver.model.submit(driver.model.prompt.betting.check_or_call, driver.model.turn)
    driver.type(" ")
    driver.until(lambda: driver.model.prompt.betting)
    before = standing(driver)
    assert labels(driver)[2] == "Bet $3"
    driver.type("ffcr")
    assert (field(driver).text(), standing(driver)) == ("1/2 pot ffcr", before)


def test_typing_outlasts_a_pause_and_a_sheet_but_not_a_click_on_an_action(sit):
    driver = sit(WINNING, **NO_LIMIT)
    before = standing(driver)
    driver.type("12")
    driver.table_menu(Command.PAUSE)
    driver.type(" ")
    assert message(driver).startswith("The game is paused")
    driver.table_menu(Command.PAUSE)
    driver.key("Ctrl+,")
    driver.key("Esc")
    driver.type("c")
    assert (field(driver).text(), standing(driver)) == ("12 c", before)
    driver.click(driver.button("C"))
    driver.skip_to_prompt()
    assert (message(driver), field(driver).text()) == ("Your turn", "$3")


@pytest.mark.parametrize(
    ("keys", "script", "typed"),
    [
        ("", "", ["min", "2.5x", "3x", "pot"]),
        ("C", "", ["1/3", "half", "75%", "100%"]),
        ("C", "call, check, bet 6", ["Min", "4x", "1/2 pot", "pot"]),
    ],
)
def test_typed_sizes_are_those_of_the_buttons(sit, keys, script, typed):
    driver = sit(WINNING, script=script, **NO_LIMIT)
    act(driver, *keys)
    by_button, by_text = [], []
    for preset, text in zip(driver.table.controls.sizer.presets, typed, strict=True):
        driver.click(preset)
        by_button.append(labels(driver)[2])
        driver.click(field(driver))
        driver.key("Ctrl+A")
        driver.type(text)
        by_text.append(labels(driver)[2])
    assert (by_text, len(set(by_text))) == (by_button, 4)


def test_a_multiple_needs_a_bet_and_a_share_may_be_too_much(sit):
    driver = sit(WINNING, **NO_LIMIT)
    act(driver, "C")
    for text, reason in (("3x", "There is no bet to multiply"), ("40 pot", "You have only $198")):
        driver.type(text)
        driver.key("Return")
        assert message(driver).startswith(reason)
        driver.key("Esc")
    driver.type("50%")
    assert message(driver) == "Enter bets $3  ·  Esc stops typing"


def test_in_limit_only_the_one_size_is_taken(sit):
    driver = sit(WINNING)
    driver.type("100")
    driver.key("Return")
    assert message(driver).startswith("In limit this raise is to exactly $10")
    driver.key("Backspace")
    driver.key("Return")
    driver.skip_to_prompt()
    assert ("You raise to $10" in log(driver), field(driver).isVisible()) == (True, False)


def test_typing_answers_no_lesson_and_esc_does_not_leave_it(launch):
    driver = launch(reduced_motion=True)
    page = open_chapter(driver, "no-limit", "Choose your size")
    for text in SLIPS:
        driver.type(text)
        driver.key("Esc")
        assert (driver.window.page, page.exercise_model.now.verdict) == (page, None)
    driver.type("2/3 pot")
    driver.key("Return")
    assert page.exercise_model.phase is StepPhase.ANSWERED


def send(driver, kind, key, time):
    """As X11 does, which leaves it to Qt to guess that a key is held."""
    event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier)
    event.setTimestamp(time)
    QApplication.sendEvent(driver.window.windowHandle(), event)


def hold(driver, key, start, repeats):
    for time in range(start, start + 40 * (repeats + 1), 40):
        send(driver, QEvent.Type.KeyPress, key, time)
        send(driver, QEvent.Type.KeyRelease, key, time + 40)


@pytest.mark.parametrize(("typed", "key"), [("200", Qt.Key.Key_Return), ("", Qt.Key.Key_A)])
def test_a_held_key_does_not_answer_the_all_in_question(sit, typed, key):
    driver = sit(WINNING, **NO_LIMIT)
    before = standing(driver)
    driver.type(typed)
    hold(driver, key, 1000, repeats=5)
    QTest.simulateEvent(QApplication.focusWidget(), True, key, Qt.NoModifier, "", True)
    assert (standing(driver), labels(driver)[2]) == (before, "Yes, all in")
    hold(driver, key, 2000, repeats=0)
    driver.skip_to_prompt()
    assert "You raise to $200, all in" in log(driver)


def test_a_held_arrow_still_repeats(sit):
    driver = sit(WINNING, **NO_LIMIT)
    hold(driver, Qt.Key.Key_Up, 1000, repeats=2)
    assert labels(driver)[2] == "Raise to $12"
