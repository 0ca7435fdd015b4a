"""A lesson that is being made. It holds a file's own keys, so that any file stays whole."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

import tomli_w

from holdem_desktop.formats.toml import load_toml
from holdem_desktop.lessons.exercise_builder import STEP_KEYS, TABLE_KEYS
from holdem_desktop.lessons.fields import Fields
from holdem_desktop.lessons.lesson_file import FORMAT
from holdem_desktop.text.translation import tr

Keys = Mapping[str, Any]
_WORDED = ("title", "summary", "text", "hint", "then", "because", "answer")
_FILLED = ("text", "hint", "then", "because", "answer", "options", "show", "why")
"""Their braces are places, from format 2 on."""
_LABEL = re.compile(r"(label [^:]+:\s*)(.+)", re.IGNORECASE)


def with_keys(keys: Keys, **changes: object) -> Keys:
    """None takes a key out."""
    return {key: value for key, value in {**keys, **changes}.items() if value is not None}


def typed_text(keys: Keys, key: str) -> str:
    """With one line for each paragraph, as it is edited."""
    lines = [line.strip() for line in keys.get(key, "").strip().splitlines()]
    return "\n".join(" ".join(part.split()) for part in "\n".join(lines).split("\n\n"))


def stored_text(typed: str) -> str:
    return "\n\n".join(line.strip() for line in typed.splitlines() if line.strip())


@dataclass(frozen=True)
class ExerciseDraft:
    table: Keys
    steps: tuple[Keys, ...] = ({"text": ""},)

    @property
    def is_blank(self) -> bool:
        return "game" not in self.table and not any(any(step.values()) for step in self.steps)

    def with_step(self, number: int, **changes: object) -> "ExerciseDraft":
        step = with_keys(self.steps[number], **changes)
        return replace(self, steps=(*self.steps[:number], step, *self.steps[number + 1 :]))

    def retitled(self, title: str) -> "ExerciseDraft":
        """The old title goes on naming its progress and dealing its unwritten cards."""
        old = self.table["title"]
        seed = self.table.get("seed", old) if "game" in self.table else None
        table = with_keys(self.table, title=title, id=self.table.get("id", old), seed=seed)
        return replace(self, table=table)


@dataclass(frozen=True)
class LessonDraft:
    title: str
    summary: str
    exercises: tuple[ExerciseDraft, ...]

    def with_exercise(self, number: int, exercise: ExerciseDraft) -> "LessonDraft":
        exercises = (*self.exercises[:number], exercise, *self.exercises[number + 1 :])
        return replace(self, exercises=exercises)

    def free_title(self) -> str:
        taken = {each.table.get(key) for each in self.exercises for key in ("id", "title")}
        titles = (tr("Exercise {number}", number=number) for number in count(1))
        return next(title for title in titles if title not in taken)

    def as_file(self) -> str:
        """With a heading for each exercise and step, as a person would write it."""
        top = {"format": FORMAT, "title": self.title, "summary": self.summary or None}
        parts = [_toml(with_keys(top))]
        for exercise in self.exercises:
            parts.append("[[exercise]]\n" + _toml(exercise.table))
            parts += ["[[exercise.step]]\n" + _toml(_as_saved(step)) for step in exercise.steps]
        return "\n".join(parts)


def draft_from(text: str, translate: Callable[[str], str] | None = None) -> LessonDraft:
    """Of a file that has no mistake. A chapter of the course is given its translation."""
    top: Keys = load_toml(text)
    exercises = []
    for keys in top["exercise"]:
        table = {key: value for key, value in keys.items() if key in TABLE_KEYS}
        own = {key: value for key, value in keys.items() if key in STEP_KEYS and key != "title"}
        steps = keys.get("step") or [own]
        if top["format"] < 2:
            steps = [_with_plain_braces(step) for step in steps]
        exercise = ExerciseDraft(table, tuple(steps))
        if translate:
            exercise = exercise.retitled(table["title"])
            worded = (_translated(step, translate) for step in steps)
            exercise = ExerciseDraft(_translated(exercise.table, translate), tuple(worded))
        exercises.append(exercise)
    top = _translated(top, translate) if translate else top
    return LessonDraft(top["title"], top.get("summary", ""), tuple(exercises))


def _as_saved(step: Keys) -> Keys:
    """A step that asks nothing must say that it shows something, if only words."""
    return step if "ask" in step else {"show": [], **step}


def _toml(keys: Keys) -> str:
    return tomli_w.dumps(keys, multiline_strings=True, indent=2)


def _with_plain_braces(step: Keys) -> Keys:
    def escaped(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(escaped, value))
        return value.replace("{", "{{").replace("}", "}}")

    return {key: escaped(value) if key in _FILLED else value for key, value in step.items()}


def _translated(keys: Keys, translate: Callable[[str], str]) -> Keys:
    def entry(text: str) -> str:
        return _LABEL.sub(lambda label: label[1] + translate(label[2]), text)

    changed: dict[str, object] = {
        key: stored_text(translate(Fields(keys).text(key))) for key in _WORDED if key in keys
    }
    changed |= {
        k: [t and translate(t) for t in keys[k]] for k in ("labels", "options") if k in keys
    }
    changed |= {key: list(map(entry, keys[key])) for key in ("show", "why") if key in keys}
    return with_keys(keys, **changed)
