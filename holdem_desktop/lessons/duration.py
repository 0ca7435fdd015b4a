"""How long a chapter takes a new learner. docs/learning.md gives the method."""

from holdem_desktop.guide.glossary import unmarked
from holdem_desktop.lessons.lesson import Chapter, LessonStep

_WORDS_A_SECOND = 2.5
# In seconds.
_TO_GO_ON, _TO_PICK, _AN_EVENT = 1, 2, 0.5


def chapter_seconds(chapter: Chapter) -> float:
    total = 0.0
    for exercise in chapter.exercises:
        total += _AN_EVENT * (exercise.steps[-1].answered_at - exercise.first_watched)
        total += sum(map(_step_seconds, exercise.steps))
    return total


def _step_seconds(step: LessonStep) -> float:
    question = step.question
    said = (step.text, step.then, question.judge(question.solution).text)
    reading = sum(len(unmarked(text).split()) for text in said) / _WORDS_A_SECOND
    watching = step.show.length / 1000 if step.show else 0
    return max(reading, watching) + _TO_GO_ON + _TO_PICK * len(question.solution)
