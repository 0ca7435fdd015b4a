"""How often a level plays as Pluribus did: `python run.py benchmark pluribus [LEVEL] [N]`.

Needs HOLDEM_TEST_DATA. These hands are only ever measured on, never fitted to. All seats are taken
to be balanced. With N, only every Nth hand is used.
"""

import os
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

import numpy as np

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.retrace import retrace
from holdem_desktop.engine.view import SeatView
from holdem_desktop.formats.histories import read_hands
from holdem_desktop.game.replay import replay
from holdem_desktop.players.characters import Level, Style
from holdem_desktop.players.policy import policy
from holdem_desktop.players.table_read import STRANGERS


def kind(action):
    return "wager" if action.aggressive else "fold" if action.kind is Kind.FOLD else "stay"


def decisions(every):
    entries = read_hands(Path(os.environ["HOLDEM_TEST_DATA"], "phh", "pluribus.phhs"))
    for entry in islice(entries, 0, None, every):
        if "Pluribus" in entry.record.names:
            seat, hand = entry.record.names.index("Pluribus"), replay(entry.record).hand
            for state, acted in retrace(hand.state):
                if acted.seat == seat:
                    options = betting.options(state, seat)
                    yield SeatView(seat, hand.deal.pockets[seat], state, options), acted.action


if __name__ == "__main__":
    if "HOLDEM_TEST_DATA" not in os.environ:
        sys.exit("HOLDEM_TEST_DATA must name the folder that holds phh/pluribus.phhs")
    style = Style().at(Level(sys.argv[1]) if sys.argv[1:] else Level.EXPERT)
    agreed = {"before the flop": [], "after it": []}
    for view, taken in decisions(int(sys.argv[2]) if sys.argv[2:] else 1):
        chances = Counter()
        for action, chance in policy(
            view, style, np.random.default_rng(0), STRANGERS.balanced(6)
        ).items():
            chances[kind(action)] += chance
        stage = "after it" if view.state.board else "before the flop"
        agreed[stage].append(chances.most_common(1)[0][0] == kind(taken))
    for stage, hits in agreed.items():
        error = 1.96 * np.std(hits) / len(hits) ** 0.5
        print(f"{stage}: {np.mean(hits):.1%} ± {error:.1%} of {len(hits):,} decisions")
