"""The sheets for copying, exporting and deleting hands."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from holdem_desktop.formats.hand_text import hand_text
from holdem_desktop.game.record import HandRecord
from holdem_desktop.game.recording import seen_by
from holdem_desktop.storage.library import HandRow
from holdem_desktop.storage.transfers import ExportTask
from holdem_desktop.text.translation import Message, ngettext, tr
from holdem_desktop.ui.common.choices import Segments, Toggle
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import label
from holdem_desktop.ui.common.sheet import Sheet, text_box
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.hands.hand_list_model import HandListModel

_HIDE = Message("Leave out the cards that you could not see")


class CopySheet(Sheet):
    def __init__(self, record: HandRecord) -> None:
        text, hide = text_box(tr("The hand as text"), "", lines=16), Toggle(tr(_HIDE))
        super().__init__(tr("Copy as text"), text, hide, width=700, cancels=True)

        def copy() -> None:
            QApplication.clipboard().setText(text.toPlainText())
            self.closed.emit()

        hide.toggled.connect(
            lambda on: text.setPlainText(hand_text(seen_by(record, record.hero) if on else record))
        )
        hide.setChecked(True)
        self.hide_unseen, self.copy_button = hide, self.add_action(tr("Copy"), copy)
        set_initial_focus(self, self.copy_button)


class _HandScope(Segments[bool]):
    """The selected hands, or all that the filters let through, loaded or not."""

    def __init__(self, library: HandLibrary, hands: HandListModel, selected: list[HandRow]) -> None:
        labels = {
            False: ngettext("{count} hand selected", "{count} hands selected", len(selected)),
            True: tr("All {hands} in the list", hands=hands.total),
        }
        super().__init__(tr("Which hands"), labels, not selected)
        self.buttons[False].setEnabled(bool(selected))
        self._library, self._hands, self._selected = library, hands, {row.id for row in selected}

    def ids(self) -> list[int]:
        """Oldest first."""
        listed = self._library.hands.ids(self._hands.wanted)
        if self.value:
            return listed
        # A hand whose bookmark was just taken off is still on show.
        return [hand for hand in listed if hand in self._selected] + sorted(
            self._selected.difference(listed)
        )


def _file_to_save(parent: QWidget) -> Path | None:
    # Not the working folder, which from a start menu is the program's own.
    documents = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    offered = (documents if documents.is_dir() else Path.home()) / "hands.phhs"
    dialog = QFileDialog(parent, tr("Export"), str(offered), "PHH (*.phhs *.phh)")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("phhs")  # Without one, the dialog that imports would hide the file.
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


class ExportSheet(Sheet):
    def __init__(
        self,
        library: HandLibrary,
        hands: HandListModel,
        selected: list[HandRow],
        then: Callable[[ExportTask], object],
    ) -> None:
        scope, hide = _HandScope(library, hands, selected), Toggle(tr(_HIDE))
        about = label(
            tr("The file is PHH, an open format that other poker programs read."),
            "quiet",
            wrap=True,
        )
        super().__init__(tr("Export"), scope, hide, about, width=580, cancels=True)

        def choose_file() -> None:
            if file := _file_to_save(self):
                with library.report_errors():
                    then(ExportTask(library.folder, file, tuple(scope.ids()), hide.isChecked()))

        self.scope, self.hide_unseen = scope, hide
        self.save_button = self.add_action(tr("Save as…"), choose_file)
        set_initial_focus(self, self.save_button)


class DeleteSheet(Sheet):
    def __init__(
        self,
        library: HandLibrary,
        hands: HandListModel,
        selected: list[HandRow],
        then: Callable[[], object],
    ) -> None:
        scope = _HandScope(library, hands, selected)
        warning = label(tr("This cannot be undone. Your bankroll stays as it is."), wrap=True)
        super().__init__(tr("Delete hands?"), scope, warning, cancels=True)

        def delete() -> None:
            with library.report_errors():
                library.hands.delete(scope.ids())
            self.closed.emit()
            then()

        self.scope, self.delete_button = scope, self.add_action(tr("Delete"), delete)
