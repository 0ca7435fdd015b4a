"""What an exercise can ask. Each ask works out its own right answer with the engine.

To add one, write a function from a `Situation` and the step's `Fields` to a `Question`, list it
in its module's `QUESTION_TYPES`, and describe it in docs/lessons.md.
"""

from holdem_desktop.lessons.questions import cards, deck, facts, play, seats, winners

QUESTION_TYPES = (
    seats.QUESTION_TYPES
    | winners.QUESTION_TYPES
    | cards.QUESTION_TYPES
    | deck.QUESTION_TYPES
    | play.QUESTION_TYPES
    | facts.QUESTION_TYPES
)
