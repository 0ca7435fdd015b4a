"""The lesson files that stay on the Learn page."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from holdem_desktop.lessons.lesson import Chapter
from holdem_desktop.lessons.lesson_file import LessonError, chapter_from, lesson_text
from holdem_desktop.storage.lesson_shelf import LessonShelf
from holdem_desktop.text.translation import language
from holdem_desktop.ui.common.error_reporter import ErrorReporter


@lru_cache(maxsize=256)
def _chapter(name: str, text: str, _language: str) -> Chapter:
    return chapter_from(name, text)


class OwnLessons(QObject):
    changed = Signal()

    def __init__(self, shelf: LessonShelf, errors: ErrorReporter) -> None:
        super().__init__()
        self.shelf, self._errors = shelf, errors

    def texts(self) -> dict[str, str]:
        with self._errors.report_errors():
            return self.shelf.texts()
        return {}

    def chapters(self, texts: dict[str, str] | None = None) -> dict[str, Chapter]:
        """By the name of its file. Give the `texts` if they have just been read."""
        found = {}
        for name, text in (self.texts() if texts is None else texts).items():
            try:
                found[name] = _chapter(name, text, language())
            except LessonError as error:
                self._errors.report(str(error))
        return found

    def open(self, path: Path) -> Chapter:
        """Raises `LessonError`, and then keeps nothing."""
        chapter = chapter_from(path.name, text := lesson_text(path))
        self.keep(path.name, text)
        return chapter

    def keep(self, name: str, text: str, *, for_everyone: bool = False) -> None:
        with self._errors.report_errors():
            (self.shelf.share if for_everyone else self.shelf.keep)(name, text)
        self.changed.emit()

    def forget(self, name: str) -> None:
        with self._errors.report_errors():
            self.shelf.forget(name)
        self.changed.emit()

    def take_back(self, name: str) -> None:
        """From the class. The user keeps a copy, so that it can be given again."""
        text = self.texts().get(name)
        with self._errors.report_errors():
            if text:
                self.shelf.keep(name, text)
            self.shelf.take_back(name)
        self.changed.emit()
