"""The coach's words, with the real search behind them."""

import re
from itertools import islice

import pytest

from holdem_desktop.coach.advice import advise
from holdem_desktop.coach.reasons import explain
from holdem_desktop.engine.rules import Structure
from holdem_desktop.players.character_tendencies import tendencies_of
from holdem_desktop.players.characters import CHARACTERS_BY_NAME, Level, Opponent
from holdem_desktop.players.table_read import STRANGERS, TableRead
from holdem_desktop.players.tendencies import STRANGER
from tests.support.hands import NO_LIMIT, play
from tests.support.locales import speaking
from tests.support.loose_tables import loose_turns

BARRELS = "raise 25, call / check, bet 30, call / check, check / check"


def advice_on(script, pockets, board="", seats=2, rival=None):
    hand = play(script, NO_LIMIT, (1000,) * seats, pockets, board)
    read = STRANGERS
    if rival:
        read = TableRead((tendencies_of(Opponent(CHARACTERS_BY_NAME[rival], Level.CLUB)), STRANGER))
    return advise(hand.view(hand.to_act), read)


def words(*spot, rival=None, **table):
    return explain(advice_on(*spot, rival=rival, **table), lambda seat: rival or "")


def test_a_value_bet_names_the_worse_hands_that_call():
    said = words("raise 25, call / check", "7c7d AhKd", "Kh9s4c")
    assert said.startswith("Bet ")
    assert re.search("Most hands that pay you are worse, such as .*low pair", said)


def test_a_bluff_names_its_price_and_the_better_hands_that_fold():
    said = words(BARRELS, "7c7d 6h5h", "Kh9h4c2sJd", rival="Hare")
    needed, works = map(int, re.search(r"work (\d+)% .* work about (\d+)%", said).groups())
    assert (said.startswith("Bet "), works > needed) == (True, True)
    assert "Some better hands fold, such as" in said


def test_where_the_rival_changes_the_answer_both_are_said():
    assert words(BARRELS, "7c7d 6h5h", "Kh9h4c2sJd", rival="Bear").endswith(
        "Against Bear, check. Such a player does not fold enough for a bluff to pay. "
        "Against a good player, bet."
    )


def test_a_price_is_set_against_the_equity_among_those_who_have_paid_it():
    limped = "call, call, call, call, check / bet 40"
    advice = advice_on(limped, "2c3c Ks2d", "Kh9s4c", seats=5)
    assert (advice.evidence.against, advice.evidence.equity > 0.35) == ((0,), True)
    assert re.search(
        r"Paying 40 for a pot of 90, you must win 31% of the time\. "
        r"Against the one opponent who has paid so far you win about \d\d%",
        explain(advice, str),
    )


@pytest.mark.parametrize(("board", "fewest", "most"), [("Kh9d2c", 4, 4), ("Kh9h2h", 0, 3)])
def test_outs_to_a_straight_count_only_where_the_straight_would_win(board, fewest, most):
    advice = advice_on("raise 25, call / bet 30", "7c7d QsJc", board)
    assert (advice.evidence.outs, fewest <= advice.evidence.winning_outs <= most) == (4, True)
    assert ("You have 4 outs" in explain(advice, str)) == (most == 4)


@pytest.mark.parametrize("structure", Structure, ids=lambda each: each.value)
def test_at_loose_tables_the_advice_is_the_best_valued_and_wholly_translated(structure):
    for view, read, *_ in islice(loose_turns(structure, 1), 0, 80, 8):
        with speaking("pseudo"):
            advice = advise(view, read)
            assert not re.search("[A-Za-z]", explain(advice, str))
        best = max(option.value for option in advice.appraisal.options)
        assert advice.appraisal.advised.value >= best - 0.01 * view.state.pot


def test_the_better_hands_that_a_raise_folds_are_the_best_of_them():
    said = words("fold, fold, fold", "2c2d 3c3d 4c4d 5c5d 6c6d Ts9h", seats=6)
    assert re.search("Some better hands fold, such as (ace|king)-", said)


def test_advice_to_limp_first_says_that_it_is_not_for_good_players():
    raisers = [Opponent(CHARACTERS_BY_NAME[name], Level.CLUB) for name in ("Fox", "Wolf")]
    hand = play("", NO_LIMIT, (2000,) * 3, "7c2d 8c3d JsJh")
    advice = advise(hand.view(hand.to_act), TableRead((*map(tendencies_of, raisers), STRANGER)))
    assert explain(advice, str).endswith("raise or fold when you are the first to enter the pot.")
