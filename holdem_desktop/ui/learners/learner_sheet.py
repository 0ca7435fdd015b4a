"""The name and the portrait of a new learner, or of one who is renamed."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLineEdit

from holdem_desktop.storage.learners import same_name
from holdem_desktop.storage.settings import LONGEST_NAME
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.layouts import headed, label, set_tone
from holdem_desktop.ui.common.portrait_picker import PortraitPicker
from holdem_desktop.ui.common.text_sheet import FieldSheet


class LearnerSheet(FieldSheet):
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
        self._taken = taken
        set_tone(self.problem, "loss")
        field.setAccessibleName(tr("Name"))
        self.save_button = self._take_from(
            field, tr("Save"), lambda typed: then(typed, portraits.value)
        )
        self._buttons.insertWidget(0, self.problem, stretch=20)

    def _refresh(self) -> None:
        is_taken = any(same_name(self._typed, other) for other in self._taken)
        self.problem.setText(tr("Another learner has this name.") if is_taken else "")
        self._take_button.setEnabled(bool(self._typed) and not is_taken)
