"""The coach's face, and the signs for its grades."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.labels import Drawing
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

GRADE_COLOURS = (Colour.GAIN, Colour.PICK, Colour.ACCENT, Colour.MISTAKE, Colour.BLUNDER)
"""From good to blunder."""
_SIGNS = {Grade.CLOSE: "≈", Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def coach_face(side: int) -> Drawing:
    face = Drawing(side, side, lambda painter, box: art.draw(painter, "coach", box))
    face.setAccessibleName(tr("The coach"))
    return face


def draw_grade(painter: QPainter, grade: Grade, box: QRectF) -> None:
    art.rounded(painter, box, box.width() / 2, GRADE_COLOURS[grade])
    if grade is Grade.GOOD:
        art.draw(painter, "icons/tick", box, Colour.ON_ACCENT)
    else:
        art.write(
            painter, box, _SIGNS[grade], theme.font(box.height() * 0.66, 800), Colour.ON_ACCENT
        )


class GradeButton(Button):
    """A grade's sign."""

    def __init__(self) -> None:
        super().__init__("", "sign")
        self.grade = Grade.GOOD
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_grade(self, grade: Grade, what: str) -> None:
        self.grade = grade
        self.setText(what)
        self.setAccessibleName(f"{grade.word}: {what}")
        self.setToolTip(self.accessibleName())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, whole = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        side = min(whole.height() - 3 * scale, 22 * scale)
        margin = (whole.height() - side) / 2
        fill = Colour.LINE if self.underMouse() else None
        edge = Colour.TEXT if self.hasFocus() or self.isChecked() else None
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, whole, whole.height() / 2, fill, edge, 1.5 * scale)
            draw_grade(painter, self.grade, QRectF(1 + margin, 1 + margin, side, side))
