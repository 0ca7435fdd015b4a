import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from holdem_desktop.players.characters import CHARACTERS, Level
from holdem_desktop.ui.common.navigation import PlayNow
from holdem_desktop.ui.play.setup_page import EACH_SEAT
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.scene.pieces import Key, Part
from tests.ui.screen import WINNING, act, pieces

FOX, BEAR = CHARACTERS[1], CHARACTERS[3]


def set_up(driver, game="cash_button"):
    driver.click(getattr(driver.play.start_page, game))
    return driver.window.page


def levels(driver):
    return [seat.opponent.level for seat in driver.table.game.table.seats[1:]]


@pytest.mark.parametrize("game", ["cash_button", "tournament_button"])
def test_each_seat_is_picked_saved_and_remembered(launch, game):
    driver = launch()
    setup = set_up(driver, game)
    driver.click(setup.seats.buttons[4])
    driver.click(setup.level.buttons[EACH_SEAT])
    rows = setup.seat_picker.rows
    assert [row.isVisible() for row in rows] == [True] * 3 + [False] * 6
    driver.click(rows[0].level.buttons[Level.EXPERT])
    driver.click(rows[2].level.buttons[Level.BEGINNER])
    rows[0].character.choose(FOX)
    rows[2].character.choose(FOX)
    assert setup.summary.text() == "Fox can sit in only one seat."
    assert not setup.start_button.isEnabled()
    rows[2].character.choose(BEAR)
    driver.click(setup.start_button)
    table_setup = driver.table.game.table.table_setup

    later = launch()
    assert set_up(later, game).seat_picker.value[:3] == table_setup.seat_choices
    later.window.go(PlayNow())
    assert levels(later) == [Level.EXPERT, Level.CLUB, Level.BEGINNER]
    assert [seat.name for seat in later.table.game.table.seats[1::2]] == ["Fox", "Bear"]


@pytest.mark.parametrize("stored", [7, "Fox", [{"level": "god"}], [{"character": "Yak"}], [[]]])
def test_damaged_chairs_in_the_settings_are_passed_over(launch, stored):
    driver = launch(cash_form={"level": EACH_SEAT, "seat_choices": stored})
    driver.click(set_up(driver).start_button)
    assert levels(driver) == [Level.CLUB] * 5


def test_nine_chairs_fit_the_smallest_window(launch):
    driver = launch(size=(1024, 640), cash_form={"level": EACH_SEAT, "seats": 10})
    start = set_up(driver).start_button
    driver.settle()
    assert start.visibleRegion().boundingRect() == start.rect()


def test_a_card_opens_by_mouse_and_by_keyboard(sit):
    driver = sit(WINNING)
    view, seats = driver.table.view, driver.model.roster.seats
    QTest.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.table_scene.point_of(Target(2))
    )
    card = driver.window.sheet
    assert (card.name.text(), card.counter.text()) == (
        seats[2].name,
        seats[2].opponent.character.counter,
    )
    assert "Club level" in card.kind.text()
    driver.key("Right")
    assert card.name.text() == seats[1].name
    driver.key("Esc")
    driver.key("I")
    assert seats[1].opponent.character.counter in driver.window.sheet.accessibleDescription()


def test_a_beginners_card_says_that_the_habit_is_one_among_beginners(launch):
    driver = launch(cash_form={"level": Level.BEGINNER.value})
    driver.click(set_up(driver).start_button)
    driver.key("I")
    assert "compared with other beginners" in driver.window.sheet.level.text()


def test_a_home_game_is_a_cash_table_that_is_remembered_and_resumed(launch):
    driver = launch()
    assert Level.HOME not in set_up(driver, "tournament_button").level.buttons
    driver.key("Esc")
    setup = set_up(driver)
    driver.click(setup.level.buttons[Level.HOME])
    assert setup.level_text.text().startswith("Home-game players call")
    driver.click(setup.start_button)
    driver.skip_to_prompt()
    hand = driver.table.game.table.hand

    later = launch()
    assert set_up(later).level.value is Level.HOME
    later.window.go(PlayNow())
    assert (levels(later), later.table.game.table.hand) == ([Level.HOME] * 5, hand)
    later.key("I")
    assert "Home game" in later.window.sheet.kind.text()


def test_statistics_are_optional_and_count_only_hands_that_have_been_shown(sit):
    driver = sit(WINNING)

    def shown():
        return [pieces(driver)[Key(Part.PLATE, seat)].sprite.statistics for seat in range(3)]

    assert shown() == ["", "", ""]
    driver.key("I")
    driver.click(driver.window.sheet.switch)
    driver.key("Esc")
    assert shown() == ["", "0 of 10 hands", "0 of 10 hands"]
    while driver.model.hand_number <= 12:
        assert driver.model.roster.seats[1].player_stats.hands == driver.model.hand_number - 1
        act(driver, "C M Space")
    # Everyone only checks and calls, so each plays the two hands in three that are no big blind.
    assert shown() == ["", "67 / 0 / –", "67 / 0 / –"]  # noqa: RUF001
