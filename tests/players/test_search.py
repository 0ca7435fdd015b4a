from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

from holdem_desktop.analysis.equity import equity
from holdem_desktop.analysis.ranges import KINDS, exactly, holding_index, parse_range, without
from holdem_desktop.engine.actions import CALL, FOLD, BettingOptions
from holdem_desktop.engine.cards import RANK_LETTERS, parse_cards
from holdem_desktop.engine.rules import Blind, Post, Setup, Street
from holdem_desktop.players.action_values import appraise
from holdem_desktop.players.best_response import best_response
from holdem_desktop.players.character_tendencies import tendencies_of
from holdem_desktop.players.characters import CHARACTERS, Level, Opponent, Style
from holdem_desktop.players.matchups import equity_against_each
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.search.situation import Situation
from holdem_desktop.players.table_read import STRANGERS, TableRead
from tests.support.damaged_strategy_tables import forget_everything
from tests.support.hands import LIMIT, NO_LIMIT, POT_LIMIT, action, play, random_hand, rngs, setups
from tests.support.river_best_response import exploitability

TO_THE_RIVER = "raise 25, call / check, bet 30, call / check, check"


def balanced(hand, prizes=(), effort=Effort.PLAY):
    return Situation(hand.state, STRANGERS.balanced(len(hand.state.players)), prizes, effort)


def appraised(hand, prizes=(), read=None):
    view = replace(hand.view(hand.to_act), prizes=prizes)
    return appraise(view, read or balanced(hand).read, effort=Effort.PLAY)


def frequencies(situation):
    answer, own = situation.answer(), situation.ranges()[situation.state.to_act]
    return dict(zip(answer.actions, answer.chances_by_holding() @ own, strict=True))


def share_of(weights, text):
    return weights @ parse_range(text) / weights.sum()


@settings(max_examples=60)
@given(setups(), rngs)
def test_any_turn_is_appraised_in_legal_actions_and_finite_values(setup, rng):
    turns = [
        h
        for h, a in random_hand(setup, rng)
        if a and isinstance(h.options(h.to_act), BettingOptions)
    ]
    for hand in rng.sample(turns, min(2, len(turns))):
        view = replace(
            hand.view(hand.to_act), prizes=rng.choice([(), (65, 35), (50, 30, 20), (9, 9, 9)])
        )
        read = rng.choice([STRANGERS, STRANGERS.balanced(len(setup.stacks))])
        read = replace(read, other_stacks=rng.choice([(), (40, 900)]))
        raise_to = view.options.raise_to
        also = view.options.bet_or_raise(rng.randint(*raise_to)) if raise_to else None
        options = appraise(view, read, also, Effort.QUICK).options
        assert (options[0].action, options[0].value) == (FOLD, 0)
        assert not also or also in [option.action for option in options]
        assert sum(option.probability for option in options) == pytest.approx(1)
        assert all(np.isfinite(o.value) and hand.apply(o.action).events for o in options)


def test_an_answer_does_not_depend_on_what_was_asked_before():
    hand = play(TO_THE_RIVER + ", bet 47", NO_LIMIT, (1000, 1000), "9c9d Kd8c", "Ks8h3d2cJs")
    forget_everything()
    cold = appraised(hand)
    forget_everything()
    earlier = play(TO_THE_RIVER, NO_LIMIT, (1000, 1000), "9c9d Kd8c", "Ks8h3d2cJs")
    balanced(earlier).answer(action("bet 300"))
    assert appraised(hand) == cold


def test_a_solution_is_kept_while_play_stays_in_its_tree():
    start = balanced(play("raise 25, call", NO_LIMIT, (1000, 1000)))
    check, bet, *_ = start.answer().actions
    assert start.solution((check, bet)) is start.solution(())
    assert start.solution((check, action("bet 11"))) is not start.solution(())


@pytest.mark.parametrize(
    ("rules", "stacks", "script"),
    [
        (NO_LIMIT, (1000, 1000), TO_THE_RIVER),
        (NO_LIMIT, (5000, 173), TO_THE_RIVER),
        (POT_LIMIT, (1000, 1000), TO_THE_RIVER),
        (LIMIT, (200, 200), "raise 10, call / check, bet 5, call / check, check"),
    ],
)
@pytest.mark.parametrize("board", ["Ks8h3d2cJs", "9h8h3hTd9s"])
def test_a_solved_river_gives_a_best_response_under_a_hundredth_of_the_pot(
    rules, stacks, script, board
):
    state = play(script, rules, stacks, "4c4d 5c5d", board).state
    situation = Situation(state, TableRead(ranges=("40%", "60%")).balanced(2), (), Effort.PLAY)
    solution = situation.solution(())
    assert 0 < exploitability(solution, situation.ranges()) < 0.01
    # The measure can fail: with the ranges exchanged for others, the same play misses the bound.
    others = [without(parse_range(text), state.board) for text in ("76o,A4o", "KK,99")]
    assert exploitability(solution, dict(enumerate(others))) > 0.01


def test_a_call_that_ends_the_hand_is_worth_its_equity_in_each_pot():
    """Seat 2 is all in for 30 with aces, and seat 0 bets all its 170 with a flush draw."""
    hand = play(
        "raise 30, call, call / bet 170", NO_LIMIT, (200, 1000, 30), "QhJh KsKd AsAd", "8h5h2c"
    )
    read = TableRead(ranges=("QhJh", "KsKd", "AsAd")).balanced(3)
    pockets = [exactly(cards) for cards in hand.deal.pockets]
    main, side = (equity(each, hand.state.board).shares[1] for each in (pockets, pockets[:2]))
    call = appraise(hand.view(1), read).of(CALL)
    assert call.value == pytest.approx(90 * main + 340 * side - 170, abs=5)


@pytest.mark.parametrize("read", [STRANGERS, STRANGERS.balanced(6)], ids=["strangers", "balanced"])
def test_a_range_narrows_with_each_raise_and_rules_nothing_out(read):
    script, shares = [], []
    for step in ("raise 25", "raise 80, fold, fold, fold, fold, raise 200"):
        script.append(step)
        state = play(", ".join(script), NO_LIMIT, (1000,) * 6).state
        weights = Situation(state, read, effort=Effort.PLAY).ranges()[2]
        shares.append(share_of(weights, "QQ+,AK"))
        assert weights.min() > 0
    assert 0.1 < shares[0] < 0.25 < 0.35 < shares[1]


def test_a_limp_is_a_wide_weak_range_with_a_few_traps():
    weights = Situation(play("call", NO_LIMIT, (1000,) * 6).state, STRANGERS).ranges()[2]
    aces, middling, rubbish = (
        weights[holding_index(parse_cards(c))] for c in ("AsAh", "Js9s", "7s2h")
    )
    assert 0.5 * middling > aces > 3 * rubbish


@pytest.mark.parametrize(
    ("own", "rival", "expected"),
    [("AsAh", "KK", 0.819), ("AsKd", "QQ", 0.432), ("AsKs", "AQo", 0.755)],
)
def test_the_table_of_matchups_has_the_known_equities(own, rival, expected):
    found = np.average(equity_against_each(parse_cards(own), ()), weights=parse_range(rival))
    assert found == pytest.approx(expected, abs=0.006)


def test_heads_up_at_five_big_blinds_it_pushes_and_calls_about_as_the_known_equilibrium_does():
    """That one, in which the small blind may only push or fold, has 71% and 62%."""
    first = frequencies(balanced(play("", NO_LIMIT, (50, 50))))
    reply = frequencies(balanced(play("raise 50", NO_LIMIT, (50, 50))))
    assert (1 - first[FOLD], reply[CALL]) == pytest.approx((0.72, 0.62), abs=0.06)


def test_on_the_bubble_it_folds_what_it_would_call_for_chips_and_the_leader_attacks_more():
    stacks, prizes = (10, 100, 100, 400), (50, 30, 20)
    shoved_on = play("fold, raise 400, fold", NO_LIMIT, stacks, "2c3d AsTh")
    assert [appraised(shoved_on, each).advised.action for each in ((), prizes)] == [CALL, FOLD]
    leader = play("fold", NO_LIMIT, (100, 100, 15, 400))
    for_chips, for_prizes = (1 - frequencies(balanced(leader, p))[FOLD] for p in ((), prizes))
    assert for_chips < 0.5 < 0.75 < for_prizes


def test_prizes_count_after_the_flop_too_and_so_do_the_other_tables():
    hand = play("raise 20, call / bet 280", NO_LIMIT, (900, 300), "3c3d Ks9d", "Kh8h5c")
    read = TableRead(
        ranges=("KT+,88,AhQh,7h6h,JhTh,9h7h,K2s-K7s", ""), other_stacks=(5, 5)
    ).balanced(2)
    for_chips, for_prizes = (appraised(hand, p, read).of(CALL).value for p in ((), (40, 30, 30)))
    assert for_prizes < min(for_chips, 0) - 300


@pytest.mark.parametrize("players", [3, 5])
def test_nobody_is_pushed_off_a_board_that_plays_for_all(players):
    script = "call, " * (players - 1) + "check / " + "check, " * (2 * players) + "bet 990"
    call = appraised(play(script, NO_LIMIT, (1000,) * players, "4c4d 2h3d", "AsKsQsJsTs")).of(CALL)
    assert (call.probability, call.value > 0) == (1, True)


def test_it_does_not_bluff_at_a_pot_that_an_all_in_will_see_through():
    hand = play(
        "raise 30, call, call" + ", check" * 4, NO_LIMIT, (1000, 1000, 30), "6c4d", "AsKd9hQc2s"
    )
    assert appraised(hand).of(action("check")).probability == 1


def test_a_straddle_is_the_bet_to_raise():
    straddle = (Post(2, Blind.STRADDLE, 20),)
    setup = Setup.with_blinds(NO_LIMIT, (1000,) * 6, button=5, small=0, big=1, extra=straddle)
    assert appraised(play(setup=setup, pockets="2c3c 2d3d 2h3h AsAh")).advised.action.to == 50


def test_the_best_response_calls_a_bluffer_and_believes_one_who_never_bluffs():
    script = "raise 25, call / bet 35, call / bet 80, call / bet 160"
    view = play(script, NO_LIMIT, (300, 300), "9c9d 4h4s", "AsKd8h7c2d").view(1)
    answers = [best_response(Style(bluffing=b), Street.PREFLOP, view, 0, STRANGERS) for b in (0, 9)]
    assert answers == [FOLD, CALL]


def test_heads_up_a_set_is_not_folded_to_one_who_never_stops_raising():
    capped = "bet {0}, raise {1}, raise {2}, raise {3}, call"
    rounds = ["raise 10, raise 15, raise 20, call", capped.format(5, 10, 15, 20)]
    rounds += [capped.format(10, 20, 30, 40), "check, bet 10"]
    hand = play(" / ".join(rounds), LIMIT, (500, 500), "9s9h", "Kd9d4dTsJc")
    assert appraised(hand, read=STRANGERS).advised.action != FOLD


@pytest.mark.parametrize("rules", [LIMIT, NO_LIMIT], ids=lambda r: r.structure.value)
def test_first_in_it_plays_more_from_each_later_seat_and_hardly_limps(rules):
    seats = [
        frequencies(balanced(play("fold, " * n, rules, (1000,) * 6), effort=Effort.COACH))
        for n in range(4)
    ]
    folds = [each[FOLD] for each in seats]
    assert folds == sorted(folds, reverse=True)
    assert all(each[CALL] < 0.15 * (1 - each[FOLD]) for each in seats)


@pytest.mark.parametrize("ante", [0, 10])
def test_a_recorded_hand_with_no_blinds_is_appraised(ante):
    setup = Setup(replace(NO_LIMIT, ante=ante), (1000,) * 3, 2, (), (ante,) * 3)
    for read in (STRANGERS, STRANGERS.balanced(3)):
        aces = appraised(play("bet 20", setup=setup, pockets="2c7d AsAh"), read=read)
        first = appraised(play("", setup=setup, pockets="AsAh"), read=read)
        assert (aces.advised.action != FOLD, first.advised.value > 0) == (True, True)


@pytest.mark.parametrize("read", [STRANGERS, STRANGERS.balanced(2)], ids=["strangers", "balanced"])
def test_a_round_of_hundreds_of_raises_is_appraised(read):
    war = ", ".join(f"raise {to}" for to in range(10, 2000, 5))
    hand = play(war, replace(LIMIT, cap=5000), (100_000, 100_000), "AsAh AdAc")
    assert appraised(hand, read=read).advised.action != FOLD


@pytest.mark.parametrize(
    "script", ["fold, fold, fold, raise 25, call", "raise 25" + ", fold" * 4 + ", raise 110"]
)
def test_no_hand_is_folded_while_the_same_with_a_lower_kicker_is_played(script):
    answer = balanced(play(script, NO_LIMIT, (1000,) * 6), effort=Effort.COACH).answer()
    folded = dict(zip(KINDS, answer.chances_by_holding()[0] > 0.5, strict=True))
    for name in (name for name in folded if len(name) == 3 and name[1] != "2"):
        lower = name[0] + RANK_LETTERS[RANK_LETTERS.index(name[1]) - 1] + name[2]
        assert folded[lower] >= folded[name] or lower[:2] in ("A5", "A4", "A3", "A2")


@pytest.mark.parametrize("pocket", ["AsAh", "AsKh"])
def test_a_strong_hand_is_not_advised_to_limp_first_even_before_frequent_raisers(pocket):
    raisers = [Opponent(c, Level.CLUB) for c in CHARACTERS if c.name in ("Fox", "Wolf")]
    read = TableRead((*map(tendencies_of, raisers), STRANGERS.of(2)))
    hand = play("", NO_LIMIT, (2000,) * 3, f"7c2d 8c3d {pocket}")
    assert appraise(hand.view(hand.to_act), read).advised.action.aggressive
