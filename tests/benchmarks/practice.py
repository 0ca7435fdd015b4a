"""How long the Practise page makes the user wait: `python run.py benchmark practice`."""

import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QTimer

from holdem_desktop.coach.topics import Topic
from holdem_desktop.engine.rules import Structure
from holdem_desktop.practice.game_choice import GameChoice
from holdem_desktop.practice.typed_setup import prizes_from
from holdem_desktop.ui.selftest.driver import Driver
from holdem_desktop.ui.shell.app import application
from holdem_desktop.ui.shell.services import Services
from holdem_desktop.ui.shell.window import Window
from tests.ui.practice.practising import keys, open_practise

QUESTIONS, THINKING = 8, 1.0
"""In each topic, and the seconds before each answer: far quicker than a person."""
LINES = {
    GameChoice(): "F F F R F C ks7h2h C R C 9c C R C 3d C R",
    GameChoice(seats=2): "R R R R",
    GameChoice(Structure.LIMIT): "F R F F F",
    GameChoice(seats=9, depth=40): "C C R F C F F F R",
    GameChoice(rivals="home"): "C C F R C C C C js9h4h C C R C F F F 2d C R",
    GameChoice(seats=4, depth=12, prizes=prizes_from("50 30 20")): "F R F",
}


def timed(driver, act, done=lambda: True):
    """Milliseconds until it is painted."""
    start = time.perf_counter()
    act()
    driver.until(done)
    driver.settle()
    return 1000 * (time.perf_counter() - start)


def think(driver, seconds):
    end = time.monotonic() + seconds
    driver.until(lambda: time.monotonic() > end)


def report(name, times):
    print(f"{name}: median {median(times):.0f} ms, longest {max(times):.0f} ms, of {len(times)}")


def trainer(driver, practise):
    first, answers, following = [], [], []
    for topic in Topic:
        session = practise.trainer.session
        first.append(timed(driver, lambda t=topic: practise.train(t), lambda s=session: s.question))
        for _ in range(QUESTIONS):
            think(driver, THINKING)
            answers.append(timed(driver, lambda: driver.key("C")))
            following.append(
                timed(driver, lambda: driver.key("Return"), lambda s=session: s.question)
            )
        practise.go_home()
    report("a round's first question", first)
    report("an answer's values and range", answers)
    report("the next question", following)


def charts(driver, practise):
    stored, solved = [], []
    driver.click(practise.home.charts_button)
    model = practise.charts.model
    for game, line in LINES.items():
        practise.choice.choose(game)
        model.line.change(game.draft(), 0)
        think(driver, 2)
        for word in line.split():
            think(driver, 3 if model.line.request else 0.2)  # Choosing cards takes a while.
            took = timed(driver, lambda word=word: keys(driver, word))
            if model.strategy:
                stored.append(took)
            elif model.line.turn:
                solved.append(took + timed(driver, int, lambda: model.strategy))
        if game == GameChoice():  # Every round of the line is then solved again.
            deeper = partial(practise.choice.choose, GameChoice(depth=150))
            report(
                "a river chart, after a change of depth",
                [timed(driver, deeper, lambda: model.strategy)],
            )
    report("a stored chart", stored)
    report("any other chart", solved)


if __name__ == "__main__":
    application()
    with tempfile.TemporaryDirectory() as folder:
        services = Services(Path(folder), seed=1)
        window = Window(services)
        window.resize(1440, 900)
        driver, ticks = Driver(window, patience=60), []
        print(f"opening the page: {timed(driver, lambda: open_practise(driver)):.0f} ms")
        clock = QTimer(interval=5, timeout=lambda: ticks.append(time.perf_counter()))
        clock.start()
        for part in (charts, trainer):
            part(driver, window.sections["practise"])
            window.sections["practise"].go_home()
        gaps = [1000 * (later - earlier) for earlier, later in pairwise(ticks)]
        print(f"the longest that the window did not answer: {max(gaps):.0f} ms")
        window.close()
        services.close()
