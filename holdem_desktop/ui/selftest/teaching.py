"""The part of `--self-test` that a teacher would use."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from holdem_desktop.game.roster import HERO
from holdem_desktop.ui.learn.course_page import CoursePage
from holdem_desktop.ui.learn.lesson_page import LessonPage
from holdem_desktop.ui.presenting.section import PresenterPage
from holdem_desktop.ui.printing.paper import A4
from holdem_desktop.ui.printing.print_sheet import PrintSheet, pdf_of
from holdem_desktop.ui.selftest.driver import Driver, require
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.teach.class_page import ClassPage
from holdem_desktop.ui.teach.home_page import TeachersHome
from holdem_desktop.ui.teach.maker_page import MakerPage
from holdem_desktop.ui.teach.question_sheet import QuestionSheet


def teaching(driver: Driver) -> Iterator[str]:
    driver.open_section("learn").go_home()
    driver.click(driver.expect(CoursePage).teach_button)
    home = driver.expect(TeachersHome)
    yield "teachers"
    driver.click(home.class_button)
    (learner,) = driver.expect(ClassPage).overview.learners
    require(learner.solved, "the class's overview lacks a solved exercise")
    yield "class"
    driver.key("Esc")
    driver.key("Ctrl+P")
    sheet = driver.expect(PrintSheet)
    require(b"/FontFile" in pdf_of(sheet.printout, A4), "a PDF file has no font")
    yield "print"
    driver.key("Esc")
    driver.click(home.maker_button)
    yield from _make_a_lesson(driver, driver.expect(MakerPage))


def _make_a_lesson(driver: Driver, page: MakerPage) -> Iterator[str]:
    driver.click(page.panel.question.pick_button)
    questions = driver.expect(QuestionSheet)
    yield "questions"
    driver.click(questions.buttons["winner"])
    driver.until(lambda: page.model.speech, "the step on the table")
    card = page.view.table_scene.point_of(Target(HERO, 0))
    QTest.mouseClick(page.tools.pad, Qt.MouseButton.LeftButton, pos=card)
    driver.until(lambda: page.model.explanation, "the mark")
    yield "maker"
    driver.click(page.try_button)
    driver.click(driver.expect(LessonPage).chapters_button)
    driver.key("F9")
    presenter = driver.expect(PresenterPage)
    driver.until(lambda: presenter.model.speech, "the question")
    require(not presenter.caption.text(), "the answer shows before it is asked for")
    driver.key("PgDown")
    require(presenter.caption.text(), "the answer does not show")
    yield "presenting"
    driver.key("Esc")
    driver.click(driver.expect(MakerPage).back_button)
