"""Endless exercises, dealt at random and weighted toward what the learner gets wrong."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from holdem_desktop.analysis.draws import Draw, find_draws
from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.analysis.outs import winning_outs
from holdem_desktop.engine.cards import DECK, Cards, spell
from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.guide.showdown_explanation import Contender, Reason, explain
from holdem_desktop.lessons.exercise_builder import ExerciseBuilder
from holdem_desktop.lessons.fields import Fields
from holdem_desktop.lessons.lesson import Exercise
from holdem_desktop.text.translation import Message, tr

_EXTRA_WEIGHT = 6
"""A topic that is always missed comes up this many times more, beside once for any other."""


@dataclass(frozen=True, slots=True)
class Drill:
    ask: str
    """The type of question, and the id under which progress is kept."""
    _title: Message
    _summary: Message
    _text: Message
    hands: int
    board: int
    topics: tuple[str, ...]
    topic_of: Callable[[list[Cards], Cards], str | None]
    """None for a deal that would make a poor question."""

    @property
    def title(self) -> str:
        return tr(self._title)

    @property
    def summary(self) -> str:
        return tr(self._summary)

    def choose_topic(self, weakness: Mapping[str, float], rng: random.Random) -> str:
        weights = [1 + _EXTRA_WEIGHT * weakness.get(topic, 0) for topic in self.topics]
        return rng.choices(self.topics, weights)[0]

    def deal(self, topic: str, rng: random.Random) -> Exercise:
        while True:
            cards = tuple(rng.sample(_random_deck(rng), 2 * self.hands + self.board))
            pockets = [cards[2 * seat : 2 * seat + 2] for seat in range(self.hands)]
            board = cards[2 * self.hands :]
            if self.topic_of(pockets, board) == topic:
                break
        keys = {"title": self._title.text, "text": self._text.text, "ask": self.ask}
        dealt = {"hands": [spell(pocket) for pocket in pockets], "board": spell(board)}
        fields = Fields({**keys, **dealt, "aid": "rankings"}, tr)
        builder = ExerciseBuilder(fields)
        builder.add(fields)
        return builder.finish()


def _random_deck(rng: random.Random) -> Cards:
    """Often a part of the deck: in a full one, a straight flush takes thousands of deals."""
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
    outs, losing = winning_outs(own, [rival], board), winning_outs(rival, [own], board)
    can_split = len(outs) + len(losing) < 44
    if can_split or not 2 <= len(outs) <= 15:
        return None
    draws = find_draws(own, board)
    if len(draws) != 1:
        return "both" if draws else "pairs"
    return "flush" if draws[0] in (Draw.FLUSH, Draw.NUT_FLUSH) else "straight"


def _topic_ids(*members: Category | Reason) -> tuple[str, ...]:
    return tuple(member.name.lower() for member in members)


DRILLS = (
    Drill(
        "name", Message("Name the hand"),
        Message("What do seven cards make?"),
        Message("What is the best hand that your seven cards make?"),
        1, 5, _topic_ids(*Category), _category,
    ),
    Drill(
        "winner", Message("Who wins?"),
        Message("Compare two hands"),
        Message("Give the pot to the better hand, or to both if they [split] it."),
        2, 5, _topic_ids(*Reason), _reason,
    ),
    Drill(
        "nuts", Message("Find the nuts"),
        Message("The best that a board allows"),
        Message("Build [the nuts]: the best hand that this board allows."),
        0, 5,
        _topic_ids(
            Category.THREE_OF_A_KIND, Category.STRAIGHT, Category.FLUSH, Category.FOUR_OF_A_KIND,
            Category.STRAIGHT_FLUSH,
        ),
        _nut_category,
    ),
    Drill(
        "outs", Message("Count the outs"),
        Message("The cards that would save you"),
        Message("You are behind, with one card to come. Find all your [outs]."),
        2, 4, ("flush", "straight", "both", "pairs"), _draw,
    ),
)  # fmt: skip
