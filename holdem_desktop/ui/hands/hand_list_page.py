"""The page that lists the user's hands."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from holdem_desktop.stats.report import counted
from holdem_desktop.storage.hand_query import Filter
from holdem_desktop.storage.library import HandRow
from holdem_desktop.ui.common.layouts import STRETCH, Button, column, focus_first, label, row
from holdem_desktop.ui.common.navigation import places
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.sheet import present
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.hands.hand_filters import HandFilters
from holdem_desktop.ui.hands.hand_list_model import HandListModel
from holdem_desktop.ui.hands.hand_sheets import (
    CopySheet,
    DeleteSheet,
    ExportSheet,
    NoteSheet,
)
from holdem_desktop.ui.hands.hand_table import HandTable
from holdem_desktop.ui.hands.transfer_sheet import TransferSheet

_NONE_YET = (
    "Every hand that you play is kept here.\n"
    "To bring your own, drop PHH or PokerStars files on the window."
)


class HandListPage(QWidget):
    files_chosen = Signal(list)

    def __init__(self, profile: Profile, tasks: Callable[[], TaskRunner]) -> None:
        super().__init__()
        self._tasks = tasks
        self._profile, self._folder = profile, ""
        self.withheld: int | None = None
        """A hand whose ending the table has yet to show."""
        self.hands = HandListModel(profile)
        self.filters, self.table = HandFilters(), HandTable(self.hands, profile)
        self.count, self._empty = label("", "quiet"), label("", "quiet")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.table.setLayout(column(self._empty))
        self.import_menu = QMenu(self)
        self.import_menu.addAction("Files…", self.choose_files)
        self.import_menu.addAction("A folder…", self._choose_folder)
        self.import_button = Button("Import…", "", self._offer_import)
        self.export_button = Button("Export…", "", self._export)
        self.retry_button = Button("Retry mistakes", "", lambda: places(self).retry_mistakes())
        self.replay_button = Button(
            "Replay", "primary", lambda: self.table.opened.emit(self.table.selected[0].id)
        )
        self.bookmark_button = Button("Bookmark", "", lambda: self._bookmark(self.table.selected))
        self.note_button = Button("Note", "", self._note)
        self.copy_button = Button("Copy as text", "", self._copy)
        self.delete_button = Button("Delete", "", self._delete)
        self._keys = {
            Qt.Key.Key_B: self.bookmark_button, Qt.Key.Key_N: self.note_button,
            Qt.Key.Key_C: self.copy_button, Qt.Key.Key_Delete: self.delete_button,
        }  # fmt: skip
        for key, button in self._keys.items():
            button.setToolTip(f"Key: {key.name.removeprefix('Key_')}")
        heading = row(
            label("Hands", "title"), self.count, STRETCH, self.import_button, self.export_button
        )
        actions = row(*self._keys.values(), STRETCH, self.retry_button, self.replay_button)
        self.setLayout(
            column(heading, self.filters, self.table, actions, gap=12, margins=(20, 16, 20, 16))
        )
        focus_first(self, self.table)
        self.filters.changed.connect(self.reload)
        self.hands.modelReset.connect(self._listed)
        self.table.selectionModel().selectionChanged.connect(self._follow_selection)
        self.table.bookmark_clicked.connect(lambda hand: self._bookmark([hand]))

    def reload(self) -> None:
        self.hands.reload(replace(self.filters.wanted, but=self.withheld))

    def select(self, hand: int) -> None:
        for place, listed in enumerate(self.hands.rows):
            if listed.id == hand:
                self.table.selectRow(place)

    def choose_files(self) -> None:
        kinds = "Hand histories (*.phh *.phhs *.txt *.PHH *.PHHS *.TXT);;All files (*)"
        self._chosen(QFileDialog.getOpenFileNames(self, "Import hands", self._folder, kinds)[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if button := self._keys.get(Qt.Key(event.key())):
            button.click()
        else:
            super().keyPressEvent(event)

    def _offer_import(self) -> None:
        self.import_menu.popup(
            self.import_button.mapToGlobal(QPoint(0, self.import_button.height()))
        )

    def _choose_folder(self) -> None:
        self._chosen([QFileDialog.getExistingDirectory(self, "Import a folder", self._folder)])

    def _chosen(self, names: list[str]) -> None:
        if paths := [Path(name) for name in names if name]:
            self._folder = str(paths[0].parent)
            self.files_chosen.emit(paths)

    def _listed(self) -> None:
        filtered, total = self.filters.wanted != Filter(), self.hands.total
        self.count.setText(counted(total) + " found" * filtered)
        self._empty.setText("No hand fits these filters." if filtered else _NONE_YET)
        self._empty.setVisible(not total)
        self.export_button.setEnabled(bool(total))
        self.table.selectRow(0)
        self._follow_selection()

    def _follow_selection(self) -> None:
        selected = self.table.selected
        for button in (self.replay_button, self.note_button, self.copy_button):
            button.setEnabled(len(selected) == 1)
        for button in (self.bookmark_button, self.delete_button):
            button.setEnabled(bool(selected))

    def _bookmark(self, hands: list[HandRow]) -> None:
        ids = [hand.id for hand in hands]
        with self._profile.report_errors():
            self._profile.library.bookmark(ids, not all(hand.bookmarked for hand in hands))
        self.hands.refresh(ids)

    def _note(self) -> None:
        hand = self.table.selected[0]
        present(NoteSheet(self._profile, hand, lambda: self.hands.refresh([hand.id])), self)

    def _copy(self) -> None:
        with self._profile.report_errors():
            record = self._profile.library.record(self.table.selected[0].id)
            present(CopySheet(record), self)

    def _delete(self) -> None:
        selected = self.table.selected
        place, scrolled = self.hands.rows.index(selected[0]), self.table.verticalScrollBar().value()

        def carry_on() -> None:
            self.hands.reload(at_least=place + 1)
            self.table.updateGeometries()  # The scroll bar has yet to learn of the rows.
            self.table.verticalScrollBar().setValue(scrolled)
            self.table.selectRow(min(place, len(self.hands.rows) - 1))

        present(DeleteSheet(self._profile, self.hands, selected, carry_on), self)

    def _export(self) -> None:
        sheet = ExportSheet(
            self._profile,
            self.hands,
            self.table.selected,
            lambda job: present(TransferSheet(job, self._tasks()), self),
        )
        present(sheet, self)
