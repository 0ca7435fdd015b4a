"""Killing a process that is saving, and checking what it leaves."""

import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from holdem_desktop.storage.bankroll import STARTING_BANKROLL, stored_bankroll
from holdem_desktop.storage.database import open_database
from holdem_desktop.storage.library import Library
from holdem_desktop.storage.lock import ProfileLock
from holdem_desktop.storage.saved_game import load_game
from tests.storage.endless_game import move, new_table, place


def kill_and_check(profile, times):
    """Returns how many hands were played in all."""
    rng, twin = random.Random(0), new_table()
    command = [sys.executable, "-m", "tests.storage.endless_game", profile]
    for _ in range(times):
        with subprocess.Popen(
            command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE
        ) as game:
            first = game.stdout.readline()
            time.sleep(rng.uniform(0, 0.08))
            game.kill()
            shown = (first + game.stdout.read()).split(b"\n")[-2]
        ProfileLock(profile).release()
        database, problem = open_database(profile)
        with closing(database):
            table = load_game(database, profile)
            assert problem is None
            assert place(table) >= tuple(map(int, shown.split()))
            while place(twin) < place(table):
                move(twin)
            assert (table.hand, table.roster) == (twin.hand, twin.roster)
            assert stored_bankroll(database) == STARTING_BANKROLL + twin.result
            assert Library(database).count() == twin.summary.hands
    return twin.summary.hands
