"""Getting to a place in the course, by clicks."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from holdem_desktop.ui.learn.step_state import StepPhase


def open_learn(driver):
    driver.click(driver.window.bar.tabs["learn"])
    return driver.window.sections["learn"]


def open_chapter(driver, name, exercise=None):
    """At the first step of the exercise that has this title, once the table is dealt."""
    learn = open_learn(driver)
    driver.click(learn.course_page.path.tiles[name])
    page = learn.lesson
    if exercise:
        driver.settle()
        number = [each.title for each in page.session.chapter.exercises].index(exercise)
        at = page.step_indicator.box(number).center().toPoint()
        QTest.mouseClick(page.step_indicator, Qt.MouseButton.LeftButton, pos=at)
    dealt(driver, page)
    return page


def dealt(driver, page):
    driver.until(lambda: page.model.skip() or page.exercise_model.phase is not StepPhase.DEALING)
    driver.settle()
