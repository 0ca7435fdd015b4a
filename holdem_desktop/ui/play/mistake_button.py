"""A row of a game's summary: one mistake, with its cards, its street and its cost."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.coach.mistakes import Grade, GradedDecision
from holdem_desktop.engine.cards import Cards
from holdem_desktop.text.cards import card_names
from holdem_desktop.text.games import STREET_TITLES
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.grade_signs import draw_grade
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour


class MistakeButton(Button):
    def __init__(self, settings: SettingsModel) -> None:
        super().__init__("", "mistake")
        self._settings, self._grade = settings, Grade.MISTAKE
        self.pocket: Cards = ()
        self.street = self.cost = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        settings.changed.connect(self.update)

    def show_mistake(self, graded: GradedDecision, pocket: Cards, cost: str) -> None:
        self._grade, self.pocket, self.cost = graded.grade, pocket, cost
        self.street = tr(STREET_TITLES[graded.street])
        self.setText(graded.mistake.title if graded.mistake else "")
        what = f"{graded.grade.word}: {self.text()}"
        self.setAccessibleName(dotted(card_names(pocket), self.street, what, cost))
        self.setToolTip(what)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, whole = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        inside = whole.adjusted(42 * scale, 0, -10 * scale, 0)
        upper = QRectF(inside.left(), whole.center().y() - 23 * scale, inside.width(), 24 * scale)
        lower, font = upper.translated(0, 25 * scale), theme.font(14 * scale)
        sign = QRectF(10 * scale, whole.center().y() - 11 * scale, 22 * scale, 22 * scale)
        four_colours = self._settings.values.four_colours
        with art.smooth(QPainter(self)) as painter:
            fill = Colour.LINE if self.underMouse() else Colour.RAISED
            edge = Colour.TEXT if self.hasFocus() else None
            art.rounded(painter, whole, 8 * scale, fill, edge, 1.5 * scale)
            draw_grade(painter, self._grade, sign)
            for card in self.pocket:
                box = QRectF(round(upper.left()), round(upper.top()), 39 * scale, 24 * scale)
                art.stamp_small_card(painter, card, box, four_colours=four_colours)
                upper.setLeft(upper.left() + 42 * scale)
            art.write(painter, upper, self.cost, font, Colour.TEXT, art.RIGHT)
            upper.adjust(6 * scale, 0, -art.text_width(self.cost, font) - 6 * scale, 0)
            strong = theme.font(14 * scale, 600)
            art.write(painter, upper, self.street, strong, Colour.TEXT, art.LEFT)
            art.write(painter, lower, self.text(), font, Colour.QUIET, art.LEFT)
