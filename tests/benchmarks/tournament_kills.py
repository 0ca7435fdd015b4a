"""100 kills of the real window in events of 180 players, at four seats so that moves are many."""

import tempfile
from pathlib import Path

from tests.ui.tournament_kills import kill_and_check

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        moments = kill_and_check(Path(folder), 100)
    print("nothing lost or booked twice; kills:", dict(moments))
