"""Several tables and prize money, in lesson files and in the chapter on the bubble."""

import re
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdem_desktop.analysis.prize_equity import prize_equity
from holdem_desktop.analysis.stack_worth import chance_needed, stack_worth
from holdem_desktop.lessons.course import chapter_named
from holdem_desktop.lessons.lesson_file import LessonError
from holdem_desktop.marks.diagram import Chair
from holdem_desktop.marks.seating import Seating
from tests.lessons.test_show import step
from tests.support.seatings import random_moves

PRIZES = [400, 300, 200, 100]
TWO_TABLES = 'seats = 4\ntables = ["You, Fox, Bear", "Owl, -, -"]\n'
ALL_IN = (
    'game = "no-limit"\nstacks = [100, 300, 20]\nopen_hands = true\nbutton = "Bear"\n'
    'actions = "fold, call, check / check, check / check, all in"\nask = "prize call"\n'
)
FOURS = 'hands = ["4s 4d", "Kh Qh"]\nboard = "Jh 9h 2c 3s"\n'


def exercise(title):
    return next(each for each in chapter_named("bubble").exercises if each.title == title)


@given(
    st.lists(st.integers(0, 10**6), min_size=1, max_size=8),
    st.lists(st.integers(0, 1000), min_size=1, max_size=9),
)
def test_the_worth_of_stacks_is_their_prize_equity(stacks, prizes):
    assert stack_worth(stacks, prizes) == pytest.approx(prize_equity(stacks, prizes).amounts)


def test_a_call_needs_half_where_the_winner_takes_all_and_more_on_the_bubble():
    assert chance_needed([50, 30, 20], [100], 1, 0) == pytest.approx(1 / 2)
    assert chance_needed([20] * 5, PRIZES, 1, 0) == pytest.approx(2 / 3)


def test_reading_the_course_loads_no_numpy():
    script = "import sys, holdem_desktop.lessons.course as c; c.course(); print(*sys.modules)"
    assert "numpy" not in subprocess.check_output([sys.executable, "-c", script], text=True).split()


def test_the_next_big_blind_moves_to_the_first_free_seat_after_the_big_blind():
    tables = ((None, 1, 2, 3, 4), (None, 5, None, 6, None))
    assert Seating(tables, (Chair(0, 4), Chair(1, 1))).balancing_move() == (1, Chair(1, 2))
    assert Seating(tables, (Chair(0, 2), Chair(1, 3))).balancing_move() == (3, Chair(1, 4))
    assert Seating(tables, (Chair(0, 2), Chair(1, 3))).without({1}).balancing_move() is None


def test_after_the_moves_all_have_a_seat_at_the_fewest_tables_and_these_are_even():
    for seating, out, shown in random_moves(Random(1), 300):
        left = sorted(seating.without(out).chairs)
        tables = [each.players for each in shown.still.diagram.tables] if shown else None
        seated = [[p for p in t if p is not None] for t in tables or seating.without(out).tables]
        counts = [len(table) for table in seated if table]
        assert sorted(player for table in seated for player in table) == left
        assert len(counts) == -(-len(left) // len(seating.tables[0]))
        assert max(counts) - min(counts) <= 1


def test_the_chapter_has_the_answers_that_its_texts_lead_to():
    moving, call = (
        exercise(t).steps[0].question for t in ("Who has to move?", "A call on the bubble")
    )
    assert [each.options[each.solution[0]] for each in (moving, call)] == ["Wolf", "Fold"]
    assert exercise("The big stack").steps[0].question.solution == (2,)
    rows = exercise("Who is paid").steps[0].show.still.diagram.prizes
    assert [(row.prize, row.player) for row in rows[3:]] == [("$100", 4), ("No prize", 2)]


def test_the_call_on_the_bubble_gains_chips_and_loses_money():
    call = exercise("A call on the bubble")
    question = call.steps[0].question
    diagram = question.judge(question.solution).shown.still.diagram
    won = prize_equity([4900, 2200, 400, 1200, 1300], PRIZES).amounts[0]
    folded = prize_equity([2200, 4900, 400, 1200, 1300], PRIZES).amounts[0]
    money = [row.bars[1].value for row in diagram.rows]
    assert money == pytest.approx([won, 0, won * 26 / 44, folded])
    assert [diagram.rows[row].title for row in diagram.best] == ["Call, on average", "Fold"]
    assert set(call.pockets) == {0, 1}  # A folded card in sight would change the chance.


@pytest.mark.parametrize(("prizes", "answer"), [([100], "Call"), ([50, 50], "Fold")])
def test_the_prizes_decide_the_call(tmp_path, prizes, answer):
    question = step(tmp_path, f'text = "t"\n{ALL_IN}{FOURS}prizes = {prizes}').question
    assert question.options[question.solution[0]] == answer


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('seats = 2\ntables = ["You, Fox"]', "tables: give 2 to 3 tables of one size"),
        ('seats = 3\ntables = ["You, Fox", "Bear"]', "tables: give 2 to 3 tables of one size"),
        ('seats = 3\ntables = ["You, Fox", "Fox, -"]', "seat each of the 3 players once"),
        ('seats = 2\ntables = ["You, Fox", "-, -"]', "leave no table empty"),
        ('seats = 3\ntables = ["You, Fix", "Bear, -"]', "'fix' is not known. Did you mean fox?"),
        (f'{TWO_TABLES}big_blinds = ["Owl", "You"]', "name one player of each table"),
        (f'{TWO_TABLES}out = ["Owl"]', "out: each table must keep a player"),
        ('out = ["You"]', "out: tables is missing"),
        ("seats = 2\nprizes = [1, 2]", "largest first"),
        ("prizes = [2, 1]", "at most one prize for each player"),
        (f'{TWO_TABLES}out = ["Fox"]\nask = "who moves"', "and none to close"),
        (f'{TWO_TABLES}out = ["Fox", "Bear"]\nprizes = [1]\nshow = ["places"]', "unequal stacks"),
        (f'{TWO_TABLES}show = ["tables"]\nask = "chip leader"\nstacks = [1, 2, 3, 4]', "an ask"),
        ('seats = 3\ntables = ["You, Fox", "Bear, -"]\nshow = ["moves"]', "nobody has to move"),
        ('seats = 3\nprizes = [1]\nask = "most pressure"', "must have the most to lose"),
        (ALL_IN + FOURS, "prizes is missing"),
        (f'{ALL_IN}prizes = [1]\nhands = ["As Kd", "Ah Kc"]\nboard = "2c 7d 9h 3s"', "split"),
        (f"{ALL_IN.replace('all in', 'bet 9')}{FOURS}prizes = [1]", "leave a player all in"),
    ],
)
def test_a_mistake_is_named(tmp_path, keys, message):
    with pytest.raises(LessonError, match=re.escape(message)):
        step(tmp_path, f'text = "t"\n{keys}')
