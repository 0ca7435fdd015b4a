"""A box for one of a step's texts."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit

from holdem_desktop.lessons.making.draft import stored_text, typed_text
from holdem_desktop.ui.teach.maker_model import MakerModel

_OPTIONAL = ("hint", "then")


class WordsField(QPlainTextEdit):
    def __init__(self, model: MakerModel, key: str, name: str) -> None:
        super().__init__(tabChangesFocus=True, placeholderText=name)
        self._model, self._key = model, key
        self.setAccessibleName(name)
        self.setProperty("role", "words")
        self.textChanged.connect(self._edited)
        model.changed.connect(self._refresh)

    def _edited(self) -> None:
        text = stored_text(self.toPlainText())
        value = None if self._key in _OPTIONAL and not text else text
        self._model.change_step(self._key, **{self._key: value})

    def _refresh(self) -> None:
        step = self._model.step
        if stored_text(self.toPlainText()) != step.get(self._key, ""):
            with QSignalBlocker(self):
                self.setPlainText(typed_text(step, self._key))
