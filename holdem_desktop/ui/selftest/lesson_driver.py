"""Answers exercises through the real window, for `--self-test` and the tests."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.actions import Action, Kind
from holdem_desktop.lessons.question import Answer, Pick
from holdem_desktop.ui.common.cell_grid import CellGrid
from holdem_desktop.ui.learn.lesson_page import LessonPage
from holdem_desktop.ui.learn.section import LearnSection
from holdem_desktop.ui.learn.step_state import StepPhase
from holdem_desktop.ui.selftest.driver import Driver, Stuck

_KEYS = {Kind.FOLD: "F", Kind.CHECK: "C", Kind.CALL: "C", Kind.SHOW: "S", Kind.MUCK: "M"}


class LessonDriver:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver

    @property
    def page(self) -> LessonPage:
        """The one on show, which may be a drill's, or else the course's."""
        shown = self._driver.window.page
        return shown if isinstance(shown, LessonPage) else self._driver.section(LearnSection).lesson

    def wait_for_question(self) -> bool:
        """Go on from an answer or an example, and skip the dealing. False if the chapter ends."""

        def asking() -> bool:
            return self.page.exercise_model.phase is StepPhase.ASKING

        def arrived() -> bool:
            if self.page.isVisible() and not (asking() or self.page.model.skipping):
                self._driver.key("Return")
            return asking() or not self.page.isVisible()

        self._driver.until(arrived, "a question")
        self._driver.settle()
        return self.page.isVisible()

    def give(self, answer: Answer, *, by_mouse: bool) -> None:
        exercise_model = self.page.exercise_model
        question = exercise_model.question
        if question.pick is Pick.ACTION:
            self._act(answer[0], by_mouse)
        elif question.pick is Pick.OPTION or not answer:
            self._press(str(answer[0] + 1) if answer else "N", by_mouse)
        elif question.count == 1:
            self._pick(answer[0], by_mouse)
        else:
            for value in (*exercise_model.picked, *answer):  # The last try is put back first.
                self._pick(value, by_mouse)
            self._press("Enter", by_mouse)

    def _press(self, key: str, by_mouse: bool) -> None:
        button = self._driver.button(key)
        if button is None:
            raise Stuck(f"no button answers to {key}")
        self._driver.click(button) if by_mouse else self._driver.key(key)

    def _act(self, action: Action, by_mouse: bool) -> None:
        controls = self.page.controls
        if action.aggressive and controls.model.has_slider:
            self.page.view.setFocus()
            self._driver.type(str(action.to))
        for _ in range(2):
            if controls.model.typing and not by_mouse:
                self._driver.key("Return")
            else:
                self._press(_KEYS.get(action.kind, "R"), by_mouse)
            if not controls.model.unconfirmed:
                break

    def _pick(self, value: int, by_mouse: bool) -> None:
        page, pick = self.page, self.page.exercise_model.question.pick
        self._driver.settle()
        if pick is Pick.CATEGORY:
            row = next(
                row for category, row in page.aids.rankings.rows.items() if category == value
            )
            if by_mouse:
                self._driver.click(row)
            else:
                self._repeat("Tab", row.hasFocus)
                self._driver.key("Space")
        elif pick is Pick.CELL:
            self._pick_cell(page.grid_question.grid, value, by_mouse)
        elif pick in (Pick.POCKET, Pick.DECK):
            self._pick_cell(page.deck, page.deck.cell_of(value), by_mouse)
        else:
            target = next(
                place for place, held in page.exercise_model.targets.items() if held == value
            )
            if by_mouse:
                page.model.cut()
                self._click_at(page.view.viewport(), page.view.table_scene.point_of(target))
            else:
                self._repeat("Right", lambda: page.model.overlay.cursor == target)
                self._driver.key("Space")

    def _pick_cell(self, cells: CellGrid, cell: int, by_mouse: bool) -> None:
        if by_mouse:
            self._click_at(cells, cells.box(cell).center().toPoint())
            return
        wanted = cells.box(cell)
        self._repeat("Right", lambda: cells.keyed and cells.box(cells.current).x() == wanted.x())
        self._repeat("Down", lambda: cells.current == cell)
        self._driver.key("Space")

    def _click_at(self, widget: QWidget, point: QPoint) -> None:
        if not widget.isVisible():
            raise Stuck(f"{widget.accessibleName()} cannot be clicked")
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)

    def _repeat(self, key: str, done: Callable[[], bool]) -> None:
        for _ in range(100):
            if done():
                return
            self._driver.key(key)
        raise Stuck(f"{key} never gets there")
