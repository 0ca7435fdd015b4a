"""What the course promises: show and then try, few and plain words, and the coach's own play."""

import re
import tomllib
from dataclasses import replace

import pytest

from holdem_desktop.analysis import hand_grid
from holdem_desktop.coach.advice import advise
from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.guide.glossary import runs, terms, unmarked
from holdem_desktop.lessons.course import chapter_named, course, course_files
from holdem_desktop.lessons.duration import chapter_seconds
from holdem_desktop.lessons.games import GAMES
from holdem_desktop.lessons.lesson import NAMES
from holdem_desktop.lessons.path import FIRST_GAME, STAGES
from holdem_desktop.lessons.question import Pick
from holdem_desktop.marks.mark import Caption, Ring, Thing, WayRound
from holdem_desktop.paths import resource
from holdem_desktop.players.action_values import appraise
from holdem_desktop.players.table_read import STRANGERS

EXERCISES = [exercise for chapter in course() for exercise in chapter.exercises]
STEPS = [step for exercise in EXERCISES for step in exercise.steps]
NOT_ABOUT_A_RULE = ("first-hand", "deal-yourself")
"""The first is guided at every step, and the second only practises earlier chapters."""


def read_in(step):
    """All that a learner who asks for the hint reads, in order."""
    question = step.question
    marks = step.show.still.marks if step.show else ()
    captions = [mark.text for mark in marks if isinstance(mark, Caption)]
    right = question.judge(question.solution).text
    return (step.text, *captions, question.task, *question.options, step.hint, right, step.then)


def used_too_early(texts):
    taught = set()
    for text in texts:
        taught |= {run.term for run in runs(text) if run.stressed}
        for term in set(terms()) - taught:
            if re.search(rf"\b({'|'.join(term.forms)})\b", unmarked(text).lower()):
                yield term.id, text


def test_no_term_is_used_before_it_is_taught():
    texts = [text for step in STEPS for text in read_in(step)]
    assert list(used_too_early(texts)) == []
    assert [text for text in texts if any(r.stressed and not r.term for r in runs(text))] == []
    assert [text for text in texts if "[" in unmarked(text)] == []


def test_a_term_that_is_used_too_early_is_found():
    assert list(used_too_early(["The kicker wins.", "A *kicker*.", "Two kickers."])) == [
        ("kicker", "The kicker wins.")
    ]


def test_nine_steps_in_ten_draw_something_and_none_has_more_than_35_words():
    assert sum(step.show is not None for step in STEPS) >= 0.9 * len(STEPS)
    assert [s.text for s in STEPS if len(unmarked(f"{s.text} {s.then}").split()) > 35] == []


@pytest.mark.parametrize("chapter", course(), ids=lambda chapter: chapter.id)
def test_a_chapter_shows_before_it_asks(chapter):
    first = chapter.exercises[0].steps[0]
    assert chapter.id in NOT_ABOUT_A_RULE or not first.asks or first.presses


def test_no_text_has_an_amount_or_a_name_of_its_own():
    for file in course_files():
        exercises = tomllib.loads(file.read_text(encoding="utf-8"))["exercise"]
        for step in (step for each in exercises for step in each.get("step", [each])):
            texts = [step.get(key, "") for key in ("text", "then", "hint", "because")]
            for text in (*texts, *step.get("options", ())):
                assert not re.search(rf"\$|\b({'|'.join(NAMES[1:])})\b", text), text


def test_no_seat_is_found_by_left_or_right_which_the_screen_reverses_across_the_table():
    texts = [text for step in STEPS for text in read_in(step)]
    for text in (*texts, *(term.meaning for term in terms())):
        assert not re.search(r"(left|right) of|to the left|on its (left|right)|left side", text), (
            text
        )


def test_every_hint_about_a_seat_leads_to_the_right_seat():
    hints = [s.question for s in STEPS if s.question.pick is Pick.SEATS and s.question.shown_hint]
    assert len(hints) > 25
    for question in hints:
        marks = question.shown_hint.still.marks
        ways = [mark for mark in marks if isinstance(mark, WayRound)]
        rings = [
            m.spot.number for m in marks if isinstance(m, Ring) and m.spot.thing is not Thing.POT
        ]
        assert (ways[-1].last if ways else rings[-1]) == question.solution[-1]


def test_the_first_stage_takes_ten_minutes_at_most():
    chapters = [chapter_named(stop.id) for stop in STAGES[0].stops if not stop.is_game]
    assert sum(map(chapter_seconds, chapters)) + GAMES[FIRST_GAME].seconds <= 600


def test_every_lesson_file_is_on_the_path():
    assert sorted(course_files()) == sorted(resource("lessons").glob("*.toml"))


def decisions():
    """Those of the last stage in which the other hands are hidden, as they are from the coach."""
    chapters = [chapter_named(stop.id) for stop in STAGES[-1].stops if not stop.is_game]
    return {
        exercise.title: (exercise.frames[step.asked_at - 1].view, step.question.action)
        for chapter in chapters
        for exercise in chapter.exercises
        for step in exercise.steps
        if step.question.action and not exercise.pockets
    }


@pytest.mark.parametrize("title", decisions())
def test_the_last_stage_teaches_what_the_coach_advises(title):
    view, action = decisions()[title]
    advice = advise(view, STRANGERS, action)
    assert (advice.appraisal.advised.action.kind, advice.graded.grade) == (action.kind, Grade.GOOD)


@pytest.mark.parametrize(
    ("example", "exercise"),
    [("From the first seat", "First to speak"), ("From the button", "On the button")],
)
def test_the_grids_of_hands_to_play_are_near_the_coachs(example, exercise):
    lit = next(each for each in EXERCISES if each.title == example).steps[0].show.still.diagram.lit
    view, differing = decisions()[exercise][0], 0
    for cell in hand_grid.CELLS:
        holdings = hand_grid.holdings_of(cell)
        folds = appraise(replace(view, pocket=holdings[0]), STRANGERS).advised.action == FOLD
        differing += len(holdings) * (folds == (cell in lit))
    assert differing / 1326 < 0.05
