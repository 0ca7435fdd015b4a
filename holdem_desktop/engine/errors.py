"""Why the engine refuses something: an id, its English, and the error that carries both."""

from collections.abc import Mapping
from enum import Enum
from typing import Self

Message = str
"""Marks a text for the catalogue, which the engine does not load. text/errors.py translates it."""


class Refusal(Enum):
    NOT_A_CARD = Message(
        "{text} is not a card: write a rank (2-9, T, J, Q, K, A) "
        "and then a suit (s, h, d, c), as in As"
    )
    CARD_TWICE = Message("{card} appears twice")
    BOARD_SIZE = Message("a board has three, four or five cards, not {cards}")

    SMALLEST_CHIP = Message("The smallest chip at this table is {chip}")
    NEGATIVE_RULES = Message("Blinds, antes and the cap cannot be negative")
    NO_LEAST_BET = Message("The least bet must be more than nothing")
    PLAYER_COUNT = Message("Hold'em takes {fewest} to {most} players with chips")
    NO_CHIPS = Message("Every player who is dealt in needs chips")

    TOO_SHORT = Message("A call takes all your chips")
    NOBODY_LEFT = Message("Nobody has chips to call a raise")
    CAPPED = "Capped: one bet and {raises}"  # It has a plural, so text/errors.py words it itself.
    NOT_REOPENED = Message("A short all-in does not reopen the betting")

    CANNOT_CHECK = Message("You cannot check: it costs {call} to call")
    NOTHING_TO_CALL = Message("There is nothing to call: you can check")
    ALREADY_A_BET = Message("There is a bet already: you can raise it")
    NOTHING_TO_RAISE = Message("There is no bet to raise: you can bet")
    OVER_STACK = Message("{amount} is more than the stack of {stack}")
    LEAST_BET = Message("The least bet is {amount}")
    LEAST_RAISE = Message("The least raise is to {amount}")
    LARGEST_BET = Message("In pot-limit the largest bet is {amount}, the size of the pot")
    LARGEST_RAISE = Message("In pot-limit the largest raise is to {amount}, the size of the pot")
    LIMIT_BET = Message("In limit this bet is exactly {amount}")
    LIMIT_RAISE = Message("In limit this raise is to exactly {amount}")

    STILL_BETTING = Message("Hands are shown or mucked only when the betting is over")
    BETTING_OVER = Message("The betting is over")
    CANNOT_MUCK = Message("Only a hand that is beaten in every pot may be mucked")
    BOARD_DUE = Message("A board card is due")
    NO_BOARD_DUE = Message("No board card is due")
    HAND_OVER = Message("The hand is over")


class EngineError(ValueError):
    """Its text is English. One that was made from a plain text has no `refusal`."""

    refusal: Refusal | None = None
    values: Mapping[str, object] = {}

    @classmethod
    def of(cls, refusal: Refusal, **values: object) -> Self:
        error = cls(refusal.value.format_map(values))
        error.refusal, error.values = refusal, values
        return error
