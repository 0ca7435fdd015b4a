"""How long the first stage of the course takes a slow reader, in the real window.

The cards move at their normal speed, and nothing is skipped. Reading and clicking are added by
count: 150 words a minute, two seconds for each click, and five more for each decision in the game.
The arguments are a seed, and then `call` for a learner who never folds.
"""

import sys
import tempfile
import time
from pathlib import Path

from holdem_desktop.lessons.path import STAGES
from holdem_desktop.ui.learn.step_state import StepPhase
from holdem_desktop.ui.selftest.driver import Driver
from holdem_desktop.ui.selftest.lesson_driver import LessonDriver
from holdem_desktop.ui.shell.app import application
from holdem_desktop.ui.shell.services import Services
from holdem_desktop.ui.shell.window import Window

A_WORD, A_CLICK, A_DECISION = 0.4, 2, 5
SEED, CALLS_EVERYTHING = int(sys.argv[1]) if sys.argv[1:] else 1, "call" in sys.argv


def reading(page):
    """An explanation plays while its words are read."""
    watching = page.model.explanation.length / 1000 if page.model.explanation else 0
    return max(watching, A_WORD * len(page.view.speaker.bubble.plain.split()))


def chapter(driver, page):
    seconds = 0
    while page.isVisible():
        model = page.exercise_model
        driver.until(lambda model=model: model.phase is not StepPhase.DEALING)
        seconds += reading(page) + A_CLICK
        if model.phase is StepPhase.ASKING:
            seconds += A_CLICK * len(model.question.solution[1:])
            LessonDriver(driver).give(model.question.solution, by_mouse=True)
        else:
            driver.key("Return")
    return seconds


def game(driver, page):
    """Faced with a bet, the learner folds when the coach says "weak" or "no pair"."""
    seconds = 0
    while page.isVisible():
        driver.until(lambda: page.model.waiting_for_user)
        seconds += reading(page) + (A_DECISION if page.model.prompt.betting else A_CLICK)
        options, said = page.model.prompt.betting, page.view.speaker.bubble.plain
        poor = "weak" in said or "no pair" in said
        folds = options and options.call and poor and not CALLS_EVERYTHING
        driver.click(next(filter(None, map(driver.button, ("F" if folds else "C", "M", "Space")))))
    return seconds


if __name__ == "__main__":
    application()
    with tempfile.TemporaryDirectory() as folder:
        services = Services(Path(folder), seed=SEED)
        driver, total = Driver(Window(services), patience=60), 0
        driver.click(driver.play.start_page.teach_button)
        for stop in STAGES[0].stops:
            start = time.monotonic()
            seconds = (game if stop.is_game else chapter)(driver, driver.window.page)
            seconds += time.monotonic() - start
            total += seconds
            print(f"{stop.id}: {seconds:.0f} s", flush=True)
            driver.click(driver.window.sheet.next_button)
        driver.window.close()
        services.close()
    print(f"The first stage: {total / 60:.1f} minutes")
