"""The view of the list of hands."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from holdem_desktop.storage.hand_query import SortBy
from holdem_desktop.storage.library import HandRow
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.list_model import ITEM_ROLE
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.hands.hand_delegate import HandDelegate
from holdem_desktop.ui.hands.hand_list_model import COLUMNS, HandListModel
from holdem_desktop.ui.hands.hand_sort_proxy import HandSortProxy
from holdem_desktop.ui.theme import art, theme

_DATE, _SOURCE = map([column.sort for column in COLUMNS].index, (SortBy.DATE, SortBy.SOURCE))


class HandTable(QTableView):
    opened = Signal(int)
    bookmark_clicked = Signal(HandRow)

    def __init__(self, hands: HandListModel, settings: SettingsModel) -> None:
        super().__init__()
        self.hands, self.sorted = hands, HandSortProxy(hands)
        self.setAccessibleName(tr("Your hands"))
        self.setModel(self.sorted)
        self.setItemDelegate(HandDelegate(settings, self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(art.LEFT)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setMinimumSectionSize(1)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setSortIndicator(_DATE, Qt.SortOrder.DescendingOrder)
        self.setSortingEnabled(True)
        header.setSortIndicatorShown(False)  # The model's titles carry it, in the theme's type.
        self.verticalScrollBar().valueChanged.connect(self.show_grades)
        self.sorted.layoutChanged.connect(self.show_grades)
        self.doubleClicked.connect(self._open)
        self.clicked.connect(self._on_clicked)

    @property
    def selected(self) -> list[HandRow]:
        spans = ((span.top(), span.bottom()) for span in self.selectionModel().selection().toList())
        places = sorted({place for top, bottom in spans for place in range(top, bottom + 1)})
        return list(map(self.sorted.hand, places))

    def show_grades(self) -> None:
        """Of the rows in sight: the review goes on while the list is open."""
        first = max(0, self.rowAt(0))
        end = first + self.height() // max(1, self.rowHeight(first)) + 1
        rows = map(self.sorted.hand, range(first, min(end, self.sorted.rowCount())))
        self.hands.refresh(row.id for row in rows if row.own)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self.opened.emit(self.currentIndex().data(ITEM_ROLE).id)
        elif event.text().isalpha() or event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            event.ignore()  # The page's keys.
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        scale = theme.scale_of(self)
        self.verticalHeader().setDefaultSectionSize(round(38 * scale))
        for number, column in enumerate(COLUMNS[:-1]):
            self.setColumnWidth(number, round(column.width * scale))
        # In a narrow window the source makes room for the note.
        needed = sum(column.width for column in COLUMNS) * scale
        self.setColumnHidden(_SOURCE, needed > self.viewport().width())
        self.show_grades()

    def _open(self, index: QModelIndex) -> None:
        if index.column():
            self.opened.emit(index.data(ITEM_ROLE).id)

    def _on_clicked(self, index: QModelIndex) -> None:
        if not index.column():
            self.bookmark_clicked.emit(index.data(ITEM_ROLE))
