"""Makes the README's pictures from the real window: `python packaging/make_screenshots.py`.

It needs Pillow, which the `package` extra has.
"""

import os
import tempfile
from pathlib import Path

from holdem_desktop.engine.rules import Street
from holdem_desktop.learn.course import course
from holdem_desktop.ui.app import application
from holdem_desktop.ui.driver import Driver
from holdem_desktop.ui.models.profile import Profile
from holdem_desktop.ui.models.study import ChapterStudy
from holdem_desktop.ui.pupil import Pupil
from holdem_desktop.ui.window import Window

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"


def save(driver: Driver, name: str) -> None:
    for _ in range(5):
        driver.settle()
    driver.window.grab().save(str(PICTURES / f"{name}.png"))


def table(driver: Driver) -> None:
    """The first flop on which the user faces a bet with a draw."""
    driver.window.play_now()
    guide = driver.table.panel.guide
    while True:
        driver.skip_to_prompt()
        view, options = driver.model.view, driver.model.prompt.betting
        on_flop = view and view.state.street is Street.FLOP
        if (
            on_flop
            and options
            and options.call
            and any("flush" in r.label for r in guide.outs.rows)
        ):
            break
        driver.answer("C Space" if view and not view.state.board else "F M Space", by_mouse=False)
    driver.until(lambda: guide.equity.text() != "…")
    save(driver, "table")


def lesson(driver: Driver) -> None:
    learn, pupil = driver.window.show_learn(), Pupil(driver)
    kickers = next(chapter for chapter in course() if chapter.id == "kickers")
    learn.open_chapter(kickers)
    learn.lesson.begin(ChapterStudy(driver.window.profile, kickers, 1))
    pupil.wait_for_question()
    pupil.give(learn.lesson.tutor.question.solution, by_mouse=True)
    learn.lesson.model.cut()
    save(driver, "lesson")


def hands(driver: Driver) -> None:
    driver.window.play_now()
    last = driver.model.hand_number + 12
    while driver.model.hand_number < last:
        driver.answer("C M Space", by_mouse=False)
        driver.skip_to_prompt()
    driver.window.show_hands()
    save(driver, "hands")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        profile = Profile(Path(folder))
        profile.update(auto_deal=False)
        window = Window(profile, seed=6)
        window.resize(1440, 900)
        for picture in (table, lesson, hands):
            picture(Driver(window))
        window.close()
        profile.close()
