"""Kills the real program at random moments of play: 200 times, or as many as are given."""

import sys
import tempfile
from pathlib import Path

from tests.ui.kill_loop import kill_and_check

if __name__ == "__main__":
    times = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as folder:
        hands = kill_and_check(Path(folder), times)
    print(
        f"{times} kills over {hands:,} hands: nothing that was shown was lost, and no worker left"
    )
