"""The chapters that come with the program."""

from functools import cache

from holdem_desktop.lessons.lesson import Chapter
from holdem_desktop.lessons.lesson_file import read_chapter
from holdem_desktop.paths import resource


@cache
def course() -> tuple[Chapter, ...]:
    """In the order of their files' numbers. Progress is kept by name, so they can be renumbered."""
    files = sorted(resource("lessons").glob("*.toml"))
    return tuple(read_chapter(file, file.stem.partition("-")[2]) for file in files)


def chapter_named(name: str) -> Chapter:
    return next(chapter for chapter in course() if chapter.id == name)
