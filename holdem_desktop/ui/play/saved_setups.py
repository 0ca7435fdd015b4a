"""The menu of set-ups that the user has named."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.layouts import headed, label
from holdem_desktop.ui.common.menu_button import MenuButton
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.sheet import ConfirmSheet, present
from holdem_desktop.ui.common.text_sheet import FieldSheet

_LONGEST_NAME = 40
Form = Mapping[str, object]


class SetupNameSheet(FieldSheet):
    def __init__(self, taken: Mapping[str, Form], then: Callable[[str], object]) -> None:
        name, note = QLineEdit(maxLength=_LONGEST_NAME), label("", "quiet", wrap=True)
        super().__init__(tr("Save this set-up"), headed(tr("Name"), name), note, cancels=True)
        self.name, self.note, self._taken = name, note, taken
        name.setAccessibleName(tr("Name"))
        self.save_button = self._take_from(name, tr("Save"), then)

    def _refresh(self) -> None:
        super()._refresh()
        replaces = self._typed in self._taken
        self.note.setText(tr("This replaces your set-up of that name.") if replaces else "")


class SavedSetups(MenuButton):
    chosen = Signal(object)

    def __init__(self, settings: SettingsModel, page: str, form: Callable[[], Form]) -> None:
        super().__init__(tr("Saved set-ups"), "small")
        self._settings, self._page, self._form = settings, page, form
        self.may_save = True
        self.pressed.connect(self.refresh)

    @property
    def setups(self) -> dict[str, Form]:
        stored = self._settings.values.saved_setups.get(self._page)
        named = stored.items() if isinstance(stored, dict) else ()
        return {name: form for name, form in named if isinstance(form, dict)}

    def refresh(self) -> None:
        self.entries.clear()
        names = {name: name.replace("&", "&&") for name in sorted(self.setups, key=str.casefold)}
        for name, text in names.items():
            self.add(text, partial(self.chosen.emit, self.setups[name]))
        self.entries.addSeparator()
        self.add(tr("Save this set-up…"), self._ask_name).setEnabled(self.may_save)
        if names:
            removal = self.entries.addMenu(tr("Remove"))
            for name, text in names.items():
                removal.addAction(text, partial(self._ask_removal, name))

    def _ask_name(self) -> None:
        form = self._form()
        present(SetupNameSheet(self.setups, lambda name: self._store({name: form})), self)

    def _ask_removal(self, name: str) -> None:
        remove = partial(self._store, {name: None})
        present(ConfirmSheet(tr("Remove this set-up?"), name, tr("Remove"), remove), self)

    def _store(self, changes: Mapping[str, Form | None]) -> None:
        kept = {name: form for name, form in {**self.setups, **changes}.items() if form}
        self._settings.update(saved_setups={**self._settings.values.saved_setups, self._page: kept})
