"""How each topic is going, and which kinds of question get missed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import prod

from holdem_desktop.coach.topics import Topic
from holdem_desktop.practice.answers import TrainerAnswer

_FADING = 0.97
"""What an answer counts for, beside the one that follows it."""
_DOUBT = 4
"""A rating starts as if from this many answers, of which half were right."""
_UNTRIED = 70
"""Where a topic with no answers stands among the others: below one that goes well."""
_POINTS_PER_BLIND, _MOST_POINTS = 3, 45
"""For each big blind that a topic costs in 100 real hands, it counts as so much weaker."""
_MEMORY = 0.7  # What is left of a kind's weakness after one more answer.
_KEENEST = 4  # A kind that is always missed is drawn this many times as often.


def rating(answers: Sequence[TrainerAnswer]) -> int | None:
    """From 0 to 100: the share of right answers, the latest counting most. They come last."""
    right, total = _DOUBT / 2, float(_DOUBT)
    for answer in answers:
        right, total = _FADING * right + (not answer.grade.blamed), _FADING * total + 1
    return round(100 * right / total) if answers else None


def weakest_topics(
    answers: Mapping[Topic, Sequence[TrainerAnswer]], losses: Mapping[Topic, float]
) -> list[Topic]:
    """All of them, the weakest first. `losses` are big blinds in 100 of the user's own hands."""

    def standing(topic: Topic) -> float:
        rated = rating(answers.get(topic, ()))
        cost = min(_MOST_POINTS, _POINTS_PER_BLIND * losses.get(topic, 0))
        return (_UNTRIED if rated is None else rated) - cost

    return sorted(Topic, key=standing)


def weaknesses_of(answers: Iterable[TrainerAnswer]) -> dict[str, float]:
    """By kind, from 0 to 1: how often it was missed, the latest answers counting most."""
    found: dict[str, float] = defaultdict(float)
    for answer in answers:
        for kind in answer.kinds:
            found[kind] = _MEMORY * found[kind] + (1 - _MEMORY) * answer.grade.blamed
    return dict(found)


def keenness(weaknesses: Mapping[str, float], kinds: Iterable[str]) -> float:
    """How many times as often a question of these kinds is asked."""
    return prod(1 + (_KEENEST - 1) * weaknesses.get(kind, 0) for kind in kinds)
