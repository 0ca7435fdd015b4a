"""The results by position, each with a bar and its interval."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView

from holdem_desktop.stats.report import FEWEST_HANDS, blinds, unsigned
from holdem_desktop.text.sentences import hand_count
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.list_view import ItemDelegate, ListView
from holdem_desktop.ui.progress.positions_model import PositionRow, PositionsModel
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour


class PositionDelegate(ItemDelegate[PositionRow]):
    def item_height(self, item: PositionRow, width: float, scale: float) -> float:
        return 44 * scale

    def paint_item(self, painter: QPainter, item: PositionRow, box: QRectF, scale: float) -> None:
        result, strong, plain = item.result, theme.font(15 * scale, 600), theme.font(14 * scale)
        painter.fillRect(QRectF(box.left(), box.top(), box.width(), 1), Colour.LINE.qcolor)
        upper = QRectF(
            4 * scale, box.center().y() - 20 * scale, box.width() - 8 * scale, 20 * scale
        )
        lower = upper.translated(0, 20 * scale)
        art.write(painter, upper, item.position.title, strong, Colour.TEXT, art.LEFT)
        art.write(painter, lower, hand_count(result.hands), plain, Colour.QUIET, art.LEFT)
        if not result.hands:
            return
        total = tr("{figure} bb in all", figure=blinds(result.adjusted))
        art.write(painter, lower, total, plain, Colour.QUIET, art.RIGHT)
        if result.hands < FEWEST_HANDS:
            art.write(painter, upper, tr("Too early to tell"), strong, Colour.QUIET, art.RIGHT)
            return
        rate = f"{blinds(result.rate)} ± {unsigned(result.margin)}"
        art.write(painter, upper, rate, strong, Colour.TEXT, art.RIGHT)
        self._paint_bar(painter, item, box.adjusted(130 * scale, 0, -150 * scale, 0), scale)

    def _paint_bar(self, painter: QPainter, item: PositionRow, box: QRectF, scale: float) -> None:
        result, unit = item.result, box.width() / 2 / item.widest
        x, y = box.center().x(), box.center().y()
        bar = QRectF(x, y - 9 * scale, result.rate * unit, 18 * scale).normalized()
        art.rounded(painter, bar, 3 * scale, Colour.CALL if result.rate > 0 else Colour.ALL_IN)
        painter.fillRect(QRectF(x, box.top(), 1, box.height()), Colour.QUIET.qcolor)
        left, width = x + (result.rate - result.margin) * unit, 2 * result.margin * unit
        painter.fillRect(QRectF(left, y - scale, width, 2 * scale), Colour.TEXT.qcolor)
        for end in (left, left + width):
            cap = QRectF(end - scale, y - 5 * scale, 2 * scale, 10 * scale)
            painter.fillRect(cap, Colour.TEXT.qcolor)


class PositionsView(ListView):
    def __init__(self) -> None:
        self.results = PositionsModel()
        super().__init__(tr("Results by position"), self.results, PositionDelegate())
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
