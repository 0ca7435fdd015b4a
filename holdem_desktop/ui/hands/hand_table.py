"""The list of hands, with their cards drawn small."""

from PySide6.QtCore import QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from holdem_desktop.engine.cards import Card
from holdem_desktop.storage.hand_query import SortBy
from holdem_desktop.storage.library import HandRow
from holdem_desktop.ui.coach.grade_signs import draw_grade
from holdem_desktop.ui.common.list_model import Index
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.hands.hand_list_model import COLUMNS, HandListModel
from holdem_desktop.ui.theme import art, theme

_DATE, _SOURCE = map([column.sort for column in COLUMNS].index, (SortBy.DATE, SortBy.SOURCE))


class HandTable(QTableView):
    opened = Signal(int)
    bookmark_clicked = Signal(HandRow)

    def __init__(self, hands: HandListModel, profile: Profile) -> None:
        super().__init__()
        self.hands = hands
        self.setAccessibleName("Your hands")
        self.setModel(hands)
        self.setItemDelegate(_Delegate(self, profile))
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
        profile.reviewed.connect(self.show_grades)
        self.verticalScrollBar().valueChanged.connect(self.show_grades)
        self.doubleClicked.connect(self._open)
        self.clicked.connect(self._clicked)

    @property
    def selected(self) -> list[HandRow]:
        spans = ((span.top(), span.bottom()) for span in self.selectionModel().selection().toList())
        places = sorted({place for top, bottom in spans for place in range(top, bottom + 1)})
        return [self.hands.rows[place] for place in places]

    def show_grades(self) -> None:
        """Of the rows in sight: the review goes on while the list is open."""
        first = max(0, self.rowAt(0))
        rows = self.hands.rows[first : first + self.height() // max(1, self.rowHeight(first)) + 1]
        self.hands.refresh(row.id for row in rows if row.own and row.grade is None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self.opened.emit(self.hands.rows[self.currentIndex().row()].id)
        elif event.text().isalpha() or event.key() == Qt.Key.Key_Delete:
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

    def _open(self, index: QModelIndex) -> None:
        if index.column():
            self.opened.emit(self.hands.rows[index.row()].id)

    def _clicked(self, index: QModelIndex) -> None:
        if not index.column():
            self.bookmark_clicked.emit(self.hands.rows[index.row()])


class _Delegate(QStyledItemDelegate):
    def __init__(self, table: HandTable, profile: Profile) -> None:
        super().__init__(table)
        self._table, self._profile = table, profile

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, column = self._table, COLUMNS[index.column()]
        hand, scale = table.hands.rows[index.row()], theme.scale_of(table)
        box = QRectF(table.visualRect(index))
        painter.save()
        chosen = table.selectionModel().isSelected(index)
        painter.fillRect(
            box, QColor(theme.LINE if chosen else theme.PANEL if index.row() % 2 else theme.GROUND)
        )
        art.smooth(painter)
        inside = box.adjusted(8 * scale, 0, -4 * scale, 0)
        if column.sort is SortBy.BOOKMARK:
            mark = QRectF(inside.left(), box.center().y() - 10 * scale, 20 * scale, 20 * scale)
            painter.setOpacity(1 if hand.bookmarked else 0.22)
            art.draw(
                painter, "icons/bookmark", mark, theme.ACCENT if hand.bookmarked else theme.QUIET
            )
        elif column.sort is SortBy.GRADE:
            if hand.grade is not None:
                sign = QRectF(inside.left(), box.center().y() - 10 * scale, 20 * scale, 20 * scale)
                draw_grade(painter, hand.grade, sign.translated(10 * scale, 0))
        elif column.sort in (SortBy.POCKET, SortBy.BOARD):
            for place, card in enumerate(
                hand.pocket if column.sort is SortBy.POCKET else hand.board
            ):
                left, top = (
                    round(inside.left() + 42 * place * scale),
                    round(box.center().y() - 12 * scale),
                )
                self._card(painter, card, QRectF(left, top, 39 * scale, 24 * scale))
        else:
            gain = (hand.result or 0) if column.sort is SortBy.RESULT else 0
            ink = theme.GAIN if gain > 0 else theme.LOSS if gain < 0 else theme.TEXT
            font = theme.font(15 * scale, 600 if gain else 400)
            art.write(painter, inside, column.text(hand), font, ink, art.LEFT, shrink=0.9)
        painter.restore()

    def _card(self, painter: QPainter, card: Card, box: QRectF) -> None:
        four_colours = self._profile.settings.four_colours

        def paint(inner: QPainter, whole: QRectF) -> None:
            art.draw_small_card(inner, card, whole, four_colours=four_colours)

        art.remembered(painter, box, f"small {card} {four_colours}", paint)
