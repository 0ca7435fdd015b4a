"""The trainer's work for a worker process. Importing this module loads no NumPy."""

from collections.abc import Mapping
from itertools import islice
from random import Random

from holdem_desktop.practice.draft import Draft
from holdem_desktop.practice.rounds import OwnSpot, Retry, Source
from holdem_desktop.tasks.worker import report_progress


def deal(source: Source, weaknesses: Mapping[str, float], hands: int, seed: int) -> None:
    """Reports each question as its progress, so that the first need not wait for the rest."""
    from holdem_desktop.practice import dealing

    rng = Random(seed)
    if isinstance(source, Retry):
        report_progress(dealing.question_at(source.draft, source.point, rng))
        return
    if isinstance(source, OwnSpot):
        questions = dealing.fresh_questions(source.draft, source.point, weaknesses, rng)
    else:
        questions = dealing.topic_questions(source.topic, source.game, weaknesses, rng)
    for question in islice(questions, hands):
        report_progress(question)


def deal_unknown_cards(draft: Draft, point: int, seed: int) -> Draft:
    from holdem_desktop.practice.dealing import dealt_from_ranges

    return dealt_from_ranges(draft, point, Random(seed))
