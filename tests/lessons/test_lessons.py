import random
import re
from collections import Counter
from pathlib import Path

import pytest

from holdem_desktop.analysis import hand_grid
from holdem_desktop.engine.cards import RANK_LETTERS, parse_cards
from holdem_desktop.guide.glossary import look_up
from holdem_desktop.lessons.course import course
from holdem_desktop.lessons.drills import DRILLS
from holdem_desktop.lessons.exercise_builder import STEP_KEYS, STOPS_BEFORE, TABLE_KEYS
from holdem_desktop.lessons.lesson_file import LessonError, read_chapter
from holdem_desktop.lessons.questions import QUESTION_TYPES
from holdem_desktop.lessons.show import SHOW_WORDS
from holdem_desktop.storage.database import open_database
from holdem_desktop.storage.lesson_progress import LessonProgress

MANUAL = Path(__file__).parents[2] / "docs" / "lessons.md"
SOUND = """format = 1
title = "Café"

[[exercise]]
title = "One"
game = "limit"
hands = ["As Ad", "Ks Kd", ""]
board = "2c 7d 9h 3s Jd"

[[exercise.step]]
text = "Raise."
ask = "play"
do = "raise"

[[exercise.step]]
actions = "Fox calls, Bear folds"
text = "Who is next?"
ask = "next"
"""
EXERCISES = [exercise for chapter in course() for exercise in chapter.exercises]


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
    return read_chapter(tmp_path / "mine.toml")


@pytest.mark.parametrize(
    "word",
    ["Bankroll", "buy-in", "stakes", "Rebuy", "Top up", "Sit out", "bb", "tight", "loose",
     "passive", "aggressive", "top pair", "inside straight draw", "3-bet", "bubble",
     "final table", "re-entry", "bounty", "straddle", "tilt"],
)  # fmt: skip
def test_the_words_of_the_table_are_in_the_glossary(word):
    assert look_up(word)


def ranks(cards):
    return "".join(RANK_LETTERS[card.rank - 2] for card in cards)


@pytest.mark.parametrize(
    ("board", "order"),
    [
        ("KK375", "J3 > T3"), ("KK37A", "T3 = J3"), ("K335A", "A8 > KQ"),
        ("TT4JA", "JJ > AT > TJ > 44"), ("88852", "QQ > TT > AK"), ("99882", "99 > 88"),
        ("99995", "K2 > QJ"), ("9999A", "QJ = K2"), ("J84K6", "A2 > KQ"), ("K9427", "A3 > QJ"),
        ("3456K", "29 > AQ"), ("AA962", "AK > AQ"), ("98765", "AA = K2 = 43"),
        ("A9542", "QT > Q7"), ("QJT36", "Q3 > JT"), ("KT752", "KK"), ("AAK73", "AA"),
    ],
)  # fmt: skip
def test_the_classic_close_calls_are_exercises_with_the_known_answers(board, order):
    exercise = [each for each in EXERCISES if ranks(each.board) == board and each.asks][-1]
    solution, wanted = exercise.steps[0].question.solution, re.split(" [>=] ", order)
    if not exercise.pockets:
        assert [ranks(solution)] == wanted
    else:
        assert [ranks(exercise.pockets[seat]) for seat in solution] == wanted[: len(solution)]
        assert len(solution) == (1 if order.count(">") == 1 else len(wanted))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('title = "One"', "title = One", "line 5: this is not valid TOML: put text in"),
        ('title = "One"', 'title = "One"\ntitle = "Two"', "line 6: this is not valid TOML: a key"),
        ('title = "One"', "title One", "line 5: this is not valid TOML: a line must have"),
        ('"Raise."', "\u201cRaise.\u201d", "line 11: this is not valid TOML: use straight quotes"),
        ("format = 1", "format = 3", "line 1, format: this lesson needs a newer version"),
        ("format = 1\n", "", "line 1: format is missing"),
        (
            "board =",
            "bord =",
            "line 8, exercise 1, bord: there is no such key here. Did you mean board?",
        ),
        ("Ks Kd", "Ks As", "line 7, exercise 1, hands: As appears twice"),
        ("Ks Kd", "Ks", "line 7, exercise 1, hands: a hand is two cards, and hand 2 has 1"),
        ("3s Jd", "3s Jd 4c", "line 8, exercise 1, board: a board has three, four or five"),
        ('"limit"', '"limt"', "line 6, exercise 1, game: 'limt' is not known. Did you mean limit?"),
        ('"limit"', "5", "line 6, exercise 1, game: it must be text in quotes"),
        ('game = "limit"', "", "line 12, exercise 1, step 1, ask: this needs a hand in play"),
        (
            'do = "raise"',
            'do = "check"',
            "line 13, exercise 1, step 1, do: You cannot check: it costs $5",
        ),
        ('do = "raise"', "", "line 10, exercise 1, step 1: do is missing"),
        (
            "Fox calls",
            "Bear calls",
            "line 16, exercise 1, step 2, actions: action 1, 'Bear calls': Fox is to act",
        ),
        (
            "Fox calls",
            "Fox raises to 99",
            "'Fox raises to 99': In limit this raise is to exactly $15",
        ),
        ("Fox calls,", "Fox calls.", "then a comma"),
        ("Who is", "[this|kickr] is", "[kickr] is not in the glossary. Did you mean kicker?"),
        ("Who is", "[kickr] is", "[kickr] is not in the glossary. Did you mean kicker?"),
        ('title = "One"', 'title = "One"\nhint = ""', "hint: this exercise has steps, so move it"),
        ('title = "One"', 'title = "One"\nid = 1', "line 6, exercise 1, id: it must be text"),
        ('"next"', '"winner"', "line 18, exercise 1, step 2, ask: no pot is due"),
        ('"next"', '"big blind"', "step 2, ask: this must be asked before the big blind is posted"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, old, new, message):
    with pytest.raises(LessonError, match=f"^mine.toml, .*{re.escape(message)}"):
        read(tmp_path, SOUND.replace(old, new))


@pytest.mark.parametrize(
    "data",
    [b"", b"\0\1\2", b"a = " + b"[" * 9000, b"a." * 4000 + b"a = 1", b"x" * 2**21],
    ids=["empty", "binary", "deep list", "deep key", "large"],
)
def test_what_is_no_lesson_is_refused(tmp_path, data):
    (tmp_path / "mine.toml").write_bytes(data)
    with pytest.raises(LessonError, match=r"^mine\.toml"):
        read_chapter(tmp_path / "mine.toml")


@pytest.mark.parametrize("ask", QUESTION_TYPES)
@pytest.mark.parametrize(
    "table",
    [
        "",
        'hands = ["As Ad"]',
        'board = "2c 7d 9h"',
        'hands = ["As Ad", "Ks Kd"]\nboard = "2c 7d 9h 3s Jd"',
        'hands = ["", "Ks Kd", "Qs Qd"]\nboard = "2c 7d 9h 3s"',
        'game = "limit"\nseats = 3',
        'seats = 5\ntables = ["You, Fox, Bear, Owl", "Hare, -, -, -"]\nprizes = [9]',
        'game = "no-limit"\nstacks = [9, 5, 2]\nprizes = [2, 1]\nactions = "fold, fold"',
        'game = "limit"\nseats = 2\nactions = "fold"',
        'game = "no-limit"\nstacks = [1, 1, 9]\nactions = "all in, showdown"',
        'game = "no-limit"\nstacks = [9, 9]\nactions = "all in, call"',
    ],
)
def test_any_ask_on_any_table_either_works_or_says_why_not(tmp_path, ask, table):
    keys = 'do = "call"\nmake = "flush"\noptions = ["a", "b"]\nanswer = "a"\nbecause = "so"'
    text = (
        f'format = 1\ntitle = "t"\n[[exercise]]\ntitle = "t"\ntext = "t"\nask = "{ask}"\n{keys}\n'
    )
    try:
        question = read(tmp_path, text + table).exercises[0].steps[0].question
    except LessonError as error:
        question, place = None, str(error)
    assert question.judge(question.solution).right if question else "exercise 1" in place


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it_reads_the_same(tmp_path, encoding):
    clean, saved = read(tmp_path, SOUND), read(tmp_path, SOUND.replace("\n", "\xa0\r\n"), encoding)
    assert (saved.title, saved.exercises[0].frames) == ("Café", clean.exercises[0].frames)


def test_the_manual_has_working_examples_and_names_every_ask_and_key(tmp_path):
    manual = MANUAL.read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL))
    assert len(read(tmp_path, examples).exercises) == examples.count("[[exercise]]") > 1
    assert [
        word
        for word in (*QUESTION_TYPES, *TABLE_KEYS, *STEP_KEYS, *SHOW_WORDS, *STOPS_BEFORE)
        if f"`{word}`" not in manual
    ] == []


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.ask)
def test_every_topic_of_a_drill_can_be_dealt_and_solved(drill):
    rng = random.Random(1)
    for topic in drill.topics:
        exercise = drill.deal(topic, rng)
        question = exercise.steps[0].question
        assert drill.topic_of(list(exercise.pockets.values()), exercise.board) == topic
        assert question.judge(question.solution).right


def test_drills_lean_toward_what_was_missed_until_it_is_learned(tmp_path):
    drill, rng, database = DRILLS[0], random.Random(1), open_database(tmp_path)[0]

    def share_of_flushes():
        weakness = {
            t: tally.weakness
            for t, tally in LessonProgress(database).drill_scores(drill.ask).items()
        }
        return Counter(drill.choose_topic(weakness, rng) for _ in range(4000))["flush"] / 4000

    assert share_of_flushes() == pytest.approx(1 / 9, abs=0.02)
    for missed in (True, True):
        LessonProgress(database).answer(drill.ask, "flush", missed=missed)
    assert share_of_flushes() > 0.33
    for _ in range(8):
        LessonProgress(database).answer(drill.ask, "flush", missed=False)
    assert share_of_flushes() == pytest.approx(1 / 9, abs=0.02)
    database.close()


def test_the_grid_holds_every_holding_once():
    holdings = [
        frozenset(pocket) for cell in hand_grid.CELLS for pocket in hand_grid.holdings_of(cell)
    ]
    assert len(holdings) == len(set(holdings)) == 1326
    assert Counter(len(hand_grid.holdings_of(cell)) for cell in hand_grid.CELLS) == {
        6: 13,
        4: 78,
        12: 78,
    }
    assert [hand_grid.short_name(cell) for cell in (0, 1, 13, 168)] == ["AA", "AKs", "AKo", "22"]


@pytest.mark.parametrize(
    "text",
    ["a = " + "[" * 100_000, "".join(f"k{n}{'.a' * 900} = 1\n" for n in range(500))],
    ids=["lists", "many long keys"],
)
def test_deep_nesting_is_refused(tmp_path, text):
    with pytest.raises(LessonError, match="nested too deeply"):
        read(tmp_path, text)


def test_a_weak_five_is_told_which_card_to_give_up():
    question = next(each for each in EXERCISES if each.id == "High card").steps[0].question
    assert question.judge(parse_cards("Qs Jh 6d 4c 2s")).text.endswith("replace the two of spades.")
