from dataclasses import replace

import pytest

from holdem_desktop.engine.actions import IllegalAction, NoRaise
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.rules import Ante, Blind, Post, Rules, Setup, Street, Structure
from tests.support.hands import LIMIT, NO_LIMIT, POT_LIMIT, action, options, play, shown_down

LIMPED = "call, call, check / "
TWENTY_FORTY = Rules(Structure.LIMIT, 10, 20)


def test_cards_go_one_at_a_time_from_the_small_blind_with_burns():
    deal = Deal.from_deck(Setup.full_table(LIMIT, (9, 9, 9)), DECK)
    assert deal.pockets == ((0, 3), (1, 4), (2, 5))
    assert deal.board == (7, 8, 9, 11, 13)


def test_heads_up_the_small_blind_is_still_dealt_to_first():
    assert Deal.from_deck(Setup.full_table(LIMIT, (9, 9)), DECK).pockets == ((1, 3), (0, 2))


def test_the_order_of_play():
    hand = play(
        "call, call, check / check, bet 5, call, raise 10, call, call / check, check, check"
    )
    assert [acted.seat for acted in hand.state.history] == [2, 0, 1, *[0, 1, 2] * 3]
    assert (hand.state.street, hand.state.pot) == (Street.RIVER, 45)


@pytest.mark.parametrize("cap", [1, 3, 4])
def test_the_cap_is_a_table_setting(cap):
    raises = ", ".join(f"raise {5 * n}" for n in range(2, cap + 2))
    assert options(play(raises, replace(LIMIT, cap=cap))).no_raise is NoRaise.CAPPED
    assert options(play(raises, replace(LIMIT, cap=cap + 1))).raise_to == (5 * cap + 10,) * 2


def test_the_cap_holds_heads_up_and_on_later_rounds():
    hand = play("call, check / bet 5, raise 10, raise 15, raise 20", stacks=(200, 200))
    assert options(hand).no_raise is NoRaise.CAPPED


def test_under_half_a_bet_uses_up_no_raise():
    script = LIMPED + "check, bet 5, raise 20, raise 40, raise 60"
    assert options(play(script, TWENTY_FORTY, (500, 25, 500))).raise_to == (80, 80)


def test_exactly_half_a_bet_is_a_bet():
    hand = play(LIMPED + "check, bet 10, call", TWENTY_FORTY, (500, 30, 500))
    assert options(hand).raise_to == (30, 30)


def test_a_pot_limit_raise_after_a_bet():
    assert options(play(LIMPED + "bet 30", POT_LIMIT, (900,) * 3)).raise_to == (60, 120)


def test_a_short_big_blind_is_not_called_by_a_small_blind_who_covers_it():
    hand = play("fold", NO_LIMIT, (100, 3, 100), "KsKh AsAh", "2c7d9h3sJd")
    assert shown_down(hand).state.net == (-3, 3, 0)


def test_a_big_blind_who_cannot_cover_both_posts_the_blind_first():
    rules = replace(NO_LIMIT, ante=10, ante_style=Ante.BIG_BLIND)
    state = play("", rules, (100, 14, 100)).state
    assert (state.players[1].bet, state.dead, state.pot) == (10, 4, 19)


def test_antes_are_dead_money():
    hand = play("", replace(NO_LIMIT, ante=2))
    assert (options(hand).call, hand.state.pot) == (10, 21)


def test_a_live_post_counts_and_a_dead_one_does_not():
    extra = (Post(2, Blind.LIVE, 5), Post(2, Blind.DEAD, 2))
    setup = Setup.with_blinds(LIMIT, (50,) * 4, button=3, small=0, big=1, extra=extra)
    hand = play(setup=setup)
    assert (hand.to_act, options(hand).call, options(hand).raise_to) == (2, 0, (10, 10))
    assert (hand.state.players[2].stack, hand.state.pot) == (43, 14)


def test_the_uncalled_part_of_a_bet_is_no_win():
    state = play("raise 50, fold, fold", NO_LIMIT).state
    assert (state.won(2), state.net) == (25, (-5, -10, 15))


@pytest.mark.parametrize(
    ("rules", "script", "attempt", "reason"),
    [
        (LIMIT, "", "check", "You cannot check: it costs 5 to call"),
        (LIMIT, "call, call", "call", "There is nothing to call: you can check"),
        (LIMIT, "", "bet 10", "There is a bet already"),
        (LIMIT, LIMPED, "raise 5", "There is no bet to raise"),
        (LIMIT, "", "raise 11", "In limit this raise is to exactly 10"),
        (LIMIT, "raise 10, raise 15, raise 20", "raise 25", "Capped: one bet and three raises"),
        (LIMIT, "", "show", "only when the betting is over"),
        (LIMIT, "fold, fold", "fold", "The betting is over"),
        (LIMIT, "fold, fold, show", "show", "The hand is over"),
        (NO_LIMIT, "raise 30", "raise 49", "The least raise is to 50"),
        (NO_LIMIT, LIMPED, "bet 9", "The least bet is 10"),
        (NO_LIMIT, LIMPED, "bet -1", "The least bet is 10"),
        (NO_LIMIT, "", "raise 201", "201 is more than the stack of 200"),
        (NO_LIMIT, "raise 200", "raise 200", "A call takes all your chips"),
        (POT_LIMIT, "", "raise 36", "the largest raise is to 35"),
    ],
)
def test_an_illegal_action_gets_a_reason(rules, script, attempt, reason):
    hand = play(script, rules)
    with pytest.raises(IllegalAction, match=reason):
        hand.apply(action(attempt))
    assert hand == play(script, rules)


def test_without_blinds_amounts_are_counted_in_least_bets():
    antes_only = Rules(Structure.NO_LIMIT, 0, 0, ante=1, bets=(2, 2))
    assert (antes_only.unit, NO_LIMIT.unit) == (2, NO_LIMIT.big_blind)
