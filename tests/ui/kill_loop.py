"""Killing the real program in the middle of play, and checking what it leaves."""

import os
import random
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil

from holdem_desktop.storage.bankroll import STARTING_BANKROLL, stored_bankroll
from holdem_desktop.storage.database import open_database
from holdem_desktop.storage.library import Library
from holdem_desktop.storage.lock import ProfileLock
from holdem_desktop.storage.saved_game import load_game


def play_and_kill(profile, seconds):
    """The hand, and the number of its actions, that the window had shown."""
    command = [sys.executable, "-m", "tests.ui.endless_window", "--play", "--profile", profile]
    with subprocess.Popen(
        command,
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
    ) as game:
        said = b"".join(game.stdout.readline() for _ in range(2))
        time.sleep(seconds)
        while not (children := psutil.Process(game.pid).children(recursive=True)):
            assert game.poll() is None  # A resumed hand can be shown before any worker starts.
        game.kill()
        said += game.stdout.read()
    assert all(map(_ends, children)), "a worker was left running"
    ProfileLock(profile).release()
    return tuple(map(int, said.split(b"\n")[-2].split()))


def kill_and_check(profile, times):
    """Each run continues the last one's game. Returns how many hands were dealt in all."""
    rng, dealt = random.Random(0), 0
    for _ in range(times):
        hand, actions = play_and_kill(profile, rng.uniform(0, 0.4))
        database, problem = open_database(profile)
        with closing(database):
            table = load_game(database, profile)
            assert problem is None
            assert (table.hands_dealt, len(table.hand.state.history)) >= (hand, actions)
            assert table.hands_dealt >= dealt
            assert stored_bankroll(database) == STARTING_BANKROLL + table.result
            assert Library(database).count() == table.summary.hands
            dealt = table.hands_dealt
    return dealt


def _ends(process):
    with suppress(psutil.NoSuchProcess):
        for _ in range(600):
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
            time.sleep(0.05)
        return False
    return True
