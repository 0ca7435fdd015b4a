"""The sheets for copying and deleting hands."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from holdem_desktop.formats.hand_text import hand_text
from holdem_desktop.game.record import HandRecord
from holdem_desktop.game.recording import seen_by
from holdem_desktop.storage.library import HandRow
from holdem_desktop.text.translation import Message, ngettext, tr
from holdem_desktop.ui.common.choices import Segments, Toggle
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import label
from holdem_desktop.ui.common.sheet import Sheet, text_box
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.hands.hand_list_model import HandListModel

HIDE_UNSEEN = Message("Leave out the cards that you could not see")


class CopySheet(Sheet):
    def __init__(self, record: HandRecord) -> None:
        text, hide = text_box(tr("The hand as text"), "", lines=16), Toggle(tr(HIDE_UNSEEN))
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


class HandScope(Segments[bool]):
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


class DeleteSheet(Sheet):
    def __init__(
        self,
        library: HandLibrary,
        hands: HandListModel,
        selected: list[HandRow],
        then: Callable[[], object],
    ) -> None:
        scope = HandScope(library, hands, selected)
        warning = label(tr("This cannot be undone. Your bankroll stays as it is."), wrap=True)
        super().__init__(tr("Delete hands?"), scope, warning, cancels=True)

        def delete() -> None:
            with library.report_errors():
                library.hands.delete(scope.ids())
            self.closed.emit()
            then()

        self.scope, self.delete_button = scope, self.add_action(tr("Delete"), delete)
