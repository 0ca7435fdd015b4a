from holdem_desktop.engine.rules import Blind, Structure
from holdem_desktop.players.expressions import Expression
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.table.scene.pieces import Key, Part
from tests.ui.screen import LOSING, WINNING, act, labels, message, pieces


def top_up_entry(driver):
    driver.table.menu.refresh()
    return driver.table.menu.commands[Command.TOP_UP].text().partition("\t")[0]


def test_leaving_after_this_hand_plays_a_winning_hand_out(sit):
    driver = sit(WINNING)
    driver.key("Ctrl+L")
    driver.click(driver.window.sheet.other_button)
    assert driver.table.coming.text() == "Leaving after this hand"
    act(driver, *"CCCC")
    assert (message(driver), labels(driver)) == (
        "That was your last hand.",
        [None, "Play on", "Leave table"],
    )
    driver.key("Space")
    assert driver.window.page.figure.text() == "+$10"


def test_the_last_hand_can_be_taken_back(sit):
    driver = sit(WINNING)
    driver.table_menu(Command.LEAVE_LATER)
    act(driver, "F")
    driver.click(driver.table.controls.buttons[1])
    act(driver, "Space")
    assert (driver.model.hand_number, driver.table.coming.text()) == (2, "")


def test_top_up_says_what_it_adds_or_why_it_adds_nothing(sit):
    driver = sit(LOSING)
    assert top_up_entry(driver) == "Top up to $200 when this hand ends"
    act(driver, *"CCCC", "M")
    assert top_up_entry(driver) == "Top up: add $5"
    driver.key("T")
    assert top_up_entry(driver) == "No top-up. You have your buy-in of $200 or more already"


def test_a_named_set_up_comes_back_and_play_now_opens_the_last_kind_of_table(launch):
    driver = launch()
    driver.click(driver.play.start_page.cash_button)
    page = driver.window.page
    for button in (
        page.structure.buttons[Structure.POT_LIMIT],
        page.straddle.buttons[True],
        page.seats.buttons[4],
    ):
        driver.click(button)
    wanted = page.config()
    page.saved.refresh()
    page.saved.entries.actions()[-1].trigger()
    driver.type("Tom & <b>Jo")
    driver.key("Return")

    driver = launch()
    driver.click(driver.play.start_page.cash_button)
    page = driver.window.page
    assert page.config() != wanted
    page.saved.refresh()
    [entry] = [each for each in page.saved.entries.actions() if each.text() == "Tom && <b>Jo"]
    entry.trigger()
    driver.click(page.start_button)
    driver.skip_to_prompt()
    assert driver.model.view.state.setup.seat_of(Blind.STRADDLE) is not None
    driver.table.game.leave()
    driver.until(lambda: not driver.at_table)

    driver = launch()
    play_now = driver.play.start_page.play_button
    driver.until(lambda: play_now.accessibleDescription() == "Pot-limit $2/$5  ·  4 seats")
    driver.click(play_now)
    assert driver.table.game.table.config == wanted


def test_characters_talk_and_show_their_feelings_until_that_is_turned_off(sit):
    def lively():
        talk = [piece for key, piece in pieces(driver).items() if key.part is Part.TALK]
        return len(talk), pieces(driver)[Key(Part.PLATE, 1)].sprite.expression

    driver = sit(WINNING, structure=Structure.NO_LIMIT)
    driver.key("A")
    act(driver, "R")
    assert lively() == (1, Expression.SAD)
    driver.services.settings.update(table_talk=False)
    assert lively() == (0, Expression.CALM)


def test_a_card_says_what_its_character_remembers_from_an_earlier_evening(sit):
    act(sit(WINNING), "F")
    driver = sit(WINNING)
    driver.key("I")
    assert driver.window.sheet.opinion.text().endswith("It remembers 1 hand with you.")
