"""From the process's start to its first frame: the standalone program beside the installed wheel.

Run `python run.py package freeze` first. Both are timed from outside, in turn, on the same screen.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 25
ROOT = Path(__file__).parents[2]
FROZEN = ROOT / "build" / "linux" / "holdem-desktop" / "holdem-desktop"
TELL_OF_PAINTING = {"QT_LOGGING_RULES": "qt.widgets.painting.info=true"}


def installed_wheel(folder):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin" / "pip", "install", "--quiet", ROOT], check=True)
    return folder / "bin" / "holdem-desktop"


def seconds(program, profile):
    command, environment = [program, "--profile", profile], os.environ | TELL_OF_PAINTING
    start = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=environment) as process:
        assert any(b"Flushing" in line for line in process.stderr), f"{program} drew nothing"
        taken = time.perf_counter() - start
        process.kill()
    return taken


if __name__ == "__main__":
    if not FROZEN.exists():
        sys.exit(f"there is no {FROZEN}: run `python run.py package freeze` first")
    with tempfile.TemporaryDirectory() as scratch:
        programs = (installed_wheel(Path(scratch, "wheel")), FROZEN)
        runs = [[seconds(each, Path(scratch, "profile")) for each in programs] for _ in range(RUNS)]
    wheel, frozen = map(statistics.median, zip(*runs, strict=True))
    print(f"wheel {wheel * 1000:.0f} ms, frozen {frozen * 1000:.0f} ms: {frozen / wheel:.2f} times")
