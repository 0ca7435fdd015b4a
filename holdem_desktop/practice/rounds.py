"""What a round of the trainer asks, in order."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from holdem_desktop.coach.topics import Topic
from holdem_desktop.practice.draft import Draft
from holdem_desktop.practice.game_choice import GameChoice

DECISIONS = 20
MOST_RETRIES = 6
TOPICS_A_DAY = 3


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


def table_of(source: Source) -> Draft:
    return source.game.draft() if isinstance(source, TopicSpot) else source.draft


def mixed_round(
    topics: Sequence[Topic], game: GameChoice, retries: Sequence[Retry], rng: Random
) -> list[Source]:
    """The topics take turns, and the retries come among them."""
    sources: list[Source] = [
        TopicSpot(topics[number % len(topics)], game) for number in range(DECISIONS - len(retries))
    ]
    for retry in retries:
        sources.insert(rng.randrange(len(sources)), retry)
    return sources
