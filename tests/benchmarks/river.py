"""The river solver on rivers that experts reach: `python run.py benchmark river [RIVERS]`."""

import random
import sys
import time

import numpy as np

from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Setup, Structure
from holdem_desktop.players.expert.river import RiverSolution
from holdem_desktop.players.expert.river_tree import RiverTree
from holdem_desktop.players.expert.turn import turn_at
from holdem_desktop.players.registry import PLAYERS
from tests.support.river_best_response import exploitability


def river(structure, rng):
    while True:
        setup = Setup.full_table(Rules(structure, 5, 10), (1000,) * rng.choice((2, 6)))
        hand = Hand.start(setup, Deal.from_deck(setup, rng.sample(DECK, 52))).hand
        while not hand.over and isinstance(hand.options(hand.to_act), BettingOptions):
            if (turn := turn_at(hand.state)).solvable:
                return turn
            hand = hand.apply(PLAYERS["expert"](hand.view(hand.to_act), rng.getrandbits(63))).hand


if __name__ == "__main__":
    count, rng = int(sys.argv[1]) if sys.argv[1:] else 100, random.Random()
    for structure in (Structure.LIMIT, Structure.NO_LIMIT):
        shares, times = [], []
        for turn in (river(structure, rng) for _ in range(count)):
            tree = RiverTree(turn.state, turn.seat)
            ranges, start = tuple(map(turn.range_of, tree.seats)), time.process_time()
            solution = RiverSolution(tree, turn.state.board, ranges)
            times.append(time.process_time() - start)
            shares.append(exploitability(solution, turn.state, ranges))
        print(
            f"{structure.value}, {count} rivers: exploitable by {np.mean(shares):.2%} of the pot "
            f"(mean), {max(shares):.2%} (worst); solved in {1000 * np.median(times):.0f} ms "
            f"(median), {1000 * max(times):.0f} ms (worst)"
        )
