"""Replaying the Pluribus hands beside pokerkit: the engine, then the whole process.

Needs HOLDEM_TEST_DATA.
"""

import os
import statistics
import subprocess
import sys
import time
from collections import deque
from pathlib import Path

from pokerkit import HandHistory

from holdem_desktop.formats.phh.reader import read_phh
from holdem_desktop.game.replay import replay

POKERKIT = """
import collections, pokerkit, sys
with open(sys.argv[1], "rb") as file:
    for history in pokerkit.HandHistory.load_all(file):
        print(collections.deque(history, maxlen=1)[0].payoffs)
"""


def process_seconds(*arguments):
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def seconds(run, hands):
    start = time.perf_counter()
    for hand in hands:
        run(hand)
    return time.perf_counter() - start


if __name__ == "__main__":
    if "HOLDEM_TEST_DATA" not in os.environ:
        sys.exit("HOLDEM_TEST_DATA must name the folder that holds phh/pluribus.phhs")
    file = Path(os.environ["HOLDEM_TEST_DATA"], "phh", "pluribus.phhs")
    text = file.read_text(encoding="utf-8")
    records, histories = [e.record for e in read_phh(text)], list(HandHistory.loads_all(text))
    # Turn about, a hundred hands at a time, so that a slow moment of the machine's hits both.
    turns = [
        (
            seconds(replay, records[first : first + 100]),
            seconds(lambda history: deque(history, maxlen=1), histories[first : first + 100]),
        )
        for first in range(0, len(records), 100)
    ]
    ours, theirs = (len(records) / sum(times) for times in zip(*turns, strict=True))
    print(f"ours {ours:,.0f} hands a second, pokerkit {theirs:,.0f}: {ours / theirs:.1f} times")
    commands = (("-m", "holdem_desktop.cli", "replay", file), ("-c", POKERKIT, file))
    runs = [[process_seconds(*command) for command in commands] for _ in range(5)]
    ours, theirs = map(statistics.median, zip(*runs, strict=True))
    print(f"whole process: ours {ours:.2f} s, pokerkit {theirs:.2f}: {theirs / ours:.2f} times")
