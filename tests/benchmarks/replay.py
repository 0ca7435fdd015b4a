"""Replaying the Pluribus hands beside pokerkit, parsing excluded. Needs HOLDEM_TEST_DATA."""

import os
import sys
import time
from collections import deque
from pathlib import Path

from pokerkit import HandHistory

from holdem_desktop.formats.phh import read_phh
from holdem_desktop.game.replay import replay


def rate(run, hands):
    start = time.perf_counter()
    for hand in hands:
        run(hand)
    return len(hands) / (time.perf_counter() - start)


if __name__ == "__main__":
    if "HOLDEM_TEST_DATA" not in os.environ:
        sys.exit("HOLDEM_TEST_DATA must name the folder that holds phh/pluribus.phhs")
    text = Path(os.environ["HOLDEM_TEST_DATA"], "phh", "pluribus.phhs").read_text(encoding="utf-8")
    ours = rate(replay, [entry.record for entry in read_phh(text)])
    theirs = rate(lambda history: deque(history, maxlen=1), list(HandHistory.loads_all(text)))
    print(f"ours {ours:,.0f} hands a second, pokerkit {theirs:,.0f}: {ours / theirs:.1f} times")
