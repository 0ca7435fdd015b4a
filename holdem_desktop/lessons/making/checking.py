"""Plays a draft through the engine, without what does not fit, so that a table can be shown."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from holdem_desktop.lessons.exercise_builder import QUESTION_KEYS, ExerciseBuilder
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.lesson import Exercise
from holdem_desktop.lessons.making.draft import ExerciseDraft, Keys, with_keys
from holdem_desktop.text.translation import tr

NO_QUESTION: Keys = dict.fromkeys(("ask", "hint", "then", "stop_before", *QUESTION_KEYS))
"""The changes that take a step's question out."""


class CheckedStep(NamedTuple):
    table: ExerciseTable
    """After its actions, when its question is asked."""
    problem: FieldError | None


class CheckedExercise(NamedTuple):
    exercise: Exercise
    steps: tuple[CheckedStep, ...]


def check(draft: ExerciseDraft) -> CheckedExercise:
    """Raises `FieldError` only if the table itself is impossible."""
    builder, steps = ExerciseBuilder(Fields(draft.table)), []
    for step in draft.steps:
        table, problem = builder.table, None
        with suppress(FieldError):
            table = table.after_script(step.get("actions", ""))
        for keys in _ever_plainer(step):
            try:
                builder.add(Fields({"show": [], **keys}))
                break
            except FieldError as error:
                problem = problem or error
        if not (problem or step.get("text", "").strip()):
            problem = FieldError("text", tr("this step has no words yet"))
        steps.append(CheckedStep(table, problem))
    return CheckedExercise(builder.finish(), tuple(steps))


def drawable(draft: ExerciseDraft, number: int) -> list[str]:
    """The entries of a step's `show` that fit its table and its question."""

    def fits(entry: str) -> bool:
        problem = check(draft.with_step(number, show=[entry])).steps[number].problem
        return not (problem and problem.key == "show")

    return list(filter(fits, draft.steps[number].get("show", [])))


def _ever_plainer(step: Keys) -> Iterator[Keys]:
    unasked = with_keys(step, **NO_QUESTION)
    for keys in (step, unasked):
        yield keys
        yield with_keys(keys, text="")
        yield with_keys(keys, show=None)
    yield {"text": "", "actions": step.get("actions", "")}
    yield {"text": ""}
