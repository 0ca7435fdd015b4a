"""The teacher's pages with a full class and a full table, for the walks of `sweep`."""

from holdem_desktop.lessons.course import course_files
from holdem_desktop.lessons.lesson_file import lesson_text
from holdem_desktop.lessons.making.draft import draft_from
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.navigation import TeachersPage
from holdem_desktop.ui.learners.chooser import Chooser
from holdem_desktop.ui.shell.keys_sheet import TEACHING_TAB
from tests.support.classes import LONG_NAME, enrol


def teaching_pages(driver):
    window, services = driver.window, driver.services
    enrol(services.profile, [f"{LONG_NAME} {number}" for number in range(29)])
    window.bar.learner_button.show()
    window.go(TeachersPage())
    home = window.page
    driver.click(home.class_button)
    yield "large-class"
    driver.key("Esc")
    driver.click(home.tiles[Command.PRESENT])
    yield "what-to-present"
    driver.key("Esc")
    driver.click(home.tiles[Command.PRINT])
    window.sheet.what.choose(3)
    yield "worksheet"
    driver.key("Esc")
    driver.key("F1")
    driver.click(window.sheet.tabs.buttons[TEACHING_TAB])
    yield "teaching-keys"
    driver.key("Esc")
    driver.click(home.maker_button)
    yield from _maker(driver, window.page)
    yield from _chooser(driver)


def _maker(driver, page):
    draft = draft_from(lesson_text(course_files()[0]), lambda text: tr(Message(text, "lesson")))
    page.maker.open(draft, None)
    page.maker.go_to(0, 2)
    driver.until(lambda: page.model.view and page.model.view.state.board)
    yield "maker-play"
    page.maker.ask("choice")
    yield "maker-choice"
    page.maker.undo()
    driver.click(page.panel.cards_button)
    sheet = driver.window.sheet
    sheet.seats.choose(10)
    driver.click(sheet.random_button)
    yield "maker-cards"
    driver.key("Esc")
    driver.services.own_lessons.keep("mine.toml", draft.as_file())
    driver.open_section("learn").go_home()
    yield "own-lessons"


def _chooser(driver):
    window, look = driver.window, driver.services.settings.values
    driver.window = chooser = Chooser(driver.services.profile, look)
    try:
        chooser.resize(window.size())
        chooser.show()
        chooser.activateWindow()
        driver.until(chooser.isActiveWindow)
        chooser.register.remove(chooser.tiles[-1].learner)
        yield "chooser"
        driver.click(chooser.add_button)
        yield "new-learner"
    finally:
        driver.window = window
        chooser.close()
        chooser.deleteLater()
        window.activateWindow()
        driver.until(window.isActiveWindow)
