import pytest

from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.cash import CashConfig
from holdem_desktop.game.tournament import TournamentConfig
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.play.results_page import ResultsPage
from tests.ui.screen import BOARD, LOSING, WINNING, act, labels, log, message, tag

NO_LIMIT = {"structure": Structure.NO_LIMIT}


def shove(driver):
    driver.key("A")
    act(driver, "R")


def join_running_game(sit):
    driver = sit(config=CashConfig(running=True), seats=6, button=None)
    assert labels(driver) == [None, "Wait", "Post $5"]
    return driver


def own_posts(driver):
    return [line for line in log(driver) if line.startswith("You post")]


def test_joining_by_posting(sit):
    driver = join_running_game(sit)
    act(driver, "B")
    assert own_posts(driver)[0] in ("You post a live blind, $5", "You post the big blind, $5")
    assert labels(driver) == ["Fold", "Check", "Raise to $10"]


def test_joining_by_waiting(sit):
    driver = join_running_game(sit)
    while not driver.button("F"):
        act(driver, "Space")
    assert own_posts(driver) == ["You post the big blind, $5"]


def test_sitting_out_and_posting_the_missed_blinds(sit):
    driver = sit(seats=6, button=3)
    driver.table_menu(Command.SIT_OUT)
    driver.key("F")
    for number in (2, 3, 4, 5):
        driver.key("Space")
        driver.until(lambda number=number: driver.model.hand_number == number)
    assert (tag(driver, 0), labels(driver)[1]) == ("Sitting out", "Post $5 + $2 dead")
    driver.click(driver.button("B"))
    driver.skip_to_prompt()
    act(driver, "Space")
    assert own_posts(driver) == ["You post a live blind, $5", "You post a dead blind, $2"]
    assert driver.model.stack(0) == 193


def test_heads_up_the_game_waits_for_a_player_who_sits_out(sit):
    driver = sit(seats=2)
    driver.key("O")
    act(driver, "F")
    assert message(driver) == "You are sitting out, so the game waits."
    act(driver, "B")
    act(driver, "C Space")
    assert driver.model.hand_number == 2


def test_a_top_up_waits_for_the_end_of_the_hand(sit):
    driver = sit(LOSING, always_muck=True)
    driver.table_menu(Command.TOP_UP)
    act(driver, *"CCC")
    assert driver.model.stack(0) == 195
    act(driver, "C")
    assert (log(driver)[-1], driver.model.stack(0)) == ("You top up with $5", 200)
    driver.key("T")
    assert message(driver) == "You have your buy-in of $200 or more already"
    assert driver.services.session.bankroll.balance == 9_995


def test_space_rebuys_and_busted_opponents_are_replaced(sit):
    driver = sit(LOSING, **NO_LIMIT)
    names = [seat.name for seat in driver.model.roster.seats]
    shove(driver)
    assert labels(driver) == [None, "Leave table", "Rebuy $200"]
    assert [seat.name for seat in driver.model.roster.seats] == names
    act(driver, "Space")
    assert "You rebuy for $200" in log(driver)
    assert driver.model.roster.seats[1].name not in names
    assert driver.services.session.bankroll.balance == 9_800


def test_an_empty_bankroll_can_be_reset_at_the_table(sit):
    driver = sit(LOSING, bankroll=200, **NO_LIMIT)
    shove(driver)
    assert labels(driver)[2] == "Reset and rebuy"
    act(driver, "Space")
    assert (driver.services.session.bankroll.balance, driver.model.hand_number) == (10_000, 2)


def test_a_bankroll_that_is_short_of_the_default_game(launch):
    driver = launch(bankroll=100)
    driver.click(driver.play.start_page.play_button)
    assert not driver.at_table
    driver.click(driver.window.sheet.yes_button)
    assert (driver.at_table, driver.services.session.bankroll.balance) == (True, 10_000)


def test_leaving_in_a_hand_asks_folds_and_sums_up(sit, launch):
    driver = sit(WINNING)
    act(driver, "R")
    driver.table_menu(Command.LEAVE)
    driver.key("Return")  # Cancel has the focus.
    assert labels(driver)[1] == "Check"
    driver.table_menu(Command.LEAVE)
    driver.click(driver.window.sheet.yes_button)
    driver.until(lambda: isinstance(driver.window.page, ResultsPage))
    assert driver.window.page.figure.text() == "-$10"
    assert launch().window.sections["play"].start_page.bankroll.text() == "Bankroll $9,990"


def test_leaving_while_all_in_keeps_the_winnings(sit):
    driver = sit(WINNING, **NO_LIMIT)
    driver.key("A")
    driver.key("A")
    driver.key("Ctrl+L")
    driver.click(driver.window.sheet.yes_button)
    driver.until(lambda: isinstance(driver.window.page, ResultsPage))
    assert driver.window.page.figure.text() == "+$400"
    driver.click(driver.window.page.again_button)
    driver.skip_to_prompt()
    assert (driver.model.hand_number, log(driver)[0][:7]) == (1, "Hand 1 ")


def test_nothing_on_screen_gives_an_all_in_away_before_the_river(sit):
    driver = sit(WINNING, config=TournamentConfig())
    seen = set()

    def sprite(frame):
        if len(frame.view.state.board) < 5:
            facts = dict(driver.model.roster.facts)
            stacks = max(driver.model.stack(seat) for seat in range(3))
            won = any("win" in line or "finish" in line for line in log(driver))
            seen.add((facts["Players left"], stacks <= 1500, won))

    driver.model.published.connect(sprite)
    shove(driver)
    assert seen == {("3 of 3", True, False)}
    assert message(driver) == "You win the tournament!"
    act(driver, "Space")
    assert (driver.window.page.figure.text(), driver.services.session.bankroll.balance) == (
        "+$200",
        10_200,
    )


@pytest.mark.parametrize("pockets", ["QsQh KsKh AsAh 4s4h", "AsAh KsKh QsQh 4s4h"])
def test_the_buttons_do_not_give_an_all_in_away_either(sit, pockets):
    driver = sit((pockets, BOARD), seats=4, **NO_LIMIT)
    seen = set()
    driver.model.published.connect(lambda frame: seen.add(tuple(labels(driver))))
    shove(driver)
    assert seen == {("Fold", "Check or call", "Bet or raise")}


def test_leaving_a_tournament_forfeits_it(sit):
    driver = sit(config=TournamentConfig(), seats=6)
    driver.key("Ctrl+L")
    driver.click(driver.window.sheet.yes_button)
    driver.until(lambda: isinstance(driver.window.page, ResultsPage))
    assert driver.window.page.headline.text() == "You finish 6th of 6"
    assert driver.services.session.bankroll.balance == 9_900
