"""How often a hand that cannot win bluffs the river: `python run.py benchmark bluffs [SPOTS]`.

The spots are rivers between two club players at which nobody has bet yet, and the hand is a random
one that beats under 2% of a stranger's range.
"""

import random
import sys
from dataclasses import replace
from itertools import islice

import numpy as np

from holdem_desktop.analysis.ranges import HOLDINGS
from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Setup, Street
from holdem_desktop.kernel.ranking import rank_holdings
from holdem_desktop.kernel.standings import standings
from holdem_desktop.players.action_values import appraise
from holdem_desktop.players.character_tendencies import tendencies_of
from holdem_desktop.players.characters import CHARACTERS_BY_NAME, Level, Opponent, Style
from holdem_desktop.players.policy import choose
from holdem_desktop.players.search.situation import Situation
from holdem_desktop.players.table_read import STRANGERS, TableRead
from holdem_desktop.players.tendencies import STRANGER
from tests.support.hands import NO_LIMIT


def hopeless_rivers(rng):
    setup = Setup.full_table(NO_LIMIT, (1000, 1000))
    while True:
        hand = Hand.start(setup, Deal.from_deck(setup, rng.sample(DECK, 52))).hand
        while not hand.over and isinstance(hand.options(hand.to_act), BettingOptions):
            view = hand.view(hand.to_act)
            if view.state.street is Street.RIVER and not view.options.call:
                rival = Situation(view.state, STRANGERS).ranges()[1 - view.seat]
                ranks = rank_holdings([view.state.board])
                hopeless = np.flatnonzero((standings(ranks, rival) < 0.02) & (ranks > 0))
                if len(hopeless):
                    yield replace(view, pocket=HOLDINGS[rng.choice(hopeless)])
            hand = hand.apply(choose(view, Style(), rng.getrandbits(63))).hand


if __name__ == "__main__":
    views = list(
        islice(hopeless_rivers(random.Random()), int(sys.argv[1]) if sys.argv[1:] else 150)
    )
    for name in ("Bear", "Hare"):
        rival, bluffs = tendencies_of(Opponent(CHARACTERS_BY_NAME[name], Level.CLUB)), []
        for view in views:
            read = TableRead(tuple(STRANGER if seat == view.seat else rival for seat in range(2)))
            bluffs.append(sum(o.probability for o in appraise(view, read).options[2:]))
        error = 1.96 * np.std(bluffs) / len(bluffs) ** 0.5
        print(f"against {name}: {np.mean(bluffs):.0%} ± {error:.0%} of {len(bluffs)} spots")
