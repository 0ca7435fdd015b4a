"""Reading a chapter from its TOML file. Every mistake is reported with its place."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import tomli

from holdem_desktop.formats.lines import decode
from holdem_desktop.game.record import RecordError
from holdem_desktop.lessons.exercise_builder import STEP_KEYS, TABLE_KEYS, ExerciseBuilder
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.lesson import Chapter, Exercise

FORMAT = 1
LARGEST_FILE = 2**20
MOST_STEPS = 200
_HEADER = re.compile(r"\s*\[\[\s*exercise\s*(\.\s*step\s*)?\]\]")


class LessonError(ValueError):
    """Its text names the file, the place and the cause."""


def read_chapter(path: Path, name: str | None = None) -> Chapter:
    """`name` is what progress is kept under; by default, the file's own."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise RecordError(f"a lesson file can be at most {LARGEST_FILE >> 20} MB")
        text = decode(data).replace("\xa0", " ")  # As pasted from a web page.
        if not text.strip():
            raise RecordError("the file is empty")
    except (OSError, RecordError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise LessonError(f"{path.name}: {cause}") from None
    return _Reader(path.name, text).chapter(name or f"file:{path.name.lower()}")


class _Reader:
    def __init__(self, file: str, text: str) -> None:
        self._file, self._text, self._lines = file, text, text.split("\n")
        self._steps = 0
        # The first line of each table, by exercise and step. 0 stands for neither.
        self._starts, exercise, step = {(0, 0): 0}, 0, 0
        for number, line in enumerate(self._lines):
            if header := _HEADER.match(line):
                exercise, step = (exercise, step + 1) if header[1] else (exercise + 1, 0)
                self._starts[exercise, step] = number

    def chapter(self, name: str) -> Chapter:
        top = Fields(self._parse())
        with self._place(0):
            if top.get("format", int) > FORMAT:
                raise FieldError("format", "this lesson needs a newer version of the program")
            top.allow(("format", "title", "summary", "exercise"))
            title, summary, tables = (
                top.text("title"),
                top.text("summary", ""),
                top.each("exercise", dict),
            )
            if not tables:
                raise FieldError("", "there is no [[exercise]]")
        exercises: list[Exercise] = []
        for number, table in enumerate(tables, start=1):
            exercise = self._exercise(number, Fields(table))
            with self._place(number):
                if any(exercise.id == other.id for other in exercises):
                    raise FieldError(
                        "title", "an earlier exercise has this title: change it, or add an id"
                    )
            exercises.append(exercise)
        return Chapter(name, title, summary, tuple(exercises))

    def _parse(self) -> dict[str, object]:
        try:
            return tomli.loads(self._text)
        except RecursionError:
            raise LessonError(f"{self._file}: it is nested too deeply to be a lesson") from None
        except ValueError as error:
            at = re.search(r" \(at line (\d+).*", str(error))
            cause = str(error).replace(at[0], "") if at else str(error)
            if at and re.search("=\\s*\\[?[\u201c\u201d\u2018]", self._lines[int(at[1]) - 1]):
                cause = 'use straight quotes ("), not curly ones'
            elif cause.startswith(("Invalid value", "Illegal character")):
                cause += '. Put text in "quotes", or in three of them if it takes several lines'
            place = f", line {at[1]}" if at else ""
            raise LessonError(f"{self._file}{place}: this is not valid TOML: {cause}") from None

    def _exercise(self, number: int, table: Fields) -> Exercise:
        with self._place(number):
            steps = [Fields(step) for step in table.each("step", dict)]
            for key in STEP_KEYS if steps else ():
                if key in table and key not in TABLE_KEYS:
                    raise FieldError(
                        key, "this exercise has steps, so move it under an [[exercise.step]]"
                    )
            table.allow((*TABLE_KEYS, "step") if steps else dict.fromkeys(TABLE_KEYS + STEP_KEYS))
            self._steps += len(steps) or 1
            if self._steps > MOST_STEPS:
                raise FieldError("", f"a lesson file can hold at most {MOST_STEPS} steps")
            builder = ExerciseBuilder(table)
            if not steps:
                builder.add(table)
        for place, step in enumerate(steps, start=1):
            with self._place(number, place):
                step.allow(STEP_KEYS)
                builder.add(step)
        return builder.finish()

    @contextmanager
    def _place(self, exercise: int, step: int = 0) -> Iterator[None]:
        try:
            yield
        except FieldError as mistake:
            where = [self._file, f"line {self._line(exercise, step, mistake.key)}"]
            where += [f"exercise {exercise}"] * bool(exercise) + [f"step {step}"] * bool(step)
            where += [mistake.key[:40]] * bool(mistake.key)
            raise LessonError(f"{', '.join(where)}: {mistake}") from None

    def _line(self, exercise: int, step: int, key: str) -> int:
        """Of the key in this step or else in its exercise; failing both, of the table's heading."""
        for table in dict.fromkeys(((exercise, step), (exercise, 0))):
            first = self._starts.get(table, 0)
            end = min((n for n in self._starts.values() if n > first), default=len(self._lines))
            for number in range(first, end):
                if self._lines[number].partition("=")[0].strip(" \t\"'") == key != "":
                    return number + 1
        return self._starts.get((exercise, step), 0) + 1
