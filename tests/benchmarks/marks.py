"""Frames at 1920 by 1080 while every moving explanation plays, at six and at ten seats."""

import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtTest import QTest

from holdem_desktop.ui.selftest.driver import Driver
from holdem_desktop.ui.shell.app import application
from holdem_desktop.ui.shell.services import Services
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.scene.animator import Animator
from holdem_desktop.ui.table.why import WhySheet
from tests.benchmarks.paint import TimedWindow
from tests.support.explaining import explained


def play(driver, text, view, shown):
    """Returns the seconds until the sheet is first painted, which is before anything moves."""
    game = GameModel(driver.services.settings)
    game.open(text.roster)
    sheet = WhySheet(game, view, [shown])
    start = time.perf_counter()
    driver.window.paints = []
    driver.window.open_sheet(sheet)
    driver.until(lambda: driver.window.paints)
    opening = time.perf_counter() - start
    driver.window.paints = paints
    animator = sheet.view.animator
    driver.until(
        lambda: sheet.model.beat is shown.still and animator.state() is Animator.State.Stopped
    )
    driver.window.paints = None
    sheet.dismiss()
    QTest.qWait(300)  # The page under it is painted again, which is no part of the next one.
    return opening


if __name__ == "__main__":
    application()
    paints, openings, played = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        services = Services(Path(folder), seed=1)
        window = TimedWindow(services)
        window.resize(1920, 1080)
        driver = Driver(window, patience=120)
        for seats in (6, 10):
            for text, view, shown in explained(seats, 2):
                kind = (seats, type(shown.still.diagram), shown.subject.thing, len(shown.beats) > 4)
                if shown.length and kind not in played:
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
