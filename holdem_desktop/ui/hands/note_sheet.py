"""The sheet for a hand's note. The note is stored as it is written, so quitting loses nothing."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent, QTextCursor

from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.library import LONGEST_NOTE, HandRow
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import label, set_tone
from holdem_desktop.ui.common.sheet import Sheet, text_box
from holdem_desktop.ui.common.termination import DeferredTermination
from holdem_desktop.ui.hand_library import HandLibrary

_DRAFT_INTERVAL = 300  # Milliseconds. A write at every letter would make typing lag.


class NoteSheet(Sheet):
    def __init__(self, library: HandLibrary, hand: HandRow, then: Callable[[], object]) -> None:
        note, problem = text_box(tr("Note"), hand.note, lines=8), label(wrap=True)
        super().__init__(tr("Note"), note, problem, cancels=True)
        self.note, self.problem = note, problem
        self._library, self._hand, self._then = library, hand, then
        self._stored = self._drafted = hand.note
        self._termination: DeferredTermination | None = None
        self._drafting = QTimer(self, interval=_DRAFT_INTERVAL)
        self._drafting.timeout.connect(self._keep_draft)
        self.save_button = self.add_action(tr("Save"), self._save)
        note.setReadOnly(False)
        note.moveCursor(QTextCursor.MoveOperation.End)
        set_tone(problem, "loss")
        set_initial_focus(self, note)

    def dismiss(self) -> None:
        """Cancelling puts back the note as it was."""
        self._drafting.stop()
        with self._library.report_errors():
            self._store(self._hand.note)
        self.closed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._termination = DeferredTermination()
            self._drafting.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if event.spontaneous():  # The window was minimised.
            return
        if self._drafting.isActive():  # The window is closing, or another sheet takes its place.
            self._drafting.stop()
            with self._library.report_errors():
                self._store(self.note.toPlainText()[:LONGEST_NOTE])
        if self._termination:
            self._termination.release()
        self._then()

    def _keep_draft(self) -> None:
        ending = self._termination if self._termination and self._termination.requested else None
        try:
            if (text := self.note.toPlainText()) != self._drafted or ending:
                self._drafted = text
                if self._try_to_store(text[:LONGEST_NOTE]):
                    self._try_to_store(text)  # If it is too long, this says so.
        finally:
            if ending:
                ending.release()

    def _save(self) -> None:
        if self._try_to_store(self.note.toPlainText()):
            self.closed.emit()

    def _try_to_store(self, text: str) -> bool:
        try:
            self._store(text)
        except StorageError as error:
            self.problem.setText(str(error))  # The sheet stays, with what was typed.
            return False
        self.problem.clear()
        return True

    def _store(self, text: str) -> None:
        if text != self._stored:
            self._library.hands.set_note(self._hand.id, text)
            self._stored = text
