"""The library as a table model, which loads as it is scrolled."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, Qt

from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.money import signed_text
from holdem_desktop.storage.hand_query import Filter, Sort, SortBy
from holdem_desktop.storage.library import HandRow
from holdem_desktop.ui.common.list_model import ROOT, Index
from holdem_desktop.ui.common.profile import Profile

_PAGE = 100


def _named(cards: Cards) -> str:
    return ", ".join(card.name for card in cards)


def _result(row: HandRow) -> str:
    if row.result is None:
        return "Unknown" if row.finished else "Unfinished"
    return signed_text(row.result, row.symbol)


def _source(row: HandRow) -> str:
    return "Played here" if row.played else f"{row.source}: {row.player}"


class Column(NamedTuple):
    title: str
    sort: SortBy
    width: int
    text: Callable[[HandRow], str]


COLUMNS = (
    Column("", SortBy.BOOKMARK, 36, lambda row: "Bookmarked" * row.bookmarked),
    Column("Cards", SortBy.POCKET, 100, lambda row: _named(row.pocket)),
    Column("Board", SortBy.BOARD, 224, lambda row: _named(row.board)),
    Column("Position", SortBy.POSITION, 124, lambda row: row.position.title),
    Column("Result", SortBy.RESULT, 108, _result),
    Column("Grade", SortBy.GRADE, 74, lambda row: "" if row.grade is None else row.grade.word),
    Column("Game", SortBy.STAKES, 176, lambda row: row.game),
    Column("Date", SortBy.DATE, 150, lambda row: f"{row.when:%Y-%m-%d %H:%M}" if row.when else ""),
    Column("Source", SortBy.SOURCE, 180, _source),
    Column("Note", SortBy.NOTE, 140, lambda row: " ".join(row.note[:200].split())),
)


class HandListModel(QAbstractTableModel):
    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self._profile = profile
        self.wanted, self.order = Filter(), Sort()
        self.rows: list[HandRow] = []
        self.total = 0
        """How many hands pass the filter, loaded or not."""

    def reload(self, wanted: Filter | None = None, at_least: int = 0) -> None:
        size = _PAGE + at_least
        self.beginResetModel()
        self.wanted, self.rows, self.total = wanted or self.wanted, [], 0
        with self._profile.report_errors():
            self.rows = self._profile.library.page(self.wanted, self.order, size=size)
            few = len(self.rows) < size
            self.total = len(self.rows) if few else self._profile.library.count(self.wanted)
        self.endResetModel()

    def refresh(self, hands: Iterable[int]) -> None:
        """These have been marked, noted or graded. They stay where they are."""
        changed = set(hands)
        with self._profile.report_errors():
            for number, old in enumerate(self.rows):
                if old.id in changed and (new := self._profile.library.row(old.id)):
                    self.rows[number] = replace(new, sort_key=old.sort_key)
                    self.dataChanged.emit(
                        self.index(number, 0), self.index(number, len(COLUMNS) - 1)
                    )

    def neighbour(self, hand: int, offset: int) -> int | None:
        place = next((n + offset for n, row in enumerate(self.rows) if row.id == hand), -1)
        if place == len(self.rows) and self.canFetchMore():
            self.fetchMore()
        return self.rows[place].id if 0 <= place < len(self.rows) else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def canFetchMore(self, parent: Index = ROOT) -> bool:
        return not parent.isValid() and 0 < len(self.rows) < self.total

    def fetchMore(self, parent: Index = ROOT) -> None:
        if not self.canFetchMore(parent):
            return
        more: list[HandRow] = []
        with self._profile.report_errors():
            more = self._profile.library.page(self.wanted, self.order, self.rows[-1], _PAGE)
        if more:
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(more) - 1)
            self.rows += more
            self.endInsertRows()
        else:
            self.total = len(self.rows)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        wanted = Sort(COLUMNS[column].sort, order is Qt.SortOrder.DescendingOrder)
        if wanted != self.order:
            self.order = wanted
            self.reload()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        spoken = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        if not (spoken and index.isValid()):
            return None
        return COLUMNS[index.column()].text(self.rows[index.row()])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if orientation is not Qt.Orientation.Horizontal or role != Qt.ItemDataRole.DisplayRole:
            return None
        column = COLUMNS[section]
        return column.title + (" ↓" if self.order.descending else " ↑") * (
            column.sort is self.order.by
        )
