"""Opens every page and sheet, and names the text that does not fit.

`python -m tests.ui.sweep 1024x640 FOLDER` also saves a picture of each, to be looked at.
"""

import os
import sys
import tempfile
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import (
    QAbstractButton,
    QLabel,
    QLineEdit,
    QPushButton,
    QStyle,
    QStyleOptionButton,
)

from holdem_desktop.engine.actions import SHOW, BettingOptions
from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.cash import CashConfig
from holdem_desktop.game.table import TableSetup
from holdem_desktop.lessons.course import course
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.learn.lesson_session import ChapterSession
from holdem_desktop.ui.selftest import runner
from holdem_desktop.ui.selftest.driver import Driver
from holdem_desktop.ui.selftest.lesson_driver import LessonDriver
from holdem_desktop.ui.shell.app import application
from holdem_desktop.ui.shell.window import Window
from tests.support.stacked_deck import set_stacks
from tests.support.task_runner import script_opponents
from tests.ui.screen import writing

LONG_NAME = "Wolfeschlegelsteinhausen"


def misfits(driver):
    """What is cut off, or lies over something else, in the sheet or else the page on show."""
    driver.settle()
    driver.settle()
    top = driver.window.sheet or driver.window
    with writing() as painted:
        top.grab()
    faults = [
        f"cut short: {text}"
        for text, whole in painted.items()
        if not whole and LONG_NAME not in text
    ]
    kinds, boxes = (QAbstractButton, QLineEdit, QLabel), []
    for widget in (w for kind in kinds for w in top.findChildren(kind) if w.isVisible()):
        if widget.property("role") == "sign":
            continue  # A grade's sign shows no words, and shares its margins with the next.
        name = widget.text() or widget.accessibleName()
        box = widget.visibleRegion().boundingRect().translated(widget.mapTo(top, QPoint()))
        if 0 < box.width() < widget.width() or (name not in painted and _too_small(widget)):
            faults.append(f"cut off: {name}")
        if any(box.intersects(other) for other in boxes):
            faults.append(f"overlaps: {name}")
        boxes.append(box)
    return faults


def _too_small(widget):
    if not widget.text() or widget.visibleRegion().isEmpty():
        return False
    if not isinstance(widget, QLabel):
        return widget.fontMetrics().horizontalAdvance(widget.text()) > _room(widget)
    if widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height()
    return widget.sizeHint().expandedTo(widget.size()) != widget.size()


def _room(widget):
    """A button's words are cut off at its padding."""
    if not isinstance(widget, QPushButton):
        return widget.width()
    option, inside = QStyleOptionButton(), QStyle.SubElement.SE_PushButtonContents
    widget.initStyleOption(option)
    return widget.style().subElementRect(inside, option, widget).width()


def tour(driver):
    yield from runner.tour(driver)
    for part in (_sheets, _explore, _lessons, _tables):
        yield from part(driver)


def _sheets(driver):
    window = driver.window
    hands = window.show_hands()
    hands.go_home()
    driver.settle()
    driver.key("Down")
    for key, name in (("N", "note"), ("C", "copy"), ("Delete", "delete")):
        driver.key(key)
        yield name
        driver.key("Esc")
    driver.click(hands.list.export_button)
    yield "export"
    driver.key("Esc")
    window.retry_mistakes(of_last=0)
    yield "nothing-due"
    window.close_sheet()
    lesson = window.profile.folder / "class.toml"
    lesson.write_text("format = 1\ntitle = ", encoding="utf-8")
    window.open_files([lesson])
    yield "lesson-mistake"
    driver.key("Esc")
    window.report("Your latest play could not be saved, because the disk is full.")
    yield "banner"
    window.report("")
    driver.key("Ctrl+1")
    window.play.show_start()
    driver.click(window.play.start_page.cash_button)
    driver.click(list(window.page.level.buttons.values())[-1])
    yield "each-seat"
    driver.key("Esc")


def _explore(driver):
    learn = driver.window.show_learn()
    learn.go_home()
    driver.click(learn.map.explore_button)
    page = learn.explore
    driver.click(page.seats.buttons[10])
    for _ in range(3):
        driver.click(page.deal_button)
    driver.until(lambda: page.explore_model.equities)
    yield "explore-10"
    driver.click(page.mode.buttons[1])
    yield "explore-grid"


def _lessons(driver):
    """The first of each kind of question, asked and then answered."""
    learn, lesson_driver, met = driver.window.show_learn(), LessonDriver(driver), set()
    for chapter in course():
        for number, exercise in enumerate(chapter.exercises):
            step = exercise.steps[0]
            if (kind := (step.question.pick, step.aid)) not in met:
                met.add(kind)
                learn.open_chapter(chapter)
                learn.lesson.begin(ChapterSession(driver.window.profile, chapter, number))
                lesson_driver.wait_for_question()
                yield f"{chapter.id}-{number}"
                lesson_driver.give(step.question.solution, by_mouse=True)
                learn.lesson.model.cut()
                yield f"{chapter.id}-{number}-answered"


def _tables(driver):
    """Long names, seven-digit stacks, and everyone all in for a different amount."""
    window = driver.window
    window.profile.update(name=LONG_NAME)
    driver.key("Ctrl+1")
    for seats in (2, 6, 10):
        terms = CashConfig(Structure.NO_LIMIT, Decimal(1), Decimal(2))
        table = terms.open(TableSetup(LONG_NAME, seats=seats), 1)
        set_stacks(
            table,
            *(
                (9_876_543 - 876_543 * seat) * table.rules.money.chips(Decimal(1))
                for seat in range(seats)
            ),
        )
        table.seats[1] = replace(table.seats[1], name=f"{LONG_NAME} II")
        window.play.sit_at(table)
        script_opponents(driver.table.tasks, lambda view: _calling(view.options))
        driver.skip_to_prompt()
        driver.click(next(iter(driver.table.panel.tabs.buttons.values())))
        driver.type("8500001")
        yield f"table-{seats}-turn"
        driver.answer("R", by_mouse=False)
        driver.skip_to_prompt()
        yield f"table-{seats}-pots"
        while not driver.button("Space"):
            driver.answer("C S", by_mouse=False)
            driver.skip_to_prompt()
        yield f"table-{seats}-showdown"
        if seats == 10:
            driver.click(driver.table.deck_button)
            yield "fingerprint"
            driver.key("Esc")
            driver.key("L")
            driver.key("U")
            driver.key("End")
            yield "table-10-replay"
            driver.key("Esc")
        driver.click(driver.table.leave_button)
        driver.until(lambda: not driver.at_table)
    yield "large-result"
    window.show_hands()
    yield "large-hands"
    window.show_progress()
    yield "large-progress"


def _calling(options):
    return options.check_or_call if isinstance(options, BettingOptions) else SHOW


def main(size, pictures):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    pictures.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        profile = Profile(Path(folder))
        profile.update(auto_deal=False)
        window = Window(profile, seed=1)
        window.resize(*map(int, size.split("x")))
        driver = Driver(window, patience=60)
        try:
            for number, name in enumerate(tour(driver), start=1):
                for fault in misfits(driver):
                    print(f"{number:02}-{name}: {fault}", flush=True)
                window.grab().save(str(pictures / f"{number:02}-{name}.png"), quality=80)
        finally:
            window.close()
            profile.close()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
