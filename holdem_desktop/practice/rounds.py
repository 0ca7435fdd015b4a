"""What a round of the trainer asks, in order."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from holdem_desktop.coach.topics import Topic
from holdem_desktop.practice.answers import TrainerAnswer
from holdem_desktop.practice.draft import Draft
from holdem_desktop.practice.game_choice import GameChoice
from holdem_desktop.practice.ratings import weakest_topics

DECISIONS = 20
MOST_RETRIES = 6
_TOPICS_A_DAY = 3


class TopicSpot(NamedTuple):
    topic: Topic
    game: GameChoice


class OwnSpot(NamedTuple):
    """From the free table. The seat to act gets other cards each time."""

    draft: Draft
    point: int


class Retry(NamedTuple):
    """A mistake in a stored hand, with the cards that were held."""

    draft: Draft
    point: int
    hand: int


Source = TopicSpot | OwnSpot | Retry


def todays_round(
    game: GameChoice,
    retries: Sequence[Retry],
    answers: Mapping[Topic, Sequence[TrainerAnswer]],
    losses: Mapping[Topic, float],
    rng: Random,
) -> list[Source]:
    """The due retries, among questions on the weakest topics."""
    topics, due = weakest_topics(answers, losses)[:_TOPICS_A_DAY], retries[:MOST_RETRIES]
    sources: list[Source] = [
        TopicSpot(topics[number % len(topics)], game) for number in range(DECISIONS - len(due))
    ]
    for retry in due:
        sources.insert(rng.randrange(len(sources)), retry)
    return sources
