"""Where a bet starts, and the user's own presets."""

from decimal import Decimal

import pytest
from hypothesis import given, settings
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.money import Money
from holdem_desktop.engine.rules import Rules, Structure
from holdem_desktop.game.roster import Roster
from holdem_desktop.storage.settings import Settings
from holdem_desktop.ui.table.controls.bet_sizing import BetSizing
from holdem_desktop.ui.table.controls.presets import USUAL_ROWS, Presets, WagerKind, read_preset
from holdem_desktop.ui.table.table_text import TableText
from tests.support.hands import NO_LIMIT, POT_LIMIT, play, random_hand, rngs, setups
from tests.ui.learn.learning import open_chapter
from tests.ui.screen import WINNING, act, labels, log, message
from tests.ui.sweep import misfits

AT_NO_LIMIT = {"structure": Structure.NO_LIMIT}
TO_THE_FLOP = "raise 65, call, call / "


def sizing_for(hand, **changes):
    view = hand.view(hand.to_act)
    rules, presets = view.state.rules, Presets.from_settings(Settings(**changes))
    text = TableText(Roster((), rules, ""), rules, in_big_blinds=False)
    return BetSizing(view, view.options, *view.options.raise_to, text, presets)


@pytest.mark.parametrize(
    ("script", "stacks", "start"),
    [
        ("", (1000,) * 3, 30),
        ("call, call", (1000,) * 6, 50),
        ("call, raise 40", (1000,) * 6, 120),
        ("raise 30, call", (1000,) * 6, 120),
        (TO_THE_FLOP, (1000,) * 3, 100),  # Half of 195, as a person would say it.
        (TO_THE_FLOP + "bet 100", (1000,) * 3, 300),
        (TO_THE_FLOP + "bet 10", (1000,) * 3, 120),
        (TO_THE_FLOP, (145, 1000, 1000), 40),
        (TO_THE_FLOP, (185, 1000, 1000), 60),
        ("", (1000, 1000, 25), 20),
    ],
)
def test_a_bet_starts_at_a_usual_size(script, stacks, start):
    sizing = sizing_for(play(script.rstrip("/ "), NO_LIMIT, stacks))
    assert sizing.start == start


def test_callers_need_not_add_to_a_raise():
    hand = play("call, call", NO_LIMIT, (1000,) * 6)
    assert sizing_for(hand).presets[1:3] == [("4.5 bb", 45), ("5 bb", 50)]
    assert sizing_for(hand, add_for_callers=False).presets[1:3] == [("2.5 bb", 25), ("3 bb", 30)]


def test_in_pot_limit_a_large_start_stops_at_the_pot():
    own = {"open": {"sizes": ["10bb"], "start": 0}}
    sizing = sizing_for(play("", POT_LIMIT, (1000,) * 3), bet_presets=own)
    assert (sizing.start, sizing.presets[3]) == (35, ("Pot", 35))


def test_a_button_rounds_to_a_sum_of_money_and_typing_does_not():
    rules = Rules(Structure.NO_LIMIT, 2, 4, money=Money(Decimal("0.25"), "$"))
    sizing = sizing_for(play("raise 41, call, call", rules, (400,) * 3))
    assert (sizing.presets[2], sizing.read("3/4 pot")) == (("¾ pot", 92), 92)
    assert (sizing.presets[0], sizing.read("1/3 pot")) == (("⅓ pot", 40), 41)


@settings(max_examples=60)
@given(setups(), rngs)
def test_the_start_is_always_allowed_and_all_in_only_if_nothing_else_is(setup, rng):
    own = {kind.value: {"sizes": ["5 pot"], "start": rng.randrange(4)} for kind in WagerKind}
    for hand, _ in list(random_hand(setup, rng))[:-1]:
        options = hand.options(hand.to_act)
        if isinstance(options, BettingOptions) and options.raise_to:
            sizing = sizing_for(hand, bet_presets=own)
            assert hand.apply(options.bet_or_raise(sizing.start)).events
            assert sizing.start < sizing.everything or sizing.start == sizing.least


@pytest.mark.parametrize(
    ("typed", "kind", "reason"),
    [
        (" ", WagerKind.OPEN, "Type a size"),
        ("$10", WagerKind.OPEN, "is not a size"),
        ("1.5x", WagerKind.OPEN, "at least two big blinds"),
        ("1x", WagerKind.RAISE, "more than the bet"),
        ("3x", WagerKind.BET, "no bet to multiply"),
        ("0.5bb", WagerKind.BET, "at least one big blind"),
        ("0%", WagerKind.BET, "more than 0%"),
        ("999 pot", WagerKind.BET, "too large"),
    ],
)
def test_a_size_that_could_never_be_bet_is_refused(typed, kind, reason):
    with pytest.raises(ValueError, match=reason):
        read_preset(typed, kind)


@pytest.mark.parametrize(
    "stored", [7, [], {"sizes": "3x", "start": 4}, {"sizes": [None, {}, "3x"], "start": True}]
)
def test_damaged_sizes_in_the_settings_are_passed_over(stored):
    assert Presets.from_settings(Settings(bet_presets={"bet": stored})).rows == USUAL_ROWS


def test_keys_choose_a_size_even_while_typing_and_say_why_one_is_off(sit):
    driver = sit(WINNING, stacks=(12,), **AT_NO_LIMIT)
    driver.key("F6")
    assert labels(driver)[2] == "Raise to $5"
    driver.key("F8")
    assert (message(driver), labels(driver)[2]) == ("You have only $6", "Raise to $5")
    driver.type("12")
    driver.key("F5")
    driver.key("Return")
    driver.skip_to_prompt()
    assert "You raise to $4" in log(driver)


def retype(driver, field, text):
    driver.click(field)
    driver.key("Ctrl+A")
    driver.type(text)


def test_sizes_are_changed_from_the_table_kept_and_reset(sit):
    driver = sit(WINNING, size=(1024, 600), **AT_NO_LIMIT)
    driver.choose(driver.table.menu, driver.table.menu.bet_sizes)
    tab = driver.window.sheet.bet_sizes
    tab.starts[WagerKind.OPEN].setFocus()
    driver.key("Down")
    retype(driver, tab.fields[WagerKind.BET, 0], "1.5 pot")
    retype(driver, tab.fields[WagerKind.OPEN, 3], "4,5bb")
    driver.key("Esc")
    assert labels(driver)[2] == "Raise to $9"

    driver = sit(WINNING, size=(1024, 600), **AT_NO_LIMIT)
    assert labels(driver)[2] == "Raise to $9"
    act(driver, "C")
    driver.key("F5")
    first = driver.table.controls.sizer.presets[0]
    assert (first.text(), labels(driver)[2], misfits(driver)) == ("1.5 pot", "Bet $9", [])
    at = QPoint(5, 5)
    QApplication.sendEvent(first, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at))
    driver.click(driver.window.sheet.bet_sizes.reset_button)
    driver.key("Esc")
    assert (first.text(), labels(driver)[2]) == ("⅓ pot", "Bet $9")
    assert driver.services.settings.values.bet_presets == {}


def test_a_bad_size_is_explained_and_loses_nothing(sit):
    driver = sit(WINNING, bet_presets={"bet": {"sizes": ["40%"]}}, **AT_NO_LIMIT)
    driver.choose(driver.table.menu, driver.table.menu.bet_sizes)
    tab = driver.window.sheet.bet_sizes
    retype(driver, tab.fields[WagerKind.BET, 0], "7%q")
    driver.key("Tab")
    driver.type("60%")
    driver.key("Return")
    assert tab.fields[WagerKind.BET, 0].text() == "7%q"
    assert tab.message.text() == (
        "“7%q” is not a size. Try 2.5bb, 3x, 2/3 pot or 75%. "
        "Until you correct it, the size stays 40%."
    )
    driver.click(driver.window.sheet.dismiss_button)
    stored = driver.services.settings.values.bet_presets["bet"]
    assert stored["sizes"] == ["40%", "60%", "3/4 pot", "pot"]


def test_a_lesson_has_the_usual_buttons_and_starts_at_the_least(launch):
    own = {"bet": {"sizes": ["2/3 pot"] * 4, "start": 0}}
    driver = launch(reduced_motion=True, bet_presets=own)
    controls = open_chapter(driver, "no-limit", "Choose your size").controls
    assert (controls.buttons[2].text(), controls.sizer.presets[3].text()) == ("Bet $2", "Pot")
