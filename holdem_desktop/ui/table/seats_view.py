"""The list of players, each with a portrait, a stack and a style."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.list_model import ITEM_ROLE, Index
from holdem_desktop.ui.common.list_view import WRAPPED, ItemDelegate, ListView, wrapped_height
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.seats_model import SeatRow, SeatsModel
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour


class SeatDelegate(ItemDelegate[SeatRow]):
    def item_height(self, item: SeatRow, width: float, scale: float) -> float:
        habit = wrapped_height(item.habit, theme.font(14 * scale), width - 60 * scale)
        return 58 * scale + (habit if item.habit else 0)

    def paint_item(self, painter: QPainter, item: SeatRow, box: QRectF, scale: float) -> None:
        face = QRectF(0, box.top() + 5 * scale, 44 * scale, 44 * scale)
        art.draw_portrait(painter, item.portrait, face)
        height = (20 if item.style else 44) * scale
        line = QRectF(54 * scale, face.top(), box.width() - 60 * scale, height)
        strong, plain = theme.font(15 * scale, 600), theme.font(14 * scale)
        art.write(painter, line, item.stack, strong, Colour.TEXT, art.RIGHT)
        name = line.adjusted(0, 0, -art.text_width(item.stack, strong) - 8 * scale, 0)
        art.write(painter, name, item.name, strong, Colour.TEXT, art.LEFT, shrink=1)
        style = line.translated(0, 21 * scale)
        art.write(painter, style, item.style, plain, Colour.ACCENT, art.LEFT)
        painter.setFont(plain)
        painter.setPen(Colour.QUIET.qcolor)
        habit = line.translated(0, 42 * scale)
        habit.setHeight(box.height() - 58 * scale)
        painter.drawText(habit, WRAPPED | Qt.TextFlag.TextDontClip, item.habit)


class SeatsView(ListView):
    opened = Signal(int)

    def __init__(self, game: GameModel) -> None:
        super().__init__(tr("Players"), SeatsModel(game), SeatDelegate())
        self.clicked.connect(self._open)
        self.activated.connect(self._open)

    def _open(self, index: Index) -> None:
        self.opened.emit(index.data(ITEM_ROLE).seat)
