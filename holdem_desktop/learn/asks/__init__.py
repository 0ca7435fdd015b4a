"""What an exercise can ask. Each ask works out its own right answer with the engine.

To add one, write a function from a `Situation` and the step's `Fields` to a `Question`, list it
in its module's `ASKS`, and describe it in docs/lessons.md.
"""

from holdem_desktop.learn.asks import cards, deck, facts, play, seats, winners

ASKS = seats.ASKS | winners.ASKS | cards.ASKS | deck.ASKS | play.ASKS | facts.ASKS
