"""The search against a solver's spots: `python run.py benchmark solved [EFFORT]`.

Needs HOLDEM_TEST_DATA. The intervals treat the spots of one board and line as one sample.
"""

import gzip
import json
import os
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from holdem_desktop.engine.actions import FOLD, Kind
from holdem_desktop.formats.phh.fields import record_from_fields
from holdem_desktop.game.replay import replay
from holdem_desktop.players.action_values import appraise
from holdem_desktop.players.search.effort import Effort


def their_name(action, theirs):
    sizes = [name for name in theirs if name.startswith("cbr")]
    if action.aggressive and sizes:
        return min(sizes, key=lambda name: abs(int(name.split()[1]) - action.to))
    return "f" if action == FOLD else "cc"


def measures(spot, options):
    theirs = {each["action"]: each for each in spot["options"]}
    ours = [(their_name(o.action, theirs), o.probability) for o in options if o.probability]
    best = max(each["ev"] for each in theirs.values())
    yield (
        f"pot lost, {spot['street']}",
        sum(p * (best - theirs[n]["ev"]) for n, p in ours) / spot["pot"],
    )
    gaps = defaultdict(float)
    for name, chance in [*ours, *((name, -each["probability"]) for name, each in theirs.items())]:
        gaps[name[:2]] += chance
    yield "play of another kind", sum(map(abs, gaps.values())) / 2
    if options[1].action.kind is Kind.CALL:
        yield "error in a call's value", abs(options[1].value - theirs["cc"]["ev"]) / spot["pot"]


def report(name, groups):
    sums, counts = (np.array([f(group) for group in groups], float) for f in (sum, len))
    mean = sums.sum() / counts.sum()
    error = 1.96 * np.sqrt(((sums - mean * counts) ** 2).sum()) / counts.sum()
    print(f"{name}: {mean:.2%} ± {error:.2%} of {counts.sum():,.0f} spots")


if __name__ == "__main__":
    effort = Effort[sys.argv[1].upper()] if sys.argv[1:] else Effort.COACH
    with gzip.open(Path(os.environ["HOLDEM_TEST_DATA"], "solved", "spots.jsonl.gz")) as file:
        spots = sorted(map(json.loads, file), key=lambda spot: spot["hand"]["actions"][6:])
    found, seconds = defaultdict(lambda: defaultdict(list)), []
    for spot in spots:
        record = record_from_fields(spot["hand"])
        hand, start = replay(record).hand, time.process_time()
        options = appraise(hand.view(hand.to_act), record.read, effort=effort).options
        seconds.append(time.process_time() - start)
        for name, value in measures(spot, options):
            found[name][tuple(spot["hand"]["actions"][6:])].append(value)
    for name in sorted(found):
        report(name, list(found[name].values()))
    solves = [each for each in seconds if each > 0.02]
    print(f"{len(solves)} searches, {statistics.median(solves):.2f} s (median)")
