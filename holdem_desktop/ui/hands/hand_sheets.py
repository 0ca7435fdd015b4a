"""The sheets for noting, copying, exporting and deleting hands."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from holdem_desktop.formats.hand_text import hand_text
from holdem_desktop.game.record import HandRecord
from holdem_desktop.game.recording import seen_by
from holdem_desktop.stats.report import counted
from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.library import HandRow
from holdem_desktop.storage.transfers import ExportTask
from holdem_desktop.ui.common.choices import Segments, Toggle
from holdem_desktop.ui.common.layouts import focus_first, label, set_tone
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.sheet import Sheet, text_box
from holdem_desktop.ui.hands.hand_list_model import HandListModel

_HIDE = "Leave out the cards that you could not see"


class NoteSheet(Sheet):
    def __init__(self, profile: Profile, hand: HandRow, then: Callable[[], object]) -> None:
        note, problem = text_box("Note", hand.note, lines=8), label(wrap=True)
        note.setReadOnly(False)
        set_tone(problem, "loss")
        super().__init__("Note", note, problem, dismiss="Cancel")

        def keep() -> None:
            try:
                profile.library.set_note(hand.id, note.toPlainText())
            except StorageError as error:
                problem.setText(str(error))  # The sheet stays, with what was typed.
            else:
                self.closed.emit()
                then()

        self.note, self.problem, self.save_button = note, problem, self.add_action("Save", keep)
        focus_first(self, note)


class CopySheet(Sheet):
    def __init__(self, record: HandRecord) -> None:
        story, hide = text_box("The hand as text", "", lines=16), Toggle(_HIDE)
        super().__init__("Copy as text", story, hide, width=700, dismiss="Cancel")

        def copy() -> None:
            QApplication.clipboard().setText(story.toPlainText())
            self.closed.emit()

        hide.toggled.connect(
            lambda on: story.setPlainText(hand_text(seen_by(record, record.hero) if on else record))
        )
        hide.setChecked(True)
        self.hide_unseen, self.copy_button = hide, self.add_action("Copy", copy)
        focus_first(self, self.copy_button)


class _Scope(Segments[bool]):
    """The selected hands, or all that the filters let through, loaded or not."""

    def __init__(self, profile: Profile, hands: HandListModel, selected: list[HandRow]) -> None:
        labels = {
            False: f"{counted(len(selected))} selected",
            True: f"All {hands.total:,} in the list",
        }
        super().__init__("Which hands", labels, not selected)
        self.buttons[False].setEnabled(bool(selected))
        self._profile, self._hands, self._selected = profile, hands, {row.id for row in selected}

    def ids(self) -> list[int]:
        """Oldest first."""
        listed = self._profile.library.ids(self._hands.wanted)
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
    dialog = QFileDialog(parent, "Export", str(offered), "PHH (*.phhs *.phh)")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("phhs")  # Without one, the dialog that imports would hide the file.
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


class ExportSheet(Sheet):
    def __init__(
        self,
        profile: Profile,
        hands: HandListModel,
        selected: list[HandRow],
        then: Callable[[ExportTask], object],
    ) -> None:
        scope, hide = _Scope(profile, hands, selected), Toggle(_HIDE)
        about = label("The file is PHH, an open format that other poker programs read.", "quiet")
        super().__init__("Export", scope, hide, about, width=580, dismiss="Cancel")

        def choose_file() -> None:
            if file := _file_to_save(self):
                with profile.report_errors():
                    then(ExportTask(profile.folder, file, tuple(scope.ids()), hide.isChecked()))

        self.scope, self.hide_unseen = scope, hide
        self.save_button = self.add_action("Save as…", choose_file)
        focus_first(self, self.save_button)


class DeleteSheet(Sheet):
    def __init__(
        self,
        profile: Profile,
        hands: HandListModel,
        selected: list[HandRow],
        then: Callable[[], object],
    ) -> None:
        scope = _Scope(profile, hands, selected)
        warning = label("This cannot be undone. Your bankroll stays as it is.", wrap=True)
        super().__init__("Delete hands?", scope, warning, dismiss="Cancel")

        def delete() -> None:
            with profile.report_errors():
                profile.library.delete(scope.ids())
            self.closed.emit()
            then()

        self.scope, self.delete_button = scope, self.add_action("Delete", delete)
