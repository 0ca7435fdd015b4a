import random
from dataclasses import replace

import numpy as np

from holdem_desktop.analysis.ranges import HOLDINGS
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.rules import Structure
from holdem_desktop.players.character_tendencies import tendencies_of
from holdem_desktop.players.characters import CHARACTERS, CHARACTERS_BY_NAME, Level, Opponent, Style
from holdem_desktop.players.policy import policy
from tests.support.hands import NO_LIMIT, play
from tests.support.table_habits import habits_of


def test_most_pots_at_a_full_table_are_limped_or_called_by_several():
    habits = habits_of(Level.HOME, Structure.NO_LIMIT, 9, 200, random.Random(0), until_flop=True)
    assert habits.limped > 0.35
    assert habits.limped + habits.raised_and_called_twice > 0.75
    assert 3.7 < habits.players_to_a_flop < 5
    assert habits.reraised < 0.1
    assert habits.vpip > 4 * habits.pfr
    assert habits.median_first_raise >= 4


def test_the_characters_keep_their_styles():
    view = play("call, fold", NO_LIMIT, (1000,) * 6).view(4)
    views = [replace(view, pocket=pocket) for pocket in HOLDINGS[::7]]
    plays, raises = {}, {}
    for name in ("Tortoise", "Owl", "Bear", "Boar"):
        style = CHARACTERS_BY_NAME[name].style.at(Level.HOME)
        results = [policy(each, style, np.random.default_rng(0)) for each in views]
        plays[name] = 1 - np.mean([result.get(FOLD, 0) for result in results])
        raises[name] = np.mean([sum(p for a, p in r.items() if a.aggressive) for r in results])
    assert plays["Tortoise"] + 0.1 < plays["Owl"] < min(plays["Bear"], plays["Boar"]) - 0.1
    assert raises["Bear"] < raises["Owl"] < raises["Boar"] / 2


def test_a_middling_hand_calls_a_usual_raise_but_not_a_huge_one():
    def folds(raise_to):
        hand = play(f"call, raise {raise_to}, fold, fold", NO_LIMIT, (1000,) * 4, "2c3c 2d3d Kd9h")
        return policy(hand.view(2), Style().at(Level.HOME), np.random.default_rng(0)).get(FOLD, 0)

    assert (folds(50), folds(400)) == (0, 1)


def test_the_coach_knows_that_they_limp_and_call():
    for character in CHARACTERS:
        home, club = (tendencies_of(Opponent(character, each)) for each in (Level.HOME, Level.CLUB))
        assert home.enters > club.enters
        assert home.opens < club.opens
        assert home.calls_flop > club.calls_flop
