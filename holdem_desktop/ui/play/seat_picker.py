"""The part of a set-up page that picks each seat's opponent and level."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.rules import MOST_SEATS
from holdem_desktop.game.roster import SeatChoice
from holdem_desktop.players.characters import CHARACTERS, Level
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.choices import Dropdown, Segments
from holdem_desktop.ui.common.labels import Drawing
from holdem_desktop.ui.common.layouts import column, headed, row, set_width
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour


class _SeatRow(QWidget):
    def __init__(self, number: int, levels: tuple[Level, ...]) -> None:
        super().__init__()
        self._number = number
        names = {None: tr("Anyone")} | {each: each.title for each in CHARACTERS}
        self.character = Dropdown(tr("Opponent {number}", number=number), names)
        self.character.setMaxVisibleItems(len(names))
        titles = {level: level.title for level in levels}
        self.level = Segments(tr("Level of opponent {number}", number=number), titles, Level.CLUB)
        set_width(self.character, 140)
        face = Drawing(30, 30, self._paint)
        self.character.currentIndexChanged.connect(lambda: face.update())
        self.setLayout(row(face, self.character, self.level, gap=8))

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        if character := self.character.value:
            art.draw_portrait(painter, character.portrait, box)
        else:
            art.rounded(painter, box, box.width() / 2, Colour.GROUND)
            art.write(painter, box, str(self._number), theme.font(15, 600), Colour.QUIET)


class SeatPicker(QWidget):
    changed = Signal()

    def __init__(self, levels: tuple[Level, ...]) -> None:
        super().__init__()
        self.setObjectName("seat-picker")  # Low rows, so that nine fit the smallest window.
        self.rows = [_SeatRow(number, levels) for number in range(1, MOST_SEATS)]
        self.setLayout(headed(tr("Clockwise from your left"), column(*self.rows, gap=3)))
        for each in self.rows:
            each.character.currentIndexChanged.connect(self.changed)

    @property
    def value(self) -> tuple[SeatChoice, ...]:
        """For the largest table: a smaller one takes the first few."""
        return tuple(SeatChoice(each.level.value, each.character.value) for each in self.rows)

    def show_seats(self, count: int) -> None:
        self.setHidden(not count)
        for number, each in enumerate(self.rows):
            each.setHidden(number >= count)

    def show_value(self, choices: tuple[SeatChoice, ...]) -> None:
        for each, choice in zip(self.rows, choices, strict=False):
            if choice.level in each.level.buttons:
                each.level.show_value(choice.level)
            each.character.choose(choice.character)
