import random

import numpy as np
import pytest

from holdem_desktop.engine.actions import FOLD, BettingOptions
from holdem_desktop.engine.rules import Rules, Structure
from holdem_desktop.players.expert.facts import betting_of
from holdem_desktop.players.expert.situation import Betting, situation
from holdem_desktop.training import simulator
from holdem_desktop.training.ledger import Ledger
from holdem_desktop.training.leduc import best_response, trained
from tests.support.hands import play

LEDUC_VALUE = -0.0856
"""To the first player, in antes."""


def test_on_leduc_it_converges_to_the_known_value_and_a_checkpoint_loses_nothing(tmp_path):
    early, late = trained(5, 200), trained(60, 15_000)
    assert best_response(early, 0) + best_response(early, 1) > 0.6
    late.save(tmp_path / "leduc.npz")
    restored = Ledger.load(tmp_path / "leduc.npz", len(late.rows))
    assert all(map(np.array_equal, late, restored))
    assert LEDUC_VALUE < best_response(restored, 0) < LEDUC_VALUE + 0.07
    assert -LEDUC_VALUE < best_response(restored, 1) < -LEDUC_VALUE + 0.07

    # The simulator is checked here too, so that it is compiled in one process only.
    for structure in (Structure.LIMIT, Structure.NO_LIMIT):
        for seed in range(300):
            follow_the_engine(structure, random.Random(seed))


def follow_the_engine(structure, rng):
    """The simulator and the engine agree on each turn, pot and key of a random hand."""
    limit, players = structure is Structure.LIMIT, rng.choice((2, 3, 6, 10))
    depth = 1000 if limit else rng.choice((6, 20, 100))
    hand = play("", Rules(structure, 32, 64), (64 * depth,) * players)
    game, record = simulator.Game(limit, (players,) * 3), np.zeros(1, simulator.RECORD)
    simulator.start(record[0], game, players, float(depth), 0.0)
    while not hand.over and isinstance(offered := hand.options(hand.to_act), BettingOptions):
        b = Betting(**{name: record[name][0].tolist() for name in simulator.RECORD.names})
        real = betting_of(hand.state, hand.to_act)
        assert (b.seat, 64 * b.pot) == (real.seat, pytest.approx(real.pot))
        assert situation(b) == situation(real)
        assert (simulator.menu(record[0], game) >= 4) == bool(offered.raise_to)
        choices = [offered.check_or_call] * 3 + [offered.check_or_fold]
        if offered.raise_to:
            least, most = offered.raise_to
            choices += [offered.bet_or_raise(min(most, rng.randint(least, 3 * least)))]
        action = rng.choice(choices)
        total = real.bet[real.seat] if action == FOLD else action.to or real.to_match
        simulator.act(record[0], game, total / 64)
        hand = hand.apply(action).hand
    assert record["seat"][0] == simulator.OVER
