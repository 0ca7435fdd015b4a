"""The action log's view, which follows its last line unless the user has scrolled back."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.list_model import Index
from holdem_desktop.ui.common.list_view import WRAPPED, ItemDelegate, ListView, wrapped_height
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.log_model import LogModel
from holdem_desktop.ui.table.table_text import LogLine
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_LINE_STYLES = {
    # The colour and the weight.
    "plain": (Colour.TEXT, 400),
    "quiet": (Colour.QUIET, 400),
    "notice": (Colour.GAIN, 400),
    "street": (Colour.TEXT, 700),
    "hand": (Colour.QUIET, 700),
    "win": (Colour.ACCENT, 600),
}
_CARD_PITCH = 41


class LogDelegate(ItemDelegate[LogLine]):
    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self._settings = settings

    def item_height(self, item: LogLine, width: float, scale: float) -> float:
        text = wrapped_height(item.text, _font(item, scale), _text_width(item, width, scale))
        return text + (18 * item.rule_above + (12 if item.cards else 5)) * scale

    def paint_item(self, painter: QPainter, item: LogLine, box: QRectF, scale: float) -> None:
        """Cached: every new line scrolls them all, and laying out text again would cost a frame."""
        key = f"{item} {self._settings.values.four_colours}"
        art.paint_cached(painter, box, key, partial(self._paint_line, item, scale))

    def _paint_line(self, line: LogLine, scale: float, painter: QPainter, box: QRectF) -> None:
        if line.rule_above:
            painter.fillRect(QRectF(0, 9 * scale, box.width() - 6, 1), Colour.LINE.qcolor)
            box.setTop(16 * scale)
        text_box = QRectF(0, box.top(), _text_width(line, box.width(), scale), box.height())
        painter.setFont(_font(line, scale))
        painter.setPen(_LINE_STYLES[line.tone][0].qcolor)
        painter.drawText(text_box, WRAPPED, line.text)
        four_colours = self._settings.values.four_colours
        for place, card in enumerate(line.cards):
            left = text_box.right() + (3 + _CARD_PITCH * place) * scale
            small = QRectF(left, box.center().y() - 11 * scale, 38 * scale, 22 * scale)
            art.draw_small_card(painter, card, small, four_colours=four_colours)


def _font(line: LogLine, scale: float) -> QFont:
    return theme.font(theme.BODY * scale, _LINE_STYLES[line.tone][1])


def _text_width(line: LogLine, width: float, scale: float) -> float:
    return width - (6 + _CARD_PITCH * len(line.cards)) * scale


class LogView(ListView):
    def __init__(self, game: GameModel) -> None:
        super().__init__(tr("Action log"), LogModel(game), LogDelegate(game.settings))
        self._following = True
        bar = self.verticalScrollBar()
        bar.actionTriggered.connect(
            lambda: self._keep_at_end(bar.sliderPosition() >= bar.maximum())
        )
        bar.rangeChanged.connect(lambda: self._keep_at_end(self._following))
        game.opened.connect(lambda: self._keep_at_end(True))
        game.settings.changed.connect(self.viewport().update)

    def currentChanged(self, current: Index, previous: Index) -> None:
        if self.hasFocus():  # Someone is reading back with the keyboard.
            self._following = current.row() == self.model().rowCount() - 1
        super().currentChanged(current, previous)

    def _keep_at_end(self, following: bool) -> None:
        self._following = following
        if following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
