"""The sheet that asks which hands to export, and in which format."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from holdem_desktop.formats.export_format import ExportFormat
from holdem_desktop.storage.library import HandRow
from holdem_desktop.storage.transfers import ExportTask
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.choices import Segments, Toggle
from holdem_desktop.ui.common.file_dialogs import file_to_save
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import label
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.hands.hand_list_model import HandListModel
from holdem_desktop.ui.hands.hand_sheets import HIDE_UNSEEN, HandScope


class _FileKind(NamedTuple):
    title: Message
    suffixes: tuple[str, ...]
    about: Message


_KINDS = {
    ExportFormat.PHH: _FileKind(
        Message("PHH"), ("phhs", "phh"), Message("PHH is an open format that keeps the whole hand.")
    ),
    ExportFormat.POKERSTARS: _FileKind(
        Message("PokerStars text"), ("txt",), Message("Trackers and forums read PokerStars text.")
    ),
}


class ExportSheet(Sheet):
    def __init__(
        self,
        library: HandLibrary,
        hands: HandListModel,
        selected: list[HandRow],
        then: Callable[[ExportTask], object],
    ) -> None:
        scope, hide = HandScope(library, hands, selected), Toggle(tr(HIDE_UNSEEN))
        titles = {export_format: tr(kind.title) for export_format, kind in _KINDS.items()}
        formats = Segments(tr("Format"), titles, ExportFormat.PHH)
        about = label(tr(_KINDS[formats.value].about), "quiet", wrap=True)
        super().__init__(tr("Export"), scope, formats, about, hide, width=580, cancels=True)
        formats.changed.connect(lambda: about.setText(tr(_KINDS[formats.value].about)))

        def choose_file() -> None:
            if file := _file_to_save(self, _KINDS[formats.value]):
                with library.report_errors():
                    ids = tuple(scope.ids())
                    then(ExportTask(library.folder, file, ids, hide.isChecked(), formats.value))

        self.scope, self.formats, self.hide_unseen = scope, formats, hide
        self.save_button = self.add_action(tr("Save as…"), choose_file)
        set_initial_focus(self, self.save_button)


def _file_to_save(parent: QWidget, kind: _FileKind) -> Path | None:
    patterns = " ".join(f"*.{suffix}" for suffix in kind.suffixes)
    title, name = tr(kind.title), f"hands.{kind.suffixes[0]}"
    return file_to_save(parent, tr("Export"), name, f"{title} ({patterns})")
