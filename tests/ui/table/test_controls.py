import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from holdem_desktop.engine.actions import CHECK, FOLD, Action, Kind
from holdem_desktop.engine.rules import Structure
from tests.ui.screen import LOSING, WINNING, act, labels, log, message, tag

LEFT = Qt.MouseButton.LeftButton
NO_LIMIT = {"structure": Structure.NO_LIMIT}


def test_limit_buttons_say_the_amount_and_keep_their_places(sit):
    driver = sit(WINNING)
    places = [button.geometry() for button in driver.table.controls.buttons]
    assert labels(driver) == ["Fold", "Call $5", "Raise to $10"]
    assert not driver.table.controls.sizer.isVisible()
    act(driver, "C")
    assert labels(driver) == ["Fold", "Check", "Bet $5"]
    act(driver, "C")
    assert labels(driver) == ["Fold", "Check", "Bet $10"]
    assert [button.geometry() for button in driver.table.controls.buttons] == places


def test_a_capped_raise_button_says_why(sit):
    driver = sit(WINNING, script="raise 15, raise 20")
    act(driver, "R")
    button, view = driver.table.controls.buttons[2], driver.model.view
    assert (button.isEnabled(), button.toolTip()) == (False, "Capped: one bet and three raises")
    driver.key("R")
    assert (message(driver), driver.model.view) == ("Capped: one bet and three raises", view)


@pytest.mark.parametrize(
    ("typed", "total"),
    [("$12.50", "$12.50"), ("12,50", "$12.50"), ("3bb", "$6"), ("1,250", "$1,250")],
)
def test_typed_amounts(sit, typed, total):
    driver = sit(WINNING, stacks=(4000,), **NO_LIMIT)
    driver.type(typed)
    assert labels(driver)[2] == f"Raise to {total}"
    driver.key("Return")
    driver.skip_to_prompt()
    assert f"You raise to {total}" in log(driver)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("3", "The least raise is to $4"),
        ("201", "You have only $200"),
        ("12.30", "The smallest chip at this table is $0.50"),
        ("1.250", "1.250 is unclear"),
        ("12q", "“12q” is not an amount. Try $4, 3bb or 1/2 pot"),
    ],
)
def test_an_illegal_amount_gets_a_reason_and_changes_nothing(sit, typed, reason):
    driver = sit(WINNING, **NO_LIMIT)
    hand = driver.table.game.table.hand
    driver.type(typed)
    driver.key("Return")
    assert message(driver).startswith(reason)
    assert (driver.table.controls.sizer.field.text(), driver.table.game.table.hand) == (typed, hand)
    driver.key("Esc")
    assert (message(driver), labels(driver)[2]) == ("Your turn", "Raise to $6")
    act(driver, "C")
    assert "You call $2" in log(driver)


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (CHECK, "You cannot check: it costs $5 to call"),
        (Action(Kind.RAISE, 11), "In limit this raise is to exactly $10"),
    ],
)
def test_an_illegal_action_gets_a_reason_and_changes_nothing(sit, attempt, reason):
    driver = sit(WINNING)
    hand = driver.table.game.table.hand
    driver.model.submit(attempt, driver.model.turn)
    assert (message(driver), driver.table.game.table.hand) == (reason, hand)


def test_an_answer_out_of_turn_or_to_an_earlier_turn_is_dropped(sit):
    driver = sit(WINNING)
    turn = driver.model.turn
    driver.key("C")
    hand = driver.table.game.table.hand
    driver.model.submit(FOLD, driver.model.turn)
    assert (message(driver), driver.table.game.table.hand) == ("It is not your turn", hand)
    driver.skip_to_prompt()
    driver.model.submit(FOLD, turn)
    assert driver.table.game.table.hand.to_act == 0


def test_presets_slider_wheel_and_arrows(sit):
    driver = sit(WINNING, **NO_LIMIT)
    act(driver, "C")
    sizer, seen = driver.table.controls.sizer, []
    for preset in sizer.presets:
        driver.click(preset)
        seen.append((preset.text(), labels(driver)[2]))
    assert seen == [
        ("⅓ pot", "Bet $2"),
        ("½ pot", "Bet $3"),
        ("¾ pot", "Bet $4.50"),
        ("Pot", "Bet $6"),
    ]
    at = QPointF(50, 50)
    wheel = QWheelEvent(
        at, at, QPoint(), QPoint(0, 240), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(driver.table, wheel)
    driver.key("Down")
    assert labels(driver)[2] == "Bet $8"
    QTest.keyClick(sizer.slider, Qt.Key.Key_End)
    assert labels(driver)[2] == "Bet $198"


def test_pot_limit_stops_at_the_pot(sit):
    driver = sit(WINNING, structure=Structure.POT_LIMIT)
    assert not driver.table.controls.sizer.all_in.isEnabled()
    driver.key("A")
    assert message(driver) == "The largest raise is to $7, the pot"


def test_all_in_asks_once_and_can_be_taken_back(sit):
    driver = sit(WINNING, **NO_LIMIT)
    all_in, hand = driver.table.controls.sizer.all_in, driver.table.game.table.hand
    driver.click(all_in)
    assert message(driver).startswith("All in, for your last $200?")
    driver.key("Esc")
    driver.click(all_in)
    assert driver.table.game.table.hand is hand
    driver.click(driver.button("R"))
    driver.skip_to_prompt()
    assert "You raise to $200, all in" in log(driver)


def test_a_double_click_does_not_confirm_an_all_in(sit):
    driver = sit(WINNING, **NO_LIMIT)
    hand, all_in = driver.table.game.table.hand, driver.table.controls.sizer.all_in
    QTest.mouseDClick(
        driver.window.windowHandle(), LEFT, pos=all_in.mapTo(driver.window, all_in.rect().center())
    )
    assert (driver.table.game.table.hand, labels(driver)[2]) == (hand, "Yes, all in")


def test_folding_asks_only_when_a_check_is_free(sit):
    driver = sit(WINNING)
    act(driver, "C")
    fold = driver.button("F")
    QTest.mouseDClick(
        driver.window.windowHandle(), LEFT, pos=fold.mapTo(driver.window, fold.rect().center())
    )
    assert (labels(driver)[0], message(driver)[:16]) == ("Yes, fold", "Checking is free")
    driver.key("F")
    assert labels(driver) == [None, None, "Next hand"]


def test_after_a_fold_the_next_hand_is_one_key_away(sit):
    driver = sit(WINNING)
    driver.key("F")
    driver.key("Space")
    driver.until(lambda: driver.model.hand_number == 2)
    assert "You fold" in log(driver)


def test_a_click_that_began_before_the_button_changed_does_nothing(sit):
    driver = sit(WINNING)
    act(driver, "C")
    check = driver.button("C")
    QTest.mousePress(check, LEFT)
    act(driver, "C")
    hand = driver.table.game.table.hand
    QTest.mouseMove(check, check.rect().center() + QPoint(2, 2))
    QTest.mouseRelease(check, LEFT)
    assert (labels(driver)[1], driver.table.game.table.hand) == ("Check", hand)


def test_a_held_key_acts_once(sit):
    driver = sit(WINNING)
    act(driver, "C")
    hand = driver.table.game.table.hand
    QTest.simulateEvent(driver.table.view, True, Qt.Key.Key_C, Qt.NoModifier, "c", True)
    assert driver.table.game.table.hand is hand
    QTest.simulateEvent(driver.table.view, True, Qt.Key.Key_C, Qt.NoModifier, "c", False)
    assert driver.table.game.table.hand is not hand


def choose_ahead(driver, toggle):
    driver.until(toggle.isVisible)
    driver.click(toggle)


def test_a_call_chosen_ahead_is_made(sit):
    driver = sit(WINNING, button=2, skip=False, speed="fast")
    choose_ahead(driver, driver.table.controls.pre_actions.call)
    driver.skip_to_prompt()
    assert "You call $3" in log(driver)
    assert len(driver.model.view.state.board) == 3


def test_a_choice_ahead_clears_when_the_price_changes(sit):
    driver = sit(WINNING, button=2, script="raise 10", skip=False, speed="fast")
    choose_ahead(driver, driver.table.controls.pre_actions.call)
    driver.skip_to_prompt()
    assert labels(driver)[1] == "Call $8"


@pytest.mark.parametrize(("button", "taken"), [(1, "You check"), (2, "You fold")])
def test_check_fold_by_key(sit, button, taken):
    driver = sit(WINNING, button=button, skip=False, speed="fast")
    driver.until(driver.table.controls.pre_actions.isVisible)
    driver.key("Shift+F")
    driver.skip_to_prompt()
    assert taken in log(driver)


@pytest.mark.parametrize(
    ("key", "said"),
    [("M", "You muck"), ("S", "You show: pair of queens, queen of spades, queen of hearts")],
)
def test_a_beaten_hand_is_shown_or_mucked(sit, key, said):
    driver = sit(LOSING)
    assert tag(driver, 0) == "Pair of queens"
    act(driver, *"CCCC")
    assert labels(driver) == [None, "Muck", "Show"]
    assert message(driver).startswith(f"{driver.model.roster.seats[2].name} has you beaten")
    act(driver, key)
    assert said in log(driver)
    assert tag(driver, 2) == "Pair of aces"


def test_always_muck_mucks_now_and_from_then_on(sit):
    driver = sit(LOSING, LOSING, LOSING, LOSING)
    act(driver, *"CCCC")
    driver.click(driver.table.controls.always_muck)
    driver.skip_to_prompt()
    while driver.model.hand_number < 4 or labels(driver)[0]:
        act(driver, "C Space")
    assert log(driver).count("You muck") >= 2
    assert driver.services.settings.values.always_muck


def test_a_winning_hand_is_turned_up_unasked(sit):
    driver = sit(WINNING)
    act(driver, *"CCCC")
    assert (log(driver)[-1], labels(driver)) == (
        "You win $15: pair of aces",
        [None, None, "Next hand"],
    )


def test_an_uncontested_hand_may_be_shown(sit):
    driver = sit(WINNING, script="fold, fold")
    act(driver, "R")
    assert labels(driver) == [None, "Show", "Next hand"]
    act(driver, "S")
    assert (log(driver)[-1], labels(driver)[1]) == ("You show, ace of spades, ace of hearts", None)
    assert driver.services.session.bankroll.balance == 10_007


def test_pause_stops_play_and_refuses_actions(sit):
    driver = sit(WINNING, **NO_LIMIT)
    driver.key("Up")
    driver.key("P")
    driver.key("C")
    assert (message(driver), labels(driver)) == ("Paused", [None, None, "Resume"])
    driver.key("P")
    assert labels(driver) == ["Fold", "Call $2", "Raise to $8"]
    driver.key("C")
    driver.key("P")
    shown = log(driver)
    QTest.qWait(100)
    assert log(driver) == shown
    driver.key("Space")
    driver.skip_to_prompt()
    assert labels(driver)[1] == "Check"


def test_table_keys_are_dead_while_a_sheet_is_open(sit):
    driver = sit(WINNING)
    driver.key("?")
    driver.key("F")
    driver.key("Esc")
    assert driver.window.sheet is None
    act(driver, "C")
    assert "You fold" not in log(driver)
