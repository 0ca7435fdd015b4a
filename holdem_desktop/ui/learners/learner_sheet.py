"""The name and the portrait of a new learner, or of one who is renamed."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLineEdit

from holdem_desktop.storage.learners import same_name
from holdem_desktop.storage.settings import LONGEST_NAME
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import headed, label, set_tone
from holdem_desktop.ui.common.portrait_picker import PortraitPicker
from holdem_desktop.ui.common.sheet import Sheet


class LearnerSheet(Sheet):
    def __init__(
        self,
        title: str,
        name: str,
        portrait: str,
        taken: Sequence[str],
        then: Callable[[str, str], object],
    ) -> None:
        field, portraits = QLineEdit(name, maxLength=LONGEST_NAME), PortraitPicker(portrait)
        parts = headed(tr("Name"), field), headed(tr("Portrait"), portraits)
        super().__init__(title, *parts, width=620, cancels=True)
        self.name, self.portraits, self.problem = field, portraits, label("", wrap=True)
        self._taken, self._then = taken, then
        self.save_button = self.add_action(tr("Save"), self._save)
        self._buttons.insertWidget(0, self.problem, stretch=20)
        set_tone(self.problem, "loss")
        field.setAccessibleName(tr("Name"))
        field.selectAll()
        field.textChanged.connect(self._refresh)
        field.returnPressed.connect(self.save_button.click)
        set_initial_focus(self, field)
        self._refresh()

    @property
    def _typed(self) -> str:
        return " ".join(self.name.text().split())

    def _refresh(self) -> None:
        is_taken = any(same_name(self._typed, other) for other in self._taken)
        self.problem.setText(tr("Another learner has this name.") if is_taken else "")
        self.save_button.setEnabled(bool(self._typed) and not is_taken)

    def _save(self) -> None:
        chosen = self._typed, self.portraits.value
        self.closed.emit()
        self._then(*chosen)
