import pickle
from dataclasses import replace
from decimal import Decimal

import pytest

from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.engine.actions import IllegalAction, NoRaise
from holdem_desktop.engine.betting import why_no_raise
from holdem_desktop.engine.cards import parse_cards, require_distinct
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.errors import EngineError, Refusal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.money import Money
from holdem_desktop.engine.rules import Rules, Setup, Structure
from holdem_desktop.players.appraisal import StrategyError
from holdem_desktop.players.search import tables
from holdem_desktop.text.errors import error_text, no_raise_text
from tests.support.hands import LIMIT, NO_LIMIT, POT_LIMIT, action, play
from tests.support.locales import speaking

DOLLARS = Rules(Structure.NO_LIMIT, 25, 50, money=Money(Decimal("0.01"), "$"))
NO_BOARD = Deal((parse_cards("AsAh"), parse_cards("KsKh")))


def flop_due():
    hand = Hand.start(Setup.full_table(LIMIT, (50, 50)), NO_BOARD).hand
    return hand.apply(action("call")).hand.apply(action("check")).hand


CAUSES = {
    Refusal.NOT_A_CARD: lambda: parse_cards("{x"),
    Refusal.CARD_TWICE: lambda: require_distinct(parse_cards("AsAs")),
    Refusal.BOARD_SIZE: lambda: nuts(parse_cards("As")),
    Refusal.SMALLEST_CHIP: lambda: DOLLARS.money.chips(Decimal("0.001")),
    Refusal.NEGATIVE_RULES: lambda: replace(LIMIT, ante=-1),
    Refusal.NO_LEAST_BET: lambda: replace(LIMIT, big_blind=0),
    Refusal.PLAYER_COUNT: lambda: Setup.full_table(LIMIT, (10,) * 11),
    Refusal.NO_CHIPS: lambda: Setup.full_table(LIMIT, (0, 10, 10)),
    Refusal.TOO_SHORT: lambda: play("raise 200, raise 200", NO_LIMIT),
    Refusal.NOBODY_LEFT: lambda: play("raise 50, raise 100", NO_LIMIT, (200, 50)),
    Refusal.CAPPED: lambda: play("raise 10, raise 15, raise 20, raise 25"),
    Refusal.NOT_REOPENED: lambda: play(
        "raise 40, raise 50, call, raise 100", NO_LIMIT, (50, 200, 200)
    ),
    Refusal.CANNOT_CHECK: lambda: play("check", DOLLARS),
    Refusal.NOTHING_TO_CALL: lambda: play("call, call, call"),
    Refusal.ALREADY_A_BET: lambda: play("bet 10"),
    Refusal.NOTHING_TO_RAISE: lambda: play("call, call, check / raise 5"),
    Refusal.OVER_STACK: lambda: play("raise 123456", DOLLARS),
    Refusal.LEAST_BET: lambda: play("call, call, check / bet 9", NO_LIMIT),
    Refusal.LEAST_RAISE: lambda: play("raise 11", NO_LIMIT),
    Refusal.LARGEST_BET: lambda: play("call, call, check / bet 31", POT_LIMIT),
    Refusal.LARGEST_RAISE: lambda: play("raise 36", POT_LIMIT),
    Refusal.LIMIT_BET: lambda: play("call, call, check / bet 6"),
    Refusal.LIMIT_RAISE: lambda: play("raise 11"),
    Refusal.STILL_BETTING: lambda: play("show"),
    Refusal.BETTING_OVER: lambda: play("fold, fold, fold"),
    Refusal.CANNOT_MUCK: lambda: play("fold, fold, muck"),
    Refusal.BOARD_DUE: lambda: flop_due().apply(action("check")),
    Refusal.NO_BOARD_DUE: lambda: play().deal_board(()),
    Refusal.HAND_OVER: lambda: play("fold, fold, show, show"),
}


def raised(refusal):
    with pytest.raises(EngineError) as caught:
        CAUSES[refusal]()
    return caught.value


@pytest.mark.parametrize("refusal", Refusal)
def test_a_refusal_has_the_engines_words_in_english_and_is_translated_after_pickling(refusal):
    error = raised(refusal)
    assert (error.refusal, error_text(error)) == (refusal, str(error))
    with speaking("pseudo", "de"):
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), str(copy), str(raised(refusal))) == (type(error), *[str(error)] * 2)
        assert error_text(copy) == error_text(error)
        assert not error_text(copy).isascii()


def test_amounts_follow_the_locale():
    with speaking(locale="de"):
        assert error_text(raised(Refusal.OVER_STACK)) == "$1.234,56 is more than the stack of $2"


@pytest.mark.parametrize("error", [IllegalAction("Not {now}"), OSError("Not {now}")])
def test_any_other_error_keeps_its_own_text(error):
    with speaking("pseudo"):
        assert error_text(error) == "Not {now}"


@pytest.mark.parametrize("cap", range(9))
def test_in_english_the_reasons_for_no_raise_are_the_engines(cap):
    rules = replace(LIMIT, cap=cap)
    assert [no_raise_text(r, rules) for r in NoRaise] == [why_no_raise(r, rules) for r in NoRaise]


@pytest.mark.parametrize("fault", ["missing", "damaged"])
def test_a_bad_strategy_table_is_reported_in_the_users_language(fault, tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "table_path", lambda name: tmp_path / "x.npz")
    if fault == "damaged":
        (tmp_path / "x.npz").write_text("not a table")
    with pytest.raises(StrategyError, match=f"The expert's table x.npz is {fault}") as caught:
        tables.table("x")
    with speaking("pseudo"):
        assert " x.npz " in error_text(caught.value)
        assert fault not in error_text(caught.value)
