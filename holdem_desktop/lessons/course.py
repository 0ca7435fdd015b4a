"""The chapters that come with the program."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from holdem_desktop.lessons.lesson import Chapter
from holdem_desktop.lessons.lesson_file import read_chapter
from holdem_desktop.lessons.path import STOPS
from holdem_desktop.paths import resource
from holdem_desktop.text.numbers import locale
from holdem_desktop.text.translation import Message, language, tr


def course() -> tuple[Chapter, ...]:
    """In the user's language."""
    return _course(language(), locale())


@lru_cache(maxsize=1)
def _course(_language: str, _locale: str) -> tuple[Chapter, ...]:
    return tuple(read_course_file(file, tr) for file in course_files())


def course_files() -> list[Path]:
    return [resource("lessons", f"{stop.id}.toml") for stop in STOPS if not stop.is_game]


def read_course_file(file: Path, translate: Callable[[Message], str]) -> Chapter:
    return read_chapter(file, file.stem, lambda text: translate(Message(text, "lesson")))


def chapter_named(name: str) -> Chapter:
    return next(chapter for chapter in course() if chapter.id == name)
