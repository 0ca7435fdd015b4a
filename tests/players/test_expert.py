import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

from holdem_desktop.analysis.ranges import HOLDINGS, holding_index, parse_range, without
from holdem_desktop.engine.actions import CALL, FOLD, BettingOptions
from holdem_desktop.engine.cards import DECK, Card, parse_cards
from holdem_desktop.engine.rules import Street
from holdem_desktop.players.action_values import appraise, tracked_ranges
from holdem_desktop.players.best_response import best_response
from holdem_desktop.players.characters import Level, Style
from holdem_desktop.players.expert.book import _translated
from holdem_desktop.players.expert.buckets import buckets
from holdem_desktop.players.expert.decide import plan_for
from holdem_desktop.players.expert.icm import prize_shares
from holdem_desktop.players.expert.matchups import preflop_equities
from holdem_desktop.players.expert.river import RiverSolution
from holdem_desktop.players.expert.river_tree import RiverTree
from holdem_desktop.players.expert.turn import turn_at
from holdem_desktop.players.policy import policy
from tests.support.damaged_strategy_tables import forget_everything
from tests.support.hands import LIMIT, NO_LIMIT, POT_LIMIT, action, play, random_hand, rngs, setups
from tests.support.river_best_response import exploitability

EXPERT = Style().at(Level.EXPERT)
TO_THE_RIVER = "raise 25, call / check, bet 30, call / check, check"


def chances(hand, prizes=()):
    view = replace(hand.view(hand.to_act), prizes=prizes)
    return policy(view, EXPERT, np.random.default_rng(0))


def share_of(weights, text):
    return weights @ parse_range(text) / weights.sum()


@settings(max_examples=60)
@given(setups(), rngs)
def test_any_turn_is_appraised_in_legal_actions_and_finite_values(setup, rng):
    prizes = rng.choice([(), (65, 35), (50, 30, 20)])
    for hand, _ in list(random_hand(setup, rng))[:-1]:
        view = replace(hand.view(hand.to_act), prizes=prizes)
        if isinstance(view.options, BettingOptions):
            raise_to = view.options.raise_to
            also = view.options.bet_or_raise(rng.randint(*raise_to)) if raise_to else None
            options = appraise(view, also).options
            assert (options[0].action, options[0].value) == (FOLD, 0)
            assert not also or also in [option.action for option in options]
            assert sum(option.probability for option in options) == pytest.approx(1)
            assert all(np.isfinite(o.value) and hand.apply(o.action).events for o in options)


def test_an_answer_does_not_depend_on_what_was_asked_before():
    hand = play(TO_THE_RIVER + ", bet 47", NO_LIMIT, (1000, 1000), "9c9d Kd8c", "Ks8h3d2cJs")
    forget_everything()
    cold = appraise(hand.view(hand.to_act))
    forget_everything()
    earlier = play(TO_THE_RIVER, NO_LIMIT, (1000, 1000), "9c9d Kd8c", "Ks8h3d2cJs")
    appraise(earlier.view(earlier.to_act), action("bet 300"))
    assert appraise(hand.view(hand.to_act)) == cold


@pytest.mark.parametrize(
    ("rules", "stacks", "script"),
    [
        (NO_LIMIT, (1000, 1000), TO_THE_RIVER),
        (NO_LIMIT, (5000, 173), TO_THE_RIVER),
        (POT_LIMIT, (1000, 1000), TO_THE_RIVER + ", bet 20"),
        (LIMIT, (200, 200), "raise 10, call / check, bet 5, call / check, check"),
    ],
)
@pytest.mark.parametrize("board", ["Ks8h3d2cJs", "9h8h3hTd9s"])
def test_a_solved_river_gives_a_best_response_under_a_hundredth_of_the_pot(
    rules, stacks, script, board
):
    turn = turn_at(play(script, rules, stacks, "4c4d 5c5d", board).state)
    tree = RiverTree(turn.state, turn.seat)
    ranges = tuple(map(turn.range_of, tree.seats))
    solution = RiverSolution(tree, turn.state.board, ranges)
    assert 0 < exploitability(solution, turn.state, ranges) < 0.01
    # The measure can fail: with the ranges exchanged for others, the same play misses the bound.
    others = tuple(without(parse_range(text), turn.state.board) for text in ("KK,99", "76o,A4o"))
    assert exploitability(solution, turn.state, others) > 0.01


def test_a_range_narrows_with_each_raise_and_rules_nothing_out():
    script, shares = [], []
    for step in ("raise 25", "raise 80, fold, fold, fold, fold, raise 200"):
        script.append(step)
        weights = tracked_ranges(play(", ".join(script), NO_LIMIT, (1000,) * 6).state)[2]
        shares.append(share_of(weights, "QQ+,AK"))
        assert weights.min() > 0
    assert 0.1 < shares[0] < 0.25 < 0.35 < shares[1]


@pytest.mark.parametrize("size", [3, 4, 5])
def test_buckets_do_not_depend_on_which_suit_is_which(size):
    rng = random.Random(size)
    for _ in range(20):
        cards, suits = rng.sample(DECK, size + 2), rng.sample(range(4), 4)
        twins = [Card(card - card % 4 + suits[card % 4]) for card in cards]
        first, second = (buckets(tuple(c[2:]))[holding_index(c[:2])] for c in (cards, twins))
        assert first == second


@pytest.mark.parametrize(
    ("own", "rival", "expected"),
    [("AsAh", "KK", 0.819), ("AsKd", "QQ", 0.432), ("AsKs", "AQo", 0.755)],
)
def test_the_table_of_matchups_has_the_known_equities(own, rival, expected):
    found = preflop_equities([parse_range(rival) + 1e-9])[holding_index(parse_cards(own))]
    assert found == pytest.approx(expected, abs=0.006)


def test_a_bet_between_two_sizes_is_translated_pseudo_harmonically():
    turn = turn_at(play("raise 50, call / bet 60", NO_LIMIT, (1000, 1000)).state)
    smaller = (0.9 - 0.6) * (1 + 0.45) / ((0.9 - 0.45) * (1 + 0.6))
    assert dict(_translated(turn.betting)) == pytest.approx({0: smaller, 1: 1 - smaller})


def test_icm_matches_the_worked_example_and_a_busted_player_is_last():
    found = prize_shares(np.array([[5000.0, 3000, 2000], [7000, 3000, 0]]), (50, 30, 20))
    assert found == pytest.approx(np.array([[38.393, 32.75, 28.857], [44, 36, 20]]), abs=1e-3)


def test_heads_up_at_ten_big_blinds_it_pushes_and_calls_as_the_known_equilibrium_does():
    pushes = plan_for(turn_at(play("", NO_LIMIT, (100, 100)).state)).chances
    calls = plan_for(turn_at(play("raise 100", NO_LIMIT, (100, 100)).state)).chances
    assert (pushes[-1].mean(), pushes[1].sum()) == (pytest.approx(0.58, abs=0.02), 0)
    assert calls[1].mean() == pytest.approx(0.37, abs=0.03)


def test_on_the_bubble_it_folds_what_it_would_call_for_chips_and_the_leader_pushes_more():
    stacks, prizes = (10, 100, 100, 400), (50, 30, 20)
    shoved_on = play("fold, raise 400, fold", NO_LIMIT, stacks, "2c3d AsTh")
    assert (chances(shoved_on), chances(shoved_on, prizes)) == ({CALL: 1}, {FOLD: 1})
    state = play("fold", NO_LIMIT, (100, 100, 15, 400)).state
    for_chips, for_prizes = (plan_for(turn_at(state, p)).chances[-1].mean() for p in ((), prizes))
    assert for_chips < 0.45 < 0.8 < for_prizes


@pytest.mark.parametrize("players", [3, 5])
def test_nobody_is_pushed_off_a_board_that_plays_for_all(players):
    script = "call, " * (players - 1) + "check / " + "check, " * (2 * players) + "bet 990"
    hand = play(script, NO_LIMIT, (1000,) * players, "4c4d 2h3d", "AsKsQsJsTs")
    assert FOLD not in chances(hand)
    assert appraise(hand.view(hand.to_act)).options[1].value > 0


def test_it_does_not_bluff_at_a_pot_that_an_all_in_will_see_through():
    hand = play("raise 30, call, call", NO_LIMIT, (1000, 1000, 30), board="AsKd9h")
    plan = plan_for(turn_at(hand.state))
    air = [
        holding_index(pocket)
        for pocket in HOLDINGS
        if max(pocket) // 4 < 6 and pocket[0] // 4 != pocket[1] // 4
    ]
    assert not plan.chances[2:, air].any()


def test_the_best_response_calls_a_bluffer_and_believes_one_who_never_bluffs():
    script = "raise 25, call / bet 35, call / bet 80, call / bet 160"
    view = play(script, NO_LIMIT, (300, 300), "9c9d 4h4s", "AsKd8h7c2d").view(1)
    answers = [best_response(Style(bluffing=b), Street.PREFLOP, view, 0) for b in (0, 9)]
    assert answers == [FOLD, CALL]


def test_limping_aces_first_in_is_valued_below_raising_them():
    hand = play("", NO_LIMIT, (1000,) * 6, "2c3c 2d3d AsAh")
    _, limp, raising = appraise(hand.view(2)).options
    assert 0 < limp.value < raising.value - raising.error


def test_heads_up_a_set_is_not_folded_to_one_who_never_stops_raising():
    capped = "bet {0}, raise {1}, raise {2}, raise {3}, call"
    rounds = ["raise 10, raise 15, raise 20, call", capped.format(5, 10, 15, 20)]
    rounds += [capped.format(10, 20, 30, 40), "check, bet 10"]
    assert FOLD not in chances(play(" / ".join(rounds), LIMIT, (500, 500), "9s9h", "Kd9d4dTsJc"))


@pytest.mark.parametrize("rules", [LIMIT, NO_LIMIT, POT_LIMIT], ids=lambda r: r.structure.value)
def test_first_in_it_never_limps_outside_the_small_blind(rules):
    for folds in range(8):
        plan = plan_for(turn_at(play("fold, " * folds, rules, (1000,) * 10).state))
        assert not plan.chances[1].any()
