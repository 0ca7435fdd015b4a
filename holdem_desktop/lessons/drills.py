"""Endless exercises, dealt at random and weighted toward what the learner gets wrong."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from holdem_desktop.analysis.draws import name_draws
from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.analysis.outs import winning_outs
from holdem_desktop.engine.cards import DECK, Cards, spell
from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.guide.showdown_explanation import Contender, Reason, explain
from holdem_desktop.lessons.exercise_builder import ExerciseBuilder
from holdem_desktop.lessons.fields import Fields
from holdem_desktop.lessons.lesson import Exercise

_EXTRA_WEIGHT = 6
"""A topic that is always missed comes up this many times more, beside once for any other."""


@dataclass(frozen=True, slots=True)
class Drill:
    ask: str
    title: str
    summary: str
    text: str
    hands: int
    board: int
    topics: tuple[str, ...]
    topic_of: Callable[[list[Cards], Cards], str | None]
    """None for a deal that would make a poor question."""

    def choose_topic(self, weakness: Mapping[str, float], rng: random.Random) -> str:
        weights = [1 + _EXTRA_WEIGHT * weakness.get(topic, 0) for topic in self.topics]
        return rng.choices(self.topics, weights)[0]

    def deal(self, topic: str, rng: random.Random) -> Exercise:
        while True:
            cards = tuple(rng.sample(_some_deck(rng), 2 * self.hands + self.board))
            pockets = [cards[2 * seat : 2 * seat + 2] for seat in range(self.hands)]
            board = cards[2 * self.hands :]
            if self.topic_of(pockets, board) == topic:
                break
        fields = Fields(
            {
                "title": self.title, "text": self.text, "ask": self.ask, "aid": "rankings",
                "hands": [spell(pocket) for pocket in pockets], "board": spell(board),
            }
        )  # fmt: skip
        builder = ExerciseBuilder(fields)
        builder.add(fields)
        return builder.finish()


def _some_deck(rng: random.Random) -> Cards:
    """Now and then a thinned one, or a straight flush would take thousands of deals to find."""
    low, suits = rng.randint(1, 8), rng.sample(range(4), 2)
    run = {(rank - 2) % 13 + 2 for rank in range(low, low + 7)}
    few = rng.sample(range(2, 15), 4)
    close = tuple(card for card in DECK if card.rank in run and card % 4 in suits)
    return rng.choice((DECK, DECK, DECK, close, tuple(card for card in DECK if card.rank in few)))


def _category(pockets: list[Cards], board: Cards) -> str:
    return best_hand(board + pockets[0]).strength.category.name.lower()


def _reason(pockets: list[Cards], board: Cards) -> str:
    return explain([Contender.of("", pocket, board) for pocket in pockets]).reason.name.lower()


def _nut_category(pockets: list[Cards], board: Cards) -> str | None:
    return None if nuts(board).shared else nuts(board).strength.category.name.lower()


def _draw(pockets: list[Cards], board: Cards) -> str | None:
    own, rival = pockets
    if best_hand(board + own).strength >= best_hand(board + rival).strength:
        return None
    outs, ties = winning_outs(own, [rival], board), 44 - len(winning_outs(rival, [own], board))
    if not 2 <= len(outs) <= 15 or ties != len(
        outs
    ):  # A card that splits is neither here nor there.
        return None
    kinds = [draw.split()[-2] for draw in name_draws(own, board)]
    return "both" if len(kinds) == 2 else kinds[0] if kinds else "pairs"


def _names(*members: Category | Reason) -> tuple[str, ...]:
    return tuple(member.name.lower() for member in members)


DRILLS = (
    Drill(
        "name", "Name the hand", "What do seven cards make?",
        "What is the best hand that your seven cards make?",
        1, 5, _names(*Category), _category,
    ),
    Drill(
        "winner", "Who wins?", "Compare two hands",
        "Give the pot to the better hand, or to both if they [split] it.",
        2, 5, _names(*Reason), _reason,
    ),
    Drill(
        "nuts", "Find the nuts", "The best that a board allows",
        "Build [the nuts]: the best hand that this board allows.",
        0, 5,
        _names(
            Category.THREE_OF_A_KIND, Category.STRAIGHT, Category.FLUSH, Category.FOUR_OF_A_KIND,
            Category.STRAIGHT_FLUSH,
        ),
        _nut_category,
    ),
    Drill(
        "outs", "Count the outs", "The cards that would save you",
        "You are behind, with one card to come. Find all your [outs].",
        2, 4, ("flush", "straight", "both", "pairs"), _draw,
    ),
)  # fmt: skip
