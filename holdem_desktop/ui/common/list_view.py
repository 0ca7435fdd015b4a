"""A list whose rows have their own heights, and the base of the delegates that paint them."""

from typing import Generic

from PySide6.QtCore import QAbstractItemModel, QEvent, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from holdem_desktop.ui.common.list_model import ITEM_ROLE, Index, Item
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

WRAPPED = art.LEFT | Qt.TextFlag.TextWordWrap


def wrapped_height(text: str, font: QFont, width: float) -> int:
    return QFontMetrics(font).boundingRect(QRect(0, 0, int(width), 0), WRAPPED, text).height()


class ItemDelegate(QStyledItemDelegate, Generic[Item]):
    """It knows only the index and the option, so it paints as well behind a proxy model."""

    def item_height(self, item: Item, width: float, scale: float) -> float:
        raise NotImplementedError

    def paint_item(self, painter: QPainter, item: Item, box: QRectF, scale: float) -> None:
        raise NotImplementedError

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width, scale = option.rect.width(), option.font.pixelSize() / theme.BODY
        return QSize(width, round(self.item_height(index.data(ITEM_ROLE), width, scale)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, scale = QRectF(option.rect), option.font.pixelSize() / theme.BODY
        painter.save()
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(box, Colour.RAISED.qcolor)
        self.paint_item(art.smooth(painter), index.data(ITEM_ROLE), box, scale)
        painter.restore()


class ListView(QTableView):
    """One column. A `QListView` would measure every row again each time that one is added."""

    def __init__(self, name: str, model: QAbstractItemModel, delegate: QStyledItemDelegate) -> None:
        super().__init__()
        self._measured_at = (0, 0.0)
        self.setAccessibleName(name)
        self.setModel(model)
        delegate.setParent(self)
        self.setItemDelegate(delegate)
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
        model.modelReset.connect(self.measure_rows)
        model.rowsInserted.connect(lambda _parent, first, last: self.measure_rows(first, last))
        model.dataChanged.connect(lambda first, last: self.measure_rows(first.row(), last.row()))
        # The bar is always there, so that rows keep their width. While it is off, it is unseen.
        bar = self.verticalScrollBar()
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda least, most: bar.setEnabled(most > least))

    def measure_rows(self, first: int = 0, last: int | None = None) -> None:
        model, option = self.model(), QStyleOptionViewItem()
        self.ensurePolished()
        self.initViewItemOption(option)
        option.rect = self.viewport().rect()
        for row in range(first, model.rowCount() if last is None else last + 1):
            self.setRowHeight(
                row, self.itemDelegate().sizeHint(option, model.index(row, 0)).height()
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._measured_at != (now := (self.viewport().width(), theme.scale_of(self))):
            self._measured_at = now
            self.measure_rows()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().strip() and event.text().isprintable():
            event.ignore()  # Qt would search the rows for what may be the start of a bet.
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        # Up and down size the bet, unless this list has the focus.
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            event.setAccepted(event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down))
            return event.isAccepted()
        return super().event(event)


class EvenListView(ListView):
    """For rows that are all alike, of which there can be a thousand."""

    row_height: int

    def measure_rows(self, first: int = 0, last: int | None = None) -> None:
        self.verticalHeader().setDefaultSectionSize(round(self.row_height * theme.scale_of(self)))


class OpeningListView(EvenListView):
    """A click or Enter opens a row."""

    opened = Signal(object)

    def __init__(self, name: str, model: QAbstractItemModel, delegate: QStyledItemDelegate) -> None:
        super().__init__(name, model, delegate)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open(self, index: Index) -> None:
        self.opened.emit(index.data(ITEM_ROLE))
