"""Frames at 1920 by 1080 while every moving explanation plays, at six and at ten seats."""

import statistics
import tempfile
import time
from pathlib import Path

from holdem_desktop.ui.common.navigation import PlayNow
from holdem_desktop.ui.selftest.driver import Driver
from holdem_desktop.ui.shell.app import application
from holdem_desktop.ui.shell.services import Services
from holdem_desktop.ui.table.scene.animator import Animator
from holdem_desktop.ui.table.why import WhySheet
from tests.benchmarks.paint import TimedWindow
from tests.support.explaining import explained

EACH_KIND = 4


def play(driver, text, view, shown):
    """Returns the seconds until its first picture begins to move."""
    driver.model.roster = text.roster
    sheet = WhySheet(driver.model, view, [shown])
    start = time.perf_counter()
    driver.window.open_sheet(sheet)
    opening = time.perf_counter() - start
    driver.settle()
    driver.window.paints = paints
    animator = sheet.view.animator
    driver.until(
        lambda: sheet.model.beat is shown.still and animator.state() is Animator.State.Stopped
    )
    driver.window.paints = None
    sheet.dismiss()
    return opening


if __name__ == "__main__":
    application()
    paints, openings, played = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        services = Services(Path(folder), seed=1)
        window = TimedWindow(services)
        window.resize(1920, 1080)
        driver = Driver(window, patience=120)
        window.go(PlayNow())
        driver.skip_to_prompt()
        for seats in (6, 10):
            for text, view, shown in explained(seats, 2):
                kind = (seats, type(shown.still.diagram), shown.subject.thing)
                if shown.length and played.count(kind) < EACH_KIND:
                    played.append(kind)
                    openings.append(play(driver, text, view, shown))
        window.close()
        services.close()
    cuts = statistics.quantiles(paints, n=100)
    print(
        f"{len(played)} explanations, {len(paints)} frames of {window.width()}x{window.height()}: "
        f"median {cuts[49] * 1000:.2f} ms, p99 {cuts[98] * 1000:.1f} ms; "
        f"opening one takes {statistics.median(openings) * 1000:.0f} ms"
    )
