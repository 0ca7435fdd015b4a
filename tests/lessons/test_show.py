"""A teacher's `show`, and the figures that a text takes from the table."""

import re

import pytest

from holdem_desktop.lessons.lesson_file import LessonError, read_chapter
from holdem_desktop.lessons.show import SHOW_WORDS
from holdem_desktop.marks.mark import Arrow, Ring, TableSpot, Thing

GAME = 'game = "no-limit"\nhands = ["As Ad", "Ks Kd", ""]\nboard = "2c 7d 9h"\n'


def step(tmp_path, keys, version=2):
    file = tmp_path / "mine.toml"
    file.write_text(f'format = {version}\ntitle = "t"\n[[exercise]]\ntitle = "t"\n{keys}', "utf-8")
    return read_chapter(file).exercises[0].steps[0]


def test_marks_are_read_as_people_write_them(tmp_path):
    show = """show = ["Ring  Fox\u2019s bet", "arrow your chips to the pot"]\ntext = "t\""""
    assert step(tmp_path, GAME + show).show.still.marks == (
        Ring(TableSpot(Thing.BET, 1)),
        Arrow(TableSpot(Thing.STACK, 0), TableSpot(Thing.POT)),
    )


def test_a_text_has_the_figures_that_the_table_shows_while_it_is_read(tmp_path):
    keys = (
        'actions = "raise to 6, Fox raises to 20, fold"\nask = "play"\ndo = "raise to 50"\n'
        'text = "{fox}: {fox_bet}. {your_stack}, {call}, {pot}, {least}, {amount} {{x}}"\n'
        'then = "{your_stack}, {pot}"'
    )
    read = step(tmp_path, GAME + keys)
    assert (read.text, read.then) == ("Fox: $20. $194, $14, $28, $34, $50 {x}", "$150, $72")


def test_braces_in_a_file_of_format_1_stay_as_they_are(tmp_path):
    assert step(tmp_path, f'{GAME}text = "{{pot}} {{{{"\nask = "next"', 1).text == "{pot} {{"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('show = ["rign pot"]', "show: 'rign pot': this cannot be shown. Did you mean ring?"),
        ('show = ["ring Fix"]', "'fix' is not known. Did you mean fox?"),
        ('show = ["ring Owl"]', "'owl' is not known"),
        ('show = ["ring Ks"]', "this card is not face up"),
        ('show = ["ring side pot"]', "there is no such pot"),
        ('show = ["arrow pot"]', "name its start"),
        ('show = ["label pot"]', "put a colon"),
        ('show = ["best five"]', "this needs a board"),
        ('show = "ring pot"', "it must be a list"),
        ('show = ["press"]', 'press needs ask = "play"'),
        ('show = ["raises"]\nask = "next"', "give it a step without an ask"),
        ('show = ["ring pot"]\nthen = "t"', "then: ask is missing"),
        ('show = ["ring pot"]\nstop_before = "award"', "the actions do not lead to this"),
        ('ask = "next"\nhint = "{owl_bet}"', "this table has no {owl_bet}. Did you mean"),
        ("", "ask is missing"),
    ],
)
def test_a_mistake_is_named(tmp_path, keys, message):
    with pytest.raises(LessonError, match=re.escape(message)):
        step(tmp_path, f'{GAME}text = "t"\n{keys}')


@pytest.mark.parametrize("word", SHOW_WORDS)
@pytest.mark.parametrize(
    "table",
    [
        "",
        'seats = 3\ntables = ["You, Fox", "Bear, -"]\nout = ["Fox"]\nprizes = [9]',
        'hands = ["As Ad", "Ks Kd"]\nboard = "2c 7d 9h 3s"',
        'hands = ["", "Ks Kd"]\nboard = "2c 7d 9h 3s Jd"',
        f'{GAME}stop_before = "blind"',
        f'{GAME}actions = "fold, fold"',
        f'{GAME}open_hands = true\nactions = "call, call, check / check, check, check / bet 9"',
        f'{GAME}open_hands = true\nactions = "fold, call, check / check, check / bet 9"',
        'game = "no-limit"\nstacks = [1, 1, 9]\nactions = "all in, showdown"',
    ],
)
def test_any_entry_on_any_table_either_works_or_says_why_not(tmp_path, word, table):
    for rest in ("", " Fox", " You to Fox", " button", " pot: words", " 99"):
        try:
            outcome = step(tmp_path, f'text = "t"\nshow = ["{word}{rest}"]\n{table}').show.beats
        except LessonError as error:
            outcome = "show: " in str(error)
        assert outcome
