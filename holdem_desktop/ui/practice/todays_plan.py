"""Reads what the day's round holds out of the profile."""

from datetime import date
from random import Random

from holdem_desktop.coach.topics import Topic
from holdem_desktop.practice.draft_records import draft_of
from holdem_desktop.practice.draft_run import run_draft
from holdem_desktop.practice.game_choice import GameChoice
from holdem_desktop.practice.ratings import weakest_topics
from holdem_desktop.practice.rounds import MOST_RETRIES, TOPICS_A_DAY, Retry, Source, mixed_round
from holdem_desktop.storage.retries import Puzzle
from holdem_desktop.ui.hand_library import HandLibrary


def todays_plan(library: HandLibrary) -> tuple[list[Topic], list[Puzzle]]:
    answers = {topic: library.trainer_answers.latest(topic) for topic in Topic}
    topics = weakest_topics(answers, library.reviews.losses_by_topic())
    return topics[:TOPICS_A_DAY], library.retries.due(date.today(), MOST_RETRIES)


def todays_round(library: HandLibrary, game: GameChoice, rng: Random) -> list[Source]:
    topics, puzzles = todays_plan(library)
    retries = [Retry(draft_of(library.hands.record(hand)), point, hand) for hand, point in puzzles]
    return mixed_round(topics, game, list(filter(_can_be_set, retries)), rng)


def _can_be_set(retry: Retry) -> bool:
    """A fold out of turn, which some rooms allow, can move a decision to another place."""
    run = run_draft(retry.draft)
    turn = run.turn(retry.point) if retry.point <= run.last else None
    return turn is not None and turn.seat == retry.draft.hero
