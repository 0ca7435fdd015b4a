"""Do the grades mean something? The value that each player gives up, and Pluribus's blunders.

Arguments: limit, no-limit or pluribus, or else all three; and how many hands.
"""

import os
import random
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean, stdev

from holdem_desktop.coach.decisions import decisions
from holdem_desktop.coach.grading import grade
from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Setup, Structure
from holdem_desktop.formats.phh.reader import read_phh
from holdem_desktop.game.timeline import Timeline
from holdem_desktop.players.action_values import appraise
from holdem_desktop.players.registry import PLAYERS
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.table_read import STRANGERS

GRADED = ("expert", "club", "beginner", "always-call")


def graded(view, action):
    """With the expert's effort, which is a tenth of the coach's."""
    return grade(view, action, appraise(view, STRANGERS, action, Effort.PLAY))


def report(name, hands):
    """`hands` holds the marks of each hand."""
    losses = [100 * sum(mark.loss for mark in marks) for marks in hands]
    counts = Counter(mark.grade for marks in hands for mark in marks)
    shares = ", ".join(f"{g.word.lower()} {counts[g] / counts.total():.1%}" for g in Grade)
    print(
        f"  {name:12}{fmean(losses):6.1f} ± {1.96 * stdev(losses) / len(hands) ** 0.5:4.1f} "
        f"bb/100 hands; {counts.total():,} decisions: {shares}",
        flush=True,
    )
    return fmean(losses), counts[Grade.BLUNDER] / counts.total()


def table(structure, count):
    """The four sit together, in a new order for each hand, 100 big blinds deep."""
    print(f"{structure.title}, {count:,} hands")
    setup = Setup.full_table(Rules(structure, 5, 10), (1000,) * len(GRADED))
    rng, marks = random.Random(1), {name: [[] for _ in range(count)] for name in GRADED}
    for number in range(count):
        seated = rng.sample(GRADED, len(GRADED))
        hand = Hand.start(setup, Deal.from_deck(setup, rng.sample(DECK, len(DECK)))).hand
        while not hand.over and isinstance(
            (view := hand.view(hand.to_act)).options, BettingOptions
        ):
            action = PLAYERS[seated[view.seat]](view, rng.getrandbits(63), STRANGERS)
            marks[seated[view.seat]][number].append(graded(view, action))
            hand = hand.apply(action).hand
    losses = [report(name, marks[name])[0] for name in GRADED]
    return losses == sorted(losses)


def pluribus(count):
    file = Path(os.environ["HOLDEM_TEST_DATA"], "phh", "pluribus.phhs")
    records = [entry.record for entry in read_phh(file.read_text(encoding="utf-8"))]
    records = [record for record in records if "Pluribus" in record.names][:count]
    print(f"Pluribus, {len(records):,} hands")
    taken = (decisions(Timeline(record), record.names.index("Pluribus")) for record in records)
    hands = [[graded(view, action) for _, view, action in hand] for hand in taken]
    return report("Pluribus", hands)[1] < 0.03


if __name__ == "__main__":
    count = next((int(word) for word in sys.argv[1:] if word.isdigit()), None)
    parts = [w for w in sys.argv[1:] if not w.isdigit()] or ["limit", "no-limit", "pluribus"]
    if "pluribus" in parts and not os.environ.get("HOLDEM_TEST_DATA"):
        sys.exit("HOLDEM_TEST_DATA does not name the folder of public hand histories")
    held = [
        pluribus(count) if part == "pluribus" else table(Structure(part), count or 2000)
        for part in parts
    ]
    sys.exit(0 if all(held) else "The players are out of order, or Pluribus blunders too often.")
