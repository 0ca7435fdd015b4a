"""Profiles, exports and a lesson file from release 1.0.0 open with nothing lost.

Internal names are used only above `RELEASED`. When they change, edit those helpers, and leave the
expected values as they are. Grades may change with the coach, so none is compared.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from holdem_desktop.engine.actions import CALL, SHOW, BettingOptions
from holdem_desktop.engine.cards import spell
from holdem_desktop.formats.histories import read_hands
from holdem_desktop.lessons.course import course
from holdem_desktop.lessons.lesson_file import read_chapter
from holdem_desktop.ui.learn.progress_model import ProgressModel
from holdem_desktop.ui.play.cash_setup import CashSetup
from holdem_desktop.ui.play.side_panel import TABS
from holdem_desktop.ui.play.tournament_setup import TournamentSetup
from holdem_desktop.ui.selftest.lesson_driver import LessonDriver
from holdem_desktop.ui.shell.services import Services

pytestmark = pytest.mark.usefixtures("themed")


def open_profile(folder):
    profile = Services(folder)
    assert not profile.opening_error
    return closing(profile)


def bankroll(profile):
    return profile.session.bankroll.balance


def settings(profile):
    """By the keys of 1.0.0, with the side panel's tab by name and without the two forms."""
    found = profile.settings.values._asdict()
    found["name"] = found["name"] or "You"  # As the window shows it.
    tab = TABS[found["panel_tab"]].text
    return {key: found[key] for key in SETTINGS} | {"panel_tab": tab}


def tournament_form(profile):
    page = TournamentSetup(profile.settings, profile.session.bankroll)
    config = page.config()
    return (
        config.structure.value,
        config.pace.value,
        config.antes.value,
        config.entry,
        *_table_setup(page),
    )


def cash_form(profile):
    page = CashSetup(profile.settings, profile.session.bankroll)
    config = page.config()
    amounts = config.small_blind, config.big_blind, config.ante, config.buy_in
    return config.structure.value, *amounts, config.cap, config.running, *_table_setup(page)


def _table_setup(page):
    """The number of seats, the level, the opponents picked, and each seat's level and opponent."""
    table_setup = page.table_setup()
    seat_choices = [
        (c.level.value, c.character and c.character.name) for c in table_setup.seat_choices
    ]
    level = None if seat_choices else table_setup.level.value
    return table_setup.seats, level, [each.name for each in table_setup.invited], seat_choices


def listed_hands(profile):
    """Oldest first."""
    return [
        {
            "played": row.played,
            "pocket": spell(row.pocket),
            "result": row.result,
            "bookmarked": row.bookmarked,
            "note": row.note,
            "record": profile.library.hands.record(row.id),
        }
        for row in reversed(profile.library.hands.page())
    ]


def progress(profile):
    return ProgressModel(profile.lesson_progress, profile.errors)


def solved_exercises(profile):
    """How many the course counts as solved, by chapter."""
    counts = {chapter.id: sum(progress(profile).solved_in(chapter)) for chapter in course()}
    return {chapter: count for chapter, count in counts.items() if count}


def naming_drill(profile):
    """By topic, how many were answered and missed."""
    return {
        topic: (t.answered, t.missed)
        for topic, t in profile.lesson_progress.drill_scores("name").items()
    }


def retries(profile):
    """As stored, because whether one is offered depends on its grade."""
    with closing(sqlite3.connect(profile.library.folder / "holdem.db")) as database:
        rows = database.execute("SELECT hand, decision, streak, due FROM retries").fetchall()
    return [
        (profile.library.hands.record(hand).origin.number, decision, streak, date.fromordinal(due))
        for hand, decision, streak, due in rows
    ]


class SavedGame:
    def __init__(self, profile):
        self._profile, self._table = profile, profile.session.saved_game()

    @property
    def hand(self):
        return self._table.hand

    @property
    def number(self):
        return self._table.hands_dealt

    @property
    def fingerprint(self):
        return self._table.fingerprint

    @property
    def names(self):
        return [seat.name for seat in self._table.seats]

    @property
    def levels(self):
        return {seat.opponent.level.value for seat in self._table.seats[1:]}

    def act(self, action):
        self._table.act(action)
        self._profile.session.save(self._table)

    def deal(self):
        self._table.deal()
        self._profile.session.save(self._table)


def lesson_steps(path):
    """The title, and by exercise each step's text, closing words and accepted answer."""
    chapter = read_chapter(path)
    exercises = {}
    for exercise in chapter.exercises:
        assert all(step.question.judge(step.question.solution).right for step in exercise.steps)
        exercises[exercise.title] = [(s.text, s.then, s.question.solution) for s in exercise.steps]
    return chapter.title, exercises


def answer_lesson_in_window(driver, path, answers):
    """The file's exercises that the profile then counts as solved."""
    driver.window.open_files([path])
    lesson_driver = LessonDriver(driver)
    for answer in answers:
        lesson_driver.wait_for_question()
        lesson_driver.give(answer, by_mouse=True)
    profile = driver.services
    driver.until(lambda: progress(profile).solved_in(read_chapter(path))[-1])
    return {
        exercise
        for chapter, exercise in profile.lesson_progress.solved
        if chapter == "file:lesson.toml"
    }


def continue_in_window(driver):
    driver.click(driver.play.start_page.continue_button)
    driver.skip_to_prompt()


def shown_hand(driver):
    """The hand's number and the user's `SeatView`."""
    return driver.model.hand_number, driver.model.view


def fold_and_go_on(driver):
    driver.answer("F M Space", by_mouse=True)
    driver.skip_to_prompt()


def show_course(driver):
    driver.click(driver.window.bar.tabs["learn"])


def shown_text(driver):
    driver.settle()
    widgets = [*driver.window.findChildren(QLabel), *driver.window.findChildren(QAbstractButton)]
    return "\n".join(widget.text() for widget in widgets if widget.isVisible())


RELEASED = Path("released", "1.0.0")
SETTINGS = {
    "name": "You", "portrait": "player", "sound": True, "speed": "normal", "reduced_motion": False,
    "large_text": False, "four_colours": False, "in_big_blinds": False, "always_muck": False,
    "auto_deal": True, "opponent_statistics": False, "coach_on": False, "panel_open": True,
    "panel_tab": "Guide", "welcomed": True, "guide_happening": True, "guide_flowchart": True,
    "guide_showdown": True, "guide_chances": True, "guide_outs": True, "guide_nuts": True,
    "guide_rankings": True, "guide_links": True, "window": "",
}  # fmt: skip
HANDS = {"cash": 46, "tournament": 19}
NUMBERS = {"cash": 14, "tournament": 20}
DECISIONS = {
    "cash": {
        "seat": 0,
        "pocket": "3s6s",
        "board": "",
        "game": ("limit", 2, 5, "$"),
        "button": 4,
        "stacks": [518, 320, 14, 166, 71, 86],
        "bets": [5, 0, 0, 0, 10, 10],
        "still in": [5, 0, 4],
        "pot": 25,
        "options": (5, (15, 15)),
        "prizes": (),
    },
    "tournament": {
        "seat": 0,
        "pocket": "Ac7s",
        "board": "",
        "game": ("no-limit", 15, 30, ""),
        "button": 3,
        "stacks": [1425, 0, 3125, 1110, 1620, 1675],
        "bets": [0, 0, 0, 0, 15, 30],
        "still in": [4, 5, 0, 2, 3],
        "pot": 45,
        "options": (30, (60, 1425)),
        "prizes": (39000, 21000),
    },
}
ANSWERS = {
    "Short of a call": [(CALL,), (0,)],
    "A side pot": [(1, 2), (1,), (0,)],
    "Two side pots": [(2,), (0,), (1,)],
    "Folding makes no side pot": [(0,)],
}
both_profiles = pytest.mark.parametrize("name", ["cash", "tournament"])


@pytest.fixture
def released(public_data):
    return public_data / RELEASED


@pytest.fixture
def copy(released, tmp_path):
    """Copies a released profile into the folder that `launch` opens."""

    def copy(name):
        for file in (released / name).iterdir():
            shutil.copyfile(file, tmp_path / file.name)
        return tmp_path

    return copy


def decision(view):
    state, rules = view.state, view.state.rules
    return {
        "seat": state.to_act,
        "pocket": spell(view.pocket),
        "board": spell(state.board),
        "game": (rules.structure.value, rules.small_blind, rules.big_blind, rules.money.symbol),
        "button": state.setup.button,
        "stacks": [player.stack for player in state.players],
        "bets": [player.bet for player in state.players],
        "still in": state.live_seats,
        "pot": state.pot,
        "options": (view.options.call, view.options.raise_to),
        "prizes": view.prizes,
    }


def cards(hand):
    return [*map(spell, hand.deal.pockets), spell(hand.deal.board)]


def test_the_cash_profile_has_its_hands_bookmark_and_bankroll(copy):
    with open_profile(copy("cash")) as profile:
        hands = listed_hands(profile)
        assert (len(hands), bankroll(profile)) == (46, 10_323)
    assert [hand["result"] for hand in hands if hand["played"]] == [
        52, 22, -50, 95, -40, -30, -15, 27, 85, 100, 70, 32, -25,
    ]  # fmt: skip
    (marked,) = (hand for hand in hands if hand["bookmarked"] or hand["note"])
    assert (marked["bookmarked"], marked["pocket"], marked["result"]) == (True, "2sQs", 32)
    assert marked["note"] == "Called too wide; año 2026 <b>x</b>\n"


def test_the_tournament_profile_has_its_hands_and_bankroll(copy):
    with open_profile(copy("tournament")) as profile:
        hands = listed_hands(profile)
        assert (len(hands), bankroll(profile), solved_exercises(profile)) == (19, 10_000, {})
    assert sum(hand["result"] for hand in hands if hand["played"]) == -75


def test_the_course_counts_the_66_solved_exercises(copy):
    with open_profile(copy("cash")) as profile:
        assert solved_exercises(profile) == {
            "first-hand": 1, "the-aim": 3, "button-and-blinds": 3, "deal-and-board": 4,
            "rankings": 12, "kickers": 9, "close-calls": 13, "rounds": 6, "limit": 4,
            "check-raise": 2, "no-limit": 5, "showdown": 4,
        }  # fmt: skip


def test_the_drill_and_the_retry_are_kept(copy):
    with open_profile(copy("cash")) as profile:
        assert naming_drill(profile) == {"straight": (1, 0)}
        assert retries(profile) == [("13", 0, 1, date(2026, 12, 29))]


def test_the_window_shows_the_bankroll_and_the_finished_chapters(copy, launch):
    copy("cash")
    driver = launch()
    assert "$10,323" in shown_text(driver)
    show_course(driver)
    tiles = driver.window.page.path.tiles
    assert {name for name, tile in tiles.items() if tile.stars} == {
        "first-hand", "the-aim", "button-and-blinds", "deal-and-board", "rankings", "kickers",
        "close-calls", "rounds", "limit", "check-raise", "no-limit", "showdown",
        "what-beats-what", "who-acts-next",
    }  # fmt: skip
    assert "Continue: Your first game" in shown_text(driver)


@pytest.mark.parametrize(("name", "tab"), [("cash", "Coach"), ("tournament", "Guide")])
def test_the_stored_settings_are_read(copy, name, tab):
    with open_profile(copy(name)) as profile:
        assert settings(profile) == SETTINGS | {"panel_tab": tab}


def test_the_stored_tournament_form_is_read(copy):
    with open_profile(copy("tournament")) as profile:
        assert tournament_form(profile) == ("no-limit", "regular", "each", 100, 6, "club", [], [])


def store_settings(folder, **values):
    (folder / "settings.json").write_text(json.dumps({"version": 1} | values))


# The released profiles hold mostly defaults, which would hide a setting that is no longer read.
@pytest.mark.parametrize(
    ("key", "value"),
    [
        *((key, not value) for key, value in SETTINGS.items() if isinstance(value, bool)),
        ("welcomed", True),
        ("name", "Zoë"),
        *(("portrait", f"player-{each}") for each in ("cowboy", "shades", "top-hat")),
        *(("portrait", f"player-{each}") for each in ("flower", "headphones")),
        ("speed", "relaxed"),
        ("speed", "fast"),
        ("window", "AdnQywADAAA="),
    ],
)
def test_a_setting_that_was_changed_is_read(tmp_path, key, value):
    store_settings(tmp_path, **SETTINGS | {"panel_tab": 0, key: value})
    with open_profile(tmp_path) as profile:
        assert settings(profile) == SETTINGS | {key: value}


def test_the_stored_number_of_a_tab_means_the_same_tab(tmp_path):
    for number, tab in enumerate(["Guide", "Ranks", "Log", "Players", "Game", "Coach"]):
        store_settings(tmp_path, panel_tab=number)
        with open_profile(tmp_path) as profile:
            assert settings(profile)["panel_tab"] == tab


def test_forms_that_were_changed_are_read(tmp_path):
    seat_choices = [{"level": "club", "character": None}] * 9
    store_settings(
        tmp_path,
        cash_form={
            "Small blind": "$0.25", "Big blind": "$0.50", "Ante": "$0.10", "Buy-in": "$80",
            "Betting": "pot-limit", "Cap": 4, "Table": True, "Seats": 4, "Level": "expert",
            "Opponents": ["Owl"], "Chairs": seat_choices,
        },
        tournament_form={
            "Entry fee": "$250", "Betting": "limit", "Pace": "turbo", "Antes": "big-blind",
            "Seats": 3, "Level": "each seat", "Opponents": [],
            "Chairs": [{"level": "beginner", "character": "Fox"}, *seat_choices[1:]],
        },
    )  # fmt: skip
    amounts = map(Decimal, ("0.25", "0.50", "0.10", "80"))
    with open_profile(tmp_path) as profile:
        assert cash_form(profile) == ("pot-limit", *amounts, 4, True, 4, "expert", ["Owl"], [])
        assert tournament_form(profile) == (
            "limit", "turbo", "big-blind", 250, 3, None, [], [("beginner", "Fox"), ("club", None)],
        )  # fmt: skip


GAMES = {
    "cash": {
        "names": ["You", "Fox", "Boar", "Bear", "Wolf", "Owl"],
        "fingerprint": "dc480b4115f187128bc59fc86463d9cb7a6c4e90bd196b5bc3ac780fbd0873b7",
        "cards": ["3s6s", "5c8c", "6dTc", "8h2d", "TdAs", "KdQc", "2cJh8sThKc"],
        "net": (-10, 0, 0, 0, -10, 20),
        "next cards": ["Ah6s", "TdAd", "QsAs", "QhAc", "Jc2c", "7s8h", "Js7dTsKc2s"],
        "bankroll": 10_313,
    },
    "tournament": {
        "names": ["You", "Fox", "Bear", "Owl", "Wolf", "Tiger"],
        "fingerprint": "34d6cf31b640d1337a657d16108598b26276a071417fa13d0a454f141f8d5bf7",
        "cards": ["Ac7s", "", "7hQh", "6c7c", "QdQc", "Kh3c", "6sQs9d9c8s"],
        "net": (-30, 0, -30, -30, 120, -30),
        "next cards": ["7d9s", "", "5s9c", "7s6h", "3dQc", "6cAd", "9h6sJd8dKh"],
        "bankroll": 10_000,
    },
}


@both_profiles
def test_the_game_goes_on_from_the_same_decision_with_the_same_decks(copy, name):
    folder, expected = copy(name), GAMES[name]
    with open_profile(folder) as profile:
        game = SavedGame(profile)
        assert (game.number, decision(game.hand.view(0))) == (NUMBERS[name], DECISIONS[name])
        assert (game.names, game.levels) == (expected["names"], {"club"})
        assert (game.fingerprint, cards(game.hand)) == (expected["fingerprint"], expected["cards"])
        while not game.hand.over:
            options = game.hand.options(game.hand.to_act)
            game.act(options.check_or_call if isinstance(options, BettingOptions) else SHOW)
        assert game.hand.state.net == expected["net"]
        game.deal()
    with open_profile(folder) as profile:
        game = SavedGame(profile)
        assert (game.number, cards(game.hand)) == (NUMBERS[name] + 1, expected["next cards"])
        assert len(listed_hands(profile)) == HANDS[name] + 1
        assert bankroll(profile) == expected["bankroll"]


@both_profiles
def test_the_window_continues_the_game_into_the_next_hand(copy, launch, name):
    copy(name)
    driver = launch(seed=None)
    continue_in_window(driver)
    number, view = shown_hand(driver)
    assert (number, decision(view)) == (NUMBERS[name], DECISIONS[name])
    while shown_hand(driver)[0] == number:
        fold_and_go_on(driver)
    number, view = shown_hand(driver)
    assert (number, spell(view.pocket)) == (NUMBERS[name] + 1, GAMES[name]["next cards"][0])


PLAY_AND_QUIT = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from holdem_desktop.__main__ import main

usual = QApplication.exec
QApplication.exec = lambda *_: (QTimer.singleShot(0, QApplication.closeAllWindows), usual())[1]
main()
"""


def test_play_with_a_seed_deals_the_cards_that_it_did(tmp_path):
    command = [sys.executable, "-c", PLAY_AND_QUIT, "--play", "--seed", "11", "--profile", tmp_path]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[2], timeout=60)
    with open_profile(tmp_path) as profile:
        game = SavedGame(profile)
        if game.hand is None:  # The window closed before it dealt.
            game.deal()
        # The released cash profile was played with this seed, and began with this hand.
        assert (game.number, game.names) == (1, GAMES["cash"]["names"])
        assert cards(game.hand) == ["QsTs", "Kc4h", "3hJc", "9hAh", "6hAd", "5d7d", "4sAs5s2c8h"]


@both_profiles
def test_export_gives_the_released_hands(copy, released, holdem, name):
    run = holdem("export", "--profile", copy(name))
    exported = tomllib.loads(run.out)
    expected = tomllib.loads((released / f"{name}.phhs").read_text(encoding="utf-8"))
    assert (run.code, len(exported), list(exported)) == (0, HANDS[name], list(expected))
    for number, fields in expected.items():  # A later release may add fields.
        assert {key: exported[number].get(key) for key in fields} == fields


@both_profiles
def test_the_library_holds_the_records_of_the_released_export(copy, released, name):
    with open_profile(copy(name)) as profile:
        records = [hand["record"] for hand in listed_hands(profile)]
    assert records == [entry.record for entry in read_hands(released / f"{name}.phhs")]


@both_profiles
def test_importing_the_released_export_adds_nothing(copy, released, holdem, name):
    folder = copy(name)
    run = holdem("import", released / f"{name}.phhs", "--profile", folder, "--json")
    (counts,) = run.lines
    assert (run.code, counts["added"], counts["duplicates"]) == (0, 0, HANDS[name])
    with open_profile(folder) as profile:
        assert len(listed_hands(profile)) == HANDS[name]


def test_the_lesson_file_has_the_same_steps_and_answers(released):
    file = released / "lesson.toml"
    title, exercises = lesson_steps(file)
    assert (title, list(exercises)) == ("All in, and side pots", list(ANSWERS))
    for written in tomllib.loads(file.read_text(encoding="utf-8"))["exercise"]:
        steps = zip(written.get("step", [written]), ANSWERS[written["title"]], strict=True)
        for (step, answer), found in zip(steps, exercises[written["title"]], strict=True):
            text, then, solution = found
            assert (text.split(), then) == (step["text"].split(), step.get("then", ""))
            assert solution == answer


def test_the_window_takes_the_same_answers_to_the_lesson_file(released, launch):
    answers = [answer for steps in ANSWERS.values() for answer in steps]
    driver = launch(reduced_motion=True)
    assert answer_lesson_in_window(driver, released / "lesson.toml", answers) == set(ANSWERS)
