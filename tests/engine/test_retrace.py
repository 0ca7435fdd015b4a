from hypothesis import given

from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.retrace import retrace
from tests.support.hands import random_hand, rngs, setups


@given(setups(), rngs)
def test_the_history_gives_back_the_very_states_that_were_played_through(setup, rng):
    hands = [hand for hand, _ in random_hand(setup, rng)]
    turns = [
        h.state for h in hands if not h.over and isinstance(h.options(h.to_act), BettingOptions)
    ]
    assert [state for state, _ in retrace(hands[-1].state)] == turns
