import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holdem_desktop.engine.actions import CALL, FOLD, BettingOptions
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.rules import Structure
from holdem_desktop.players.characters import CHARACTERS, Level, Style
from holdem_desktop.players.policy import choose, policy
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.table_read import STRANGERS
from tests.support.hands import LIMIT, NO_LIMIT, POT_LIMIT, play, random_hand, rngs, setups

STYLES = {f"{c.name}-{level.value}": c.style.at(level) for c in CHARACTERS for level in Level}
styles = st.sampled_from(list(STYLES.values()))
SOUND = Style()


def chances(hand, style=SOUND, seed=0):
    return policy(
        hand.view(hand.to_act), style, np.random.default_rng(seed), STRANGERS, Effort.QUICK
    )


def folds(hand, style=SOUND):
    return chances(hand, style).get(FOLD, 0)


def attacks(hand, style=SOUND):
    return sum(chance for action, chance in chances(hand, style).items() if action.aggressive)


@settings(max_examples=120)
@given(setups(), styles, rngs)
def test_any_position_gets_legal_actions_and_never_a_needless_fold(setup, style, rng):
    # An expert searches at every turn, so only a few of its turns are tried.
    turns = list(random_hand(setup, rng))[:-1]
    for hand, _ in rng.sample(turns, min(3, len(turns))) if style.expert else turns:
        result, offered = chances(hand, style), hand.options(hand.to_act)
        assert sum(result.values()) == pytest.approx(1)
        assert all(hand.apply(action).events for action in result)
        assert FOLD not in result or (isinstance(offered, BettingOptions) and offered.call)


@given(setups(), styles, rngs)
def test_hidden_cards_change_no_seeded_choice(setup, style, rng):
    hand, _ = rng.choice(list(random_hand(setup, rng)))
    if hand.over:
        return
    seat, state = hand.to_act, hand.state
    known = [hand.deal.pockets[s] if s == seat else p.shown for s, p in enumerate(state.players)]
    seen = sum(filter(None, known), state.board)
    spare = rng.sample([card for card in DECK if card not in seen], 52 - len(seen))
    pockets = tuple(cards or (spare.pop(), spare.pop()) for cards in known)
    twin = hand._replace(deal=Deal(pockets, (*state.board, *spare)[:5]))
    assert (
        len({choose(each.view(seat), style, 7, STRANGERS, Effort.QUICK) for each in (twin, hand)})
        == 1
    )


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_no_style_makes_an_absurd_play(style):
    def facing_a_shove(pocket, board, rounds):
        script = "call, check / " + "check, check / " * rounds + "bet 990"
        return play(script, NO_LIMIT, (1000, 1000), f"4c4d {pocket}", board)

    def shoved_on(pocket):
        return play("raise 1000", NO_LIMIT, (1000, 1000), pocket)

    assert chances(shoved_on("AsAh"), style) == {CALL: 1}
    assert chances(shoved_on("7s2h"), style) == {FOLD: 1}
    assert folds(facing_a_shove("2h3d", "AsKsQsJsTs", 2), style) == 0
    assert folds(facing_a_shove("KhKd", "Ks8h3d", 0), style) == 0
    assert folds(facing_a_shove("2h3d", "AsKs9h8c6d", 2), style) == 1
    assert attacks(play("", NO_LIMIT, (1000,) * 6, "2c3c 2d3d AsAh"), style) > 0.5


@pytest.mark.parametrize("rules", [LIMIT, NO_LIMIT, POT_LIMIT], ids=lambda r: r.structure.value)
def test_position_decides_whether_a_middling_hand_is_played(rules):
    stacks, pockets = (1000,) * 9, "2c3c 2d3d Ks9h 2h3h 4c5c 4d5d 4h5h 6c7c Kd9c"
    assert folds(play("", rules, stacks, pockets)) == 1
    assert attacks(play("fold, " * 6, rules, stacks, pockets)) > 0.9


def test_a_draw_calls_a_small_bet_and_folds_to_a_huge_one():
    def facing(bet):
        script = f"raise 50, call / check, check / bet {bet}"
        return play(script, NO_LIMIT, (1000, 1000), "4c4d 7h6h", "KhQh2cJs")

    assert (folds(facing(15)), folds(facing(400))) == (0, 1)


def test_the_same_hand_respects_an_early_raise_more_than_a_late_one():
    stacks, pockets = (1000,) * 9, "2c3c Kd9c"
    early = play("raise 30, " + "fold, " * 7, NO_LIMIT, stacks, pockets)
    late = play("fold, " * 6 + "raise 30, fold", NO_LIMIT, stacks, pockets)
    # The early raise is near enough to a call for one sample of equity to sway the answer.
    folds_early = np.mean([chances(early, seed=seed).get(FOLD, 0) for seed in range(20)])
    assert folds_early > 0.9 > 0.1 > folds(late)


def test_a_short_stack_goes_all_in_or_folds():
    (shove,) = chances(play("", NO_LIMIT, (1000, 1000, 70), "2c3c 2d3d AsTh"))
    assert shove.to == 70


def test_a_pair_does_not_give_up_to_endless_raising_in_limit():
    script = "raise 10, raise 15, raise 20, call / check, bet 5" + ", call / check, bet 10" * 2
    assert folds(play(script, LIMIT, (500, 500), "9s8h", "Kd9c4h2sJd")) == 0


@pytest.mark.parametrize("structure", Structure)
def test_styles_and_levels_show_in_the_hands_that_are_played(structure):
    rng, rules = random.Random(0), replace(NO_LIMIT, structure=structure)
    cutoff = play("fold, fold, fold, fold", rules, (1000,) * 8).view(6)
    views = [replace(cutoff, pocket=tuple(rng.sample(DECK, 2))) for _ in range(300)]

    def played_and_raised(name):
        results = [policy(view, STYLES[name], np.random.default_rng(0)) for view in views]
        raised = np.mean([sum(p for a, p in result.items() if a.aggressive) for result in results])
        return 1 - np.mean([result.get(FOLD, 0) for result in results]), raised

    tortoise, owl, boar, bear, novice = map(
        played_and_raised, ("Tortoise-club", "Owl-club", "Boar-club", "Bear-club", "Owl-beginner")
    )
    assert tortoise[0] + 0.05 < owl[0] < min(boar[0], bear[0], novice[0]) - 0.05
    assert max(bear[1], novice[1]) < owl[1] < boar[1]
