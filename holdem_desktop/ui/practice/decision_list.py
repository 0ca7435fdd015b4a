"""The user's decisions in a finished hand on the free table, each with the coach's grade."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.coach.advice import Advice
from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.coach.wording import action_title
from holdem_desktop.text.games import STREET_TITLES
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.grade_signs import draw_grade
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.layouts import column, label
from holdem_desktop.ui.practice.free_table_model import FreeTableModel
from holdem_desktop.ui.table.table_text import TableText
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour


class _DecisionButton(Button):
    def __init__(self, model: FreeTableModel) -> None:
        super().__init__("", "mistake", lambda: model.line.go_to(self.point))
        self.point = 0
        self.grade: Grade | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, whole = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        middle = whole.center().y()
        line = QRectF(44 * scale, middle - 22 * scale, whole.width() - 52 * scale, 22 * scale)
        fill = Colour.LINE if self.underMouse() else Colour.RAISED
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, whole, 8 * scale, fill, Colour.TEXT if self.hasFocus() else None)
            if self.grade is not None:
                sign = QRectF(11 * scale, middle - 11 * scale, 22 * scale, 22 * scale)
                draw_grade(painter, self.grade, sign)
            art.write(
                painter, line, self.text(), theme.font(15 * scale, 600), Colour.TEXT, art.LEFT
            )
            below, verdict = line.translated(0, 22 * scale), self.accessibleDescription()
            art.write(painter, below, verdict, theme.font(14 * scale), Colour.QUIET, art.LEFT)


class DecisionList(QWidget):
    def __init__(self, model: FreeTableModel) -> None:
        super().__init__()
        self._model = model
        self.buttons: list[_DecisionButton] = []
        self._column = column(
            label(tr("Your decisions: click one for its reason"), "heading", wrap=True), gap=6
        )
        self.setLayout(self._column)

    def refresh(self, table_text: TableText) -> None:
        run, points = self._model.line.run, self._model.points_to_grade
        while len(self.buttons) < len(points):
            self.buttons.append(_DecisionButton(self._model))
            self._column.addWidget(self.buttons[-1])
        for number, button in enumerate(self.buttons):
            button.setVisible(number < len(points))
        for button, point in zip(self.buttons, points, strict=False):
            state, taken, study = (
                run.hand(point).state,
                run.taken(point),
                self._model.study_at(point),
            )
            assert taken is not None
            action = action_title(state, state.to_act or 0, taken, table_text.amount)
            graded = study.advice.graded if study and study.advice else None
            button.point, button.grade = point, graded.grade if graded else None
            button.setText(
                tr("{round}: {action}", round=STREET_TITLES[state.street], action=action)
            )
            button.setAccessibleDescription(_verdict(study and study.advice, table_text))
            button.update()
        self.setVisible(bool(points))


def _verdict(advice: Advice | None, table_text: TableText) -> str:
    if advice is None or (graded := advice.graded) is None:
        return tr("The coach is thinking")
    view, best = advice.view, advice.appraisal.advised.action
    better = tr(
        "Better: {action}", action=action_title(view.state, view.seat, best, table_text.amount)
    )
    return dotted(graded.grade.word, better * graded.grade.blamed)
