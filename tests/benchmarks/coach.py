"""From asking the coach to its answer on screen, and the frames meanwhile, in real play.

The user asks on every turn, looks at a range, and calls. The review runs behind it all.
"""

import statistics
import sys
import tempfile
import time
from decimal import Decimal
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer

from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.cash import CashTerms
from holdem_desktop.game.table import Company
from holdem_desktop.ui.app import application
from holdem_desktop.ui.driver import Driver
from holdem_desktop.ui.models.profile import Profile
from tests.benchmarks.paint import TimedWindow

NO_LIMIT = CashTerms(Structure.NO_LIMIT, Decimal(1), Decimal(2))
TABLES = ((CashTerms(), 6), (NO_LIMIT, 6), (CashTerms(), 2), (NO_LIMIT, 2))


def play(driver, turns, waits, gaps):
    """Only the time in which the coach is at work counts for the gaps between frames."""
    page, beats = driver.table, []
    pulse = QTimer(interval=4, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    while turns:
        driver.skip_to_prompt()
        if page.model.prompt.betting:
            turns, beats[:] = turns - 1, [time.perf_counter()]
            pulse.start()
            driver.key("H")
            driver.until(lambda: page.adviser.advice)
            driver.settle()
            waits.append(time.perf_counter() - beats[0])
            driver.key("G")
            driver.until(lambda: not page.panel.coach.ranges.reading.busy)
            driver.settle()
            pulse.stop()
            gaps.append(max(b - a for a, b in pairwise([*beats, time.perf_counter()])))
        driver.answer("C M Space", by_mouse=False)


if __name__ == "__main__":
    app, waits, gaps, paints = application(), [], [], []
    turns = int(sys.argv[1]) if sys.argv[1:] else 400
    for terms, seats in TABLES:
        with tempfile.TemporaryDirectory() as folder:
            profile = Profile(Path(folder))
            profile.update(auto_deal=False)
            window = TimedWindow(profile, seed=1)
            window.resize(1440, 900)
            driver, window.paints = Driver(window), paints
            window.play.begin(terms, Company(seats=seats))
            play(driver, turns // len(TABLES), waits, gaps)
            window.close()
            profile.close()
    for name, times in (("answers", waits), ("paints", paints), ("longest gaps of a turn", gaps)):
        cuts = statistics.quantiles(times, n=100, method="inclusive")
        print(
            f"{len(times):,} {name}: median {cuts[49] * 1000:.1f} ms, "
            f"p99 {cuts[98] * 1000:.1f} ms, longest {max(times) * 1000:.0f} ms"
        )
