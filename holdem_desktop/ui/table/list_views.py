"""The side panel's item views: the action log and the players."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from holdem_desktop.ui.common.list_model import Index
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.log_model import LogModel
from holdem_desktop.ui.table.seats_model import SeatsModel
from holdem_desktop.ui.table.table_text import LogLine
from holdem_desktop.ui.theme import art, theme

_WRAPPED = art.LEFT | Qt.TextFlag.TextWordWrap
_LINE_STYLES = {
    # The colour and the weight.
    "plain": (theme.TEXT, 400),
    "quiet": (theme.QUIET, 400),
    "notice": (theme.GAIN, 400),
    "street": (theme.TEXT, 700),
    "hand": (theme.QUIET, 700),
    "win": (theme.ACCENT, 600),
}


def _height(text: str, font: QFont, width: float) -> int:
    return QFontMetrics(font).boundingRect(QRect(0, 0, int(width), 0), _WRAPPED, text).height()


class Rows(QTableView):
    """One column. A list view would measure every row again each time that one is added."""

    def __init__(self, name: str, model: QAbstractItemModel) -> None:
        super().__init__()
        self._measured = (0, 0.0)
        self.setAccessibleName(name)
        self.setModel(model)
        self.setItemDelegate(_Delegate(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().hide()
        model.modelReset.connect(self.measure)
        # Always there, so that rows keep their width; off, and so unseen, until they overflow.
        bar = self.verticalScrollBar()
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda least, most: bar.setEnabled(most > least))

    def row_height(self, number: int, width: float) -> float:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, number: int, box: QRectF) -> None:
        raise NotImplementedError

    def measure(self, first: int = 0) -> None:
        for number in range(first, self.model().rowCount()):
            self.setRowHeight(number, round(self.row_height(number, self.viewport().width())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._measured != (now := (self.viewport().width(), theme.scale_of(self))):
            self._measured = now
            self.measure()

    def event(self, event: QEvent) -> bool:
        # Up and down size the bet, unless this list was tabbed to.
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            event.setAccepted(event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down))
            return event.isAccepted()
        return super().event(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, rows: Rows) -> None:
        super().__init__(rows)
        self._rows = rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box = QRectF(self._rows.visualRect(index))
        painter.save()
        if self._rows.hasFocus() and index == self._rows.currentIndex():
            painter.fillRect(box, QColor(theme.RAISED))
        self._rows.paint_row(art.smooth(painter), index.row(), box)
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._rows.rowHeight(index.row()))


class LogView(Rows):
    def __init__(self, game: GameModel) -> None:
        self.log = LogModel(game)
        super().__init__("Action log", self.log)
        self._game = game
        self._following = True
        self.log.rowsInserted.connect(self._added)
        bar = self.verticalScrollBar()
        bar.actionTriggered.connect(lambda: self._follow(bar.sliderPosition() >= bar.maximum()))
        bar.rangeChanged.connect(lambda: self._follow(self._following))
        game.opened.connect(lambda: self._follow(True))
        game.profile.changed.connect(self.viewport().update)

    def row_height(self, number: int, width: float) -> float:
        line, scale = self.log.line(number), theme.scale_of(self)
        text = _height(line.text, self._font(line), self._text_width(line, width))
        above = 18 if line.tone == "hand" and number else 0
        return text + (above + (12 if line.cards else 5)) * scale

    def paint_row(self, painter: QPainter, number: int, box: QRectF) -> None:
        """Every new line scrolls them all, and laying out text again would cost a frame."""
        name = f"{self.log.line(number)} {self._game.profile.settings.four_colours}"
        art.remembered(painter, box, name, lambda inner, at: self._paint_line(inner, number, at))

    def _paint_line(self, painter: QPainter, number: int, box: QRectF) -> None:
        line, scale = self.log.line(number), theme.scale_of(self)
        if line.tone == "hand" and number:
            painter.fillRect(
                QRectF(0, box.top() + 9 * scale, box.width() - 6, 1), QColor(theme.LINE)
            )
            box.setTop(box.top() + 16 * scale)
        words = QRectF(box.left(), box.top(), self._text_width(line, box.width()), box.height())
        painter.setFont(self._font(line))
        painter.setPen(QColor(_LINE_STYLES[line.tone][0]))
        painter.drawText(words, _WRAPPED, line.text)
        four_colours = self._game.profile.settings.four_colours
        for place, card in enumerate(line.cards):
            left = words.right() + (3 + 41 * place) * scale
            small = QRectF(left, box.center().y() - 11 * scale, 38 * scale, 22 * scale)
            art.draw_small_card(painter, card, small, four_colours=four_colours)

    def currentChanged(self, current: Index, previous: Index) -> None:
        if self.hasFocus():  # Someone is reading back with the keyboard.
            self._following = current.row() == self.log.rowCount() - 1
        super().currentChanged(current, previous)

    def _font(self, line: LogLine) -> QFont:
        return theme.font(theme.BODY * theme.scale_of(self), _LINE_STYLES[line.tone][1])

    def _text_width(self, line: LogLine, width: float) -> float:
        return width - (6 + 41 * len(line.cards)) * theme.scale_of(self)

    def _follow(self, following: bool) -> None:
        self._following = following
        if following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _added(self, parent: QModelIndex, first: int, last: int) -> None:
        self.measure(first)


class SeatsView(Rows):
    opened = Signal(int)

    def __init__(self, game: GameModel) -> None:
        self.seats = SeatsModel(game)
        super().__init__("Players", self.seats)
        self.clicked.connect(lambda index: self.opened.emit(index.row()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(max(0, self.currentIndex().row()))
        else:
            super().keyPressEvent(event)

    def row_height(self, number: int, width: float) -> float:
        habit, scale = self.seats.rows[number].habit, theme.scale_of(self)
        return 58 * scale + (
            _height(habit, theme.font(14 * scale), width - 60 * scale) if habit else 0
        )

    def paint_row(self, painter: QPainter, number: int, box: QRectF) -> None:
        seat, scale = self.seats.rows[number], theme.scale_of(self)
        face = QRectF(0, box.top() + 5 * scale, 44 * scale, 44 * scale)
        art.draw_portrait(painter, seat.portrait, face)
        line = QRectF(
            54 * scale, face.top(), box.width() - 60 * scale, (20 if seat.style else 44) * scale
        )
        strong, plain = theme.font(15 * scale, 600), theme.font(14 * scale)
        art.write(painter, line, seat.stack, strong, theme.TEXT, art.RIGHT)
        name = line.adjusted(0, 0, -art.text_width(seat.stack, strong) - 8 * scale, 0)
        art.write(painter, name, seat.name, strong, theme.TEXT, art.LEFT, shrink=1)
        art.write(
            painter, line.translated(0, 21 * scale), seat.style, plain, theme.ACCENT, art.LEFT
        )
        painter.setFont(plain)
        painter.setPen(QColor(theme.QUIET))
        habit = QRectF(
            line.left(), line.top() + 42 * scale, line.width(), box.height() - 58 * scale
        )
        painter.drawText(habit, _WRAPPED | Qt.TextFlag.TextDontClip, seat.habit)
