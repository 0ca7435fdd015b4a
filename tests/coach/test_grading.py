"""The grader and the coach's words, on appraisals that are written out here."""

import re

import pytest

from holdem_desktop.coach.grading import advised, grade
from holdem_desktop.coach.holding import Holding, describe, holding_of
from holdem_desktop.coach.mistakes import Grade, Mistake
from holdem_desktop.coach.reasons import explain
from holdem_desktop.engine.cards import parse_cards
from holdem_desktop.lessons.course import course
from holdem_desktop.players.appraisal import Appraisal, Option
from tests.support.hands import LIMIT, NO_LIMIT, action, play
from tests.support.locales import speaking

BOARD = "Kh9h4c2s3d"
TO_THE_RIVER = "raise 50, call / check, check / check, check /"


def spot(script, pocket="AhJh", rules=NO_LIMIT, stacks=(1000, 1000)):
    """The button's view, heads-up. The big blind is 10."""
    hand = play(script, rules, stacks, f"7c7d {pocket}", BOARD)
    assert hand.to_act == 1
    return hand.view(1)


def appraised(equity, *options, error=2):
    """Each option is its action, its probability and its value."""
    return Appraisal(
        tuple(
            Option(action(text), *figures, error * (text != "fold")) for text, *figures in options
        ),
        equity,
    )


FACING_A_BET = spot("raise 30, call / bet 40")  # The pot is 100.


@pytest.mark.parametrize(
    ("call_is_worth", "expected"),
    [(2, Grade.CLOSE), (5, Grade.INACCURACY), (20, Grade.MISTAKE), (60, Grade.BLUNDER)],
)
def test_the_grade_follows_the_value_given_up(call_is_worth, expected):
    appraisal = appraised(0.5, ("fold", 0, 0), ("call", 1, call_is_worth))
    mark = grade(FACING_A_BET, action("fold"), appraisal)
    assert mark[:3] == (3, 1, expected)
    assert mark[3:] == ((call_is_worth / 10, Mistake.TIGHT_FOLD) if expected.blamed else (0, None))
    assert grade(FACING_A_BET, action("call"), appraisal).grade is Grade.GOOD


def test_nobody_is_blamed_within_the_error_or_for_what_the_expert_mixes_in():
    vague = appraised(0.5, ("fold", 0, 0), ("call", 1, 60), error=61)
    mixed = appraised(0.5, ("fold", 0.2, 0), ("call", 0.8, 60))
    for appraisal in (vague, mixed):
        assert grade(FACING_A_BET, action("fold"), appraisal)[2:] == (Grade.CLOSE, 0, None)


def test_a_raise_is_advised_when_its_sizes_together_are_likeliest_and_each_size_is_judged():
    appraisal = appraised(
        0.6, ("fold", 0, 0), ("call", 0.4, 50), ("raise 100", 0.35, 52), ("raise 110", 0, 51),
        ("raise 180", 0.25, 52), ("raise 970", 0, -40),
    )  # fmt: skip
    assert advised(appraisal).action == action("raise 100")
    assert grade(FACING_A_BET, action("raise 110"), appraisal).grade is Grade.GOOD
    shove = grade(FACING_A_BET, action("raise 970"), appraisal)
    assert shove[2:] == (Grade.BLUNDER, 9.2, Mistake.BET_SIZE)


@pytest.mark.parametrize(
    ("to", "value", "expected"),
    [(150, 45, Grade.GOOD), (250, 45, Grade.INACCURACY), (150, 30, Grade.MISTAKE)],
)
def test_a_size_near_the_experts_is_blamed_only_if_it_costs_much(to, value, expected):
    appraisal = appraised(0.7, ("raise 100", 1, 50), (f"raise {to}", 0, value))
    assert grade(FACING_A_BET, action(f"raise {to}"), appraisal).grade is expected


def test_no_error_excuses_folding_the_nuts():
    appraisal = appraised(1, ("fold", 0, 0), ("call", 1, 60), error=99)
    view = spot(f"{TO_THE_RIVER} bet 950", "6c5c")
    assert grade(view, action("fold"), appraisal).grade is Grade.BLUNDER


def test_the_coach_says_when_another_action_has_a_higher_value():
    appraisal = appraised(0.5, ("fold", 0, 0), ("call", 1, 30), ("raise 120", 0, 50))
    assert "Raise to 120 is valued higher, but" in explain(FACING_A_BET, appraisal)
    assert grade(FACING_A_BET, action("raise 120"), appraisal).grade is Grade.CLOSE


def test_folding_for_free_is_never_excused():
    appraisal = appraised(0, ("fold", 0, 0), ("check", 1, 0))
    mark = grade(spot(f"{TO_THE_RIVER} check"), action("fold"), appraisal)
    assert (mark.grade, mark.mistake) == (Grade.INACCURACY, Mistake.FREE_FOLD)


@pytest.mark.parametrize(
    ("script", "pocket", "equity", "taken", "best", "kind"),
    [
        ("", "8s2d", 0.3, "call", "fold", Mistake.LOOSE_START),
        ("", "AsAd", 0.85, "fold", "raise 30", Mistake.TIGHT_START),
        ("", "AsAd", 0.85, "call", "raise 30", Mistake.TIMID_START),
        ("call, check / bet 200", "6h5h", 0.3, "call", "fold", Mistake.CHASING),
        ("call, check / bet 200", "Qs4d", 0.2, "call", "fold", Mistake.LOOSE_CALL),
        ("call, check / check", "KsKd", 0.9, "check", "bet 15", Mistake.MISSED_VALUE),
        ("call, check / check", "6h5h", 0.4, "check", "bet 15", Mistake.MISSED_BLUFF),
        ("call, check / bet 20", "Qs4d", 0.4, "raise 90", "call", Mistake.OVERPLAY),
    ],
)
def test_each_mistake_is_named(script, pocket, equity, taken, best, kind):
    appraisal = appraised(equity, (taken, 0, -30), (best, 1, 0))
    assert grade(spot(script, pocket), action(taken), appraisal).mistake is kind


def test_a_call_is_explained_by_its_price_its_outs_and_its_equity():
    assert explain(FACING_A_BET, appraised(0.47, ("fold", 0, 0), ("call", 1, 25))) == (
        "Call 40. You have a nut flush draw, with 9 outs to a straight or better. "
        "Paying 40 for a pot of 100, you must win 29% of the time. You win about 47%, so call."
    )


@pytest.mark.parametrize(
    ("view", "equity", "advice", "words"),
    [
        (FACING_A_BET, 0.2, "fold", "You win about 20%, so fold."),
        (FACING_A_BET, 0.32, "fold", "But staying to the end would cost more bets, so fold."),
        (FACING_A_BET, 0.25, "call", "But you can win more bets later when you improve"),
        (FACING_A_BET, 0.45, "raise 120", "if not your draw may come"),
        (spot("raise 30, call / bet 970"), 0.45, "call", "It is near the line"),
        (spot(f"{TO_THE_RIVER} check"), 0.1, "bet 50", "pays if they fold 33% of the time"),
        (spot(f"{TO_THE_RIVER} check", "KsQs"), 0.8, "bet 50", "such as lower pairs, can pay"),
        (
            spot(f"{TO_THE_RIVER} check", "6c5c"),
            1,
            "bet 950",
            "All in, 950. You have a straight: the",
        ),
        (spot("", "AsKs", LIMIT), 0.67, "raise 10", "If called, you have position."),
    ],
)
def test_the_reason_supports_the_advice_even_against_the_bare_price(view, equity, advice, words):
    assert words in explain(view, appraised(equity, (advice, 1, 0)))


@pytest.mark.parametrize(
    ("pocket", "board", "holding", "words"),
    [
        ("AhKd", "Kh9h4h", Holding.TOP_PAIR, "top pair and a nut flush draw"),
        ("AsAd", "KhKc4h", Holding.TOP_PAIR, "a pair higher than the board"),
        ("Ts9d", "Kh9h4c", Holding.WEAK_PAIR, "second pair"),
        ("3s3d", "Kh9h4c", Holding.WEAK_PAIR, "a low pair"),
        ("3s3d", "KhKc9h9c4d", Holding.NOTHING, "only the board's five cards"),
        ("9s4d", "Kh9h4c", Holding.STRONG, "two pair"),
        ("QsJd", "Kh9h4c", Holding.DRAW, "an inside straight draw"),
        ("As7d", "KhKc4c", Holding.NOTHING, "only the board's pair, ace high"),
        ("As7d", "4h4s4c", Holding.NOTHING, "only the board's hand, ace high"),
    ],
)
def test_what_the_board_gives_everyone_does_not_count(pocket, board, holding, words):
    cards = parse_cards(pocket), parse_cards(board)
    assert (holding_of(*cards), describe(*cards)) == (holding, words)


def test_every_mistake_leads_to_a_chapter_of_the_course():
    assert {kind.lesson for kind in Mistake} <= {chapter.id for chapter in course()}


@pytest.mark.parametrize("equity", [0.001, 0.3, 0.9])
@pytest.mark.parametrize("best", ["fold", "call", "raise 100"])
def test_the_advice_is_wholly_translated(best, equity):
    options = [(text, 0.7 if text == best else 0.15, 10) for text in ("fold", "call", "raise 100")]
    with speaking("pseudo"):
        text = explain(FACING_A_BET, appraised(equity, *options))
    assert not re.search("[A-Za-z]", text)
