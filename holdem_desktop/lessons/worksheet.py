"""Fresh exercises to solve on paper, with the answers that the engine gives."""

import random
from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple

from holdem_desktop.engine.cards import Cards
from holdem_desktop.lessons.answers import answer_text
from holdem_desktop.lessons.drills import Drill
from holdem_desktop.lessons.lesson import player_name
from holdem_desktop.lessons.question import Pick
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr

_FROM_THE_DECK = (Pick.POCKET, Pick.DECK)
_TASKS = {
    "name": Message("Which hand do your seven cards make?"),
    "winner": Message("Who wins, or is the pot shared?"),
    "nuts": Message("Which two cards would make the best hand on this board?"),
    "outs": Message("Which river cards would win for you?"),
}


class PaperExercise(NamedTuple):
    ask: str
    task: str
    board: Cards
    hands: tuple[tuple[str, Cards], ...]
    """Each with its player's name."""
    answer: str
    """Empty where the answer is cards."""
    answer_cards: Cards
    reason: str


def worksheet(drills: Sequence[Drill], count: int, seed: int) -> list[PaperExercise]:
    """Each drill in turn, and each of its topics before any comes again."""
    rng = random.Random(seed)
    topics = {drill.ask: cycle(rng.sample(drill.topics, len(drill.topics))) for drill in drills}
    return [_deal(drill, next(topics[drill.ask]), rng) for drill in islice(cycle(drills), count)]


def _deal(drill: Drill, topic: str, rng: random.Random) -> PaperExercise:
    exercise = drill.deal(topic, rng)
    step = exercise.steps[0]
    question = step.question
    reason, of_cards = question.judge(question.solution).text, question.pick in _FROM_THE_DECK
    answer, cards = ("", question.solution) if of_cards else (answer_text(exercise, step), ())
    if question.pick is Pick.SEATS and len(question.solution) > 1:
        answer = tr("The pot is shared")
    if question.pick is Pick.POCKET:
        reason = paragraph(reason, tr("Any two cards that make the same hand are right too."))
    hands = tuple((player_name(seat), pocket) for seat, pocket in exercise.pockets.items())
    task = tr(_TASKS[drill.ask])
    return PaperExercise(drill.ask, task, exercise.board, hands, answer, cards, reason)
