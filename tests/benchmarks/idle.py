"""Processor and memory, worker included, while the default table waits for the user's move."""

import subprocess
import sys
import tempfile
import time

import psutil

SECONDS = 20

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as profile:
        command = [sys.executable, "-m", "holdem_desktop", "--play", "--seed", "3"]
        with subprocess.Popen([*command, "--profile", profile]) as game:
            time.sleep(15)  # The opponents act, and then it is the user's turn.
            if game.poll() is not None:
                sys.exit("the game did not start")
            family = [psutil.Process(game.pid), *psutil.Process(game.pid).children(recursive=True)]
            before = sum(sum(process.cpu_times()[:2]) for process in family)
            time.sleep(SECONDS)
            used = sum(sum(process.cpu_times()[:2]) for process in family) - before
            memory = [round(process.memory_info().rss / 1e6) for process in family]
            game.terminate()
    print(f"{used / SECONDS:.2%} of one core; {sum(memory)} MB resident, by process {memory}")
