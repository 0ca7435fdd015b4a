"""The coach's face, and the signs for its grades."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.ui.common.labels import Drawing
from holdem_desktop.ui.common.layouts import Button
from holdem_desktop.ui.theme import art, theme

_SIGNS = {Grade.CLOSE: "≈", Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def coach_face(side: int) -> Drawing:
    face = Drawing(side, side, lambda painter, box: art.draw(painter, "coach", box))
    face.setAccessibleName("The coach")
    return face


def draw_grade(painter: QPainter, grade: Grade, box: QRectF) -> None:
    art.rounded(painter, box, box.width() / 2, theme.GRADES[grade])
    if grade is Grade.GOOD:
        art.draw(painter, "icons/tick", box, theme.INK)
    else:
        art.write(painter, box, _SIGNS[grade], theme.font(box.height() * 0.66, 800), theme.INK)


class GradeButton(Button):
    """A grade's sign, with a line of text beside it if it is `wide`."""

    def __init__(self, *, wide: bool) -> None:
        super().__init__("", "small" if wide else "sign")
        self._wide, self.grade, self.figure = wide, Grade.GOOD, ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_grade(self, grade: Grade, what: str, figure: str = "") -> None:
        self.grade, self.figure = grade, figure
        self.setText(what)
        self.setAccessibleName(f"{grade.word}: {what} {figure}".strip())
        self.setToolTip(f"{grade.word}: {what}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, whole = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        side = min(whole.height() - 3 * scale, 22 * scale)
        margin = (whole.height() - side) / 2
        sign = QRectF(1 + margin, 1 + margin, side, side)
        wide, lit = self._wide, self.hasFocus() or self.isChecked()
        with art.smooth(QPainter(self)) as painter:
            fill = theme.LINE if self.underMouse() else theme.RAISED if wide else None
            radius = 8 * scale if wide else whole.height() / 2
            art.rounded(painter, whole, radius, fill, theme.TEXT if lit else None, 1.5 * scale)
            draw_grade(painter, self.grade, sign)
            if wide:
                font, words = theme.font(14 * scale), whole.adjusted(38 * scale, 0, -10 * scale, 0)
                art.write(painter, words, self.figure, font, theme.QUIET, art.RIGHT)
                words.setRight(words.right() - art.text_width(self.figure, font) - 6 * scale)
                art.write(painter, words, self.text(), font, theme.TEXT, art.LEFT, shrink=0.9)
