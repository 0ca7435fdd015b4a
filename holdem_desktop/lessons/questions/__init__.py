"""The types of question. Each works out its own right answer with the engine.

To add a type:

1. In a file of this folder, write a function from the `ExerciseTable` and the step's `Fields` to a
   `Question`. Read any text for the learner with `step.translated`.
2. Add one row to `QUESTION_TYPES`: the word after `ask =`, the function, and the keys it reads.

No other code changes, unless the answer needs a new `Pick`: `ui/learn/` must then offer it.
docs/lessons.md describes each type to teachers.
"""

from collections.abc import Callable
from typing import NamedTuple

from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import Fields
from holdem_desktop.lessons.question import Question
from holdem_desktop.lessons.questions import (
    cards,
    dealing,
    deck,
    facts,
    play,
    seats,
    tournament,
    winners,
)


class QuestionType(NamedTuple):
    build: Callable[[ExerciseTable, Fields], Question]
    keys: tuple[str, ...] = ()
    """The keys of a step that this type reads."""


QUESTION_TYPES = {  # not translated: these are the words of the file format
    "button": QuestionType(seats.button),
    "small blind": QuestionType(seats.small_blind),
    "big blind": QuestionType(seats.big_blind),
    "first card": QuestionType(seats.first_card),
    "next": QuestionType(seats.next_to_act),
    "last": QuestionType(seats.last_to_act),
    "next button": QuestionType(seats.next_button),
    "next big blind": QuestionType(seats.next_big_blind),
    "chip leader": QuestionType(seats.chip_leader),
    "higher place": QuestionType(seats.higher_place),
    "who moves": QuestionType(tournament.who_moves),
    "prize call": QuestionType(tournament.prize_call),
    "most pressure": QuestionType(tournament.most_pressure),
    "winner": QuestionType(winners.winner),
    "can win": QuestionType(winners.can_win),
    "order": QuestionType(winners.order),
    "best five": QuestionType(cards.best_five),
    "kickers": QuestionType(cards.kickers),
    "overcards": QuestionType(cards.overcards),
    "pocket cards": QuestionType(cards.pocket_cards),
    "flop": QuestionType(cards.flop),
    "turn": QuestionType(cards.turn),
    "river": QuestionType(cards.river),
    "name": QuestionType(cards.name_the_hand),
    "nuts": QuestionType(deck.build_the_nuts),
    "build": QuestionType(deck.build, ("make",)),
    "beat": QuestionType(deck.beat),
    "outs": QuestionType(deck.outs),
    "play": QuestionType(play.play, ("do",)),
    "call or fold": QuestionType(play.call_or_fold),
    "choice": QuestionType(facts.choice, ("options", "answer", "because", "why")),
    "least raise": QuestionType(facts.least_raise),
    "bluff odds": QuestionType(facts.bluff_odds),
    "price": QuestionType(facts.price),
    "ways": QuestionType(facts.combinations),
    "cell": QuestionType(facts.cell),
    "move button": QuestionType(dealing.move_button),
    "deal": QuestionType(dealing.deal),
    "burn": QuestionType(dealing.burn),
    "deal board": QuestionType(dealing.deal_board),
    "shortest": QuestionType(dealing.shortest),
    "main pot": QuestionType(dealing.main_pot),
}
