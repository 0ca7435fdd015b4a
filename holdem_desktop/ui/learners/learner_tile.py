"""One learner, as a portrait to click."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.storage.learners import Learner
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.settings_model import known_portrait
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour


class LearnerTile(Button):
    def __init__(self, learner: Learner, face: int) -> None:
        super().__init__("", "row")
        self.learner, self._face = learner, face
        self.setAccessibleName(learner.title)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self._face + 52, self._face + 46) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        side = self._face * scale
        face = QRectF(box.center().x() - side / 2, 10 * scale, side, side)
        name = QRectF(5 * scale, face.bottom() + 4 * scale, box.width() - 8 * scale, 24 * scale)
        fill = Colour.RAISED if self.underMouse() else Colour.PANEL
        edge = Colour.TEXT if self.hasFocus() else Colour.LINE
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, box, 14 * scale, fill, edge, 1 + self.hasFocus())
            art.draw_portrait(painter, known_portrait(self.learner.settings.portrait), face)
            art.write(painter, name, self.learner.title, theme.font(16 * scale, 600), Colour.TEXT)
