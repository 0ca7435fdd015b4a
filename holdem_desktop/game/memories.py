"""What each regular remembers of the user from one game to the next, and makes of it."""

from dataclasses import replace
from enum import Enum
from functools import reduce
from typing import NamedTuple

from holdem_desktop.players.characters import Style
from holdem_desktop.players.observations import Observations, Tally, combined
from holdem_desktop.players.tendencies import TRAITS
from holdem_desktop.text.translation import Message, tr

FEWEST_HANDS = 20
_MOST_DECISIONS = 1000
"""Past this, all that was seen counts half, so that a change in the user's play comes through."""
_LEAST_GAP, _LEAST_ERRORS = 0.1, 2
"""A habit must be this far from sound play, both as a share and in standard errors."""


class Opinion(Enum):
    """The values are stored."""

    NONE = "none"
    SOLID = "solid"
    LOOSE = "loose"
    TIGHT = "tight"
    CALLER = "caller"
    FOLDER = "folder"
    AGGRESSIVE = "aggressive"
    PASSIVE = "passive"

    def text(self, name: str) -> str:
        return tr(_TEXTS[self], name=name)

    def answered_by(self, style: Style) -> Style:
        """How a player who does not search changes, in a pot with the user."""
        changes = _ANSWERS.get(self, {})
        return replace(
            style,
            aggression=style.aggression * changes.get("aggression", 1),
            bluffing=style.bluffing * changes.get("bluffing", 1),
            stickiness=style.stickiness * changes.get("stickiness", 1),
        )


_TEXTS = {
    Opinion.NONE: Message("{name} has not seen enough of your play yet."),
    Opinion.SOLID: Message("{name} has found no habit of yours to use."),
    Opinion.LOOSE: Message(
        "{name} thinks that you play too many hands, and bets more against you."
    ),
    Opinion.TIGHT: Message("{name} thinks that you play only good hands, and believes your bets."),
    Opinion.CALLER: Message("{name} thinks that you call too much, and bluffs you less."),
    Opinion.FOLDER: Message("{name} thinks that you fold too much, and bluffs you more."),
    Opinion.AGGRESSIVE: Message("{name} thinks that you bet and raise a lot, and calls you more."),
    Opinion.PASSIVE: Message("{name} thinks that you seldom bet or raise, and believes your bets."),
}
_ANSWERS = {
    Opinion.LOOSE: {"aggression": 1.12},
    Opinion.TIGHT: {"stickiness": 0.75},
    Opinion.CALLER: {"bluffing": 0.5, "aggression": 1.08},
    Opinion.FOLDER: {"bluffing": 1.6},
    Opinion.AGGRESSIVE: {"stickiness": 1.5},
    Opinion.PASSIVE: {"stickiness": 0.7},
}
_HABITS = (
    # The traits, and the opinions of doing them too seldom and too often.
    (("enters", "defends"), Opinion.TIGHT, Opinion.LOOSE),
    (("calls_flop", "calls_turn", "calls_river", "calls_raise"), Opinion.FOLDER, Opinion.CALLER),
    (("reraises", "bets", "raises"), Opinion.PASSIVE, Opinion.AGGRESSIVE),
)


class Memory(NamedTuple):
    hands: int = 0
    observed: Observations = ()

    def after(self, seen: Observations) -> "Memory":
        """One more hand."""
        observed = combined(self.observed, seen)
        if decisions_in(observed) > _MOST_DECISIONS:
            observed = tuple(map(_halved, observed))
        return Memory(self.hands + 1, observed)

    @property
    def opinion(self) -> Opinion:
        """The habit that is least likely to be chance."""
        if self.hands < FEWEST_HANDS:
            return Opinion.NONE
        tallies = dict(zip(TRAITS, self.observed, strict=True))
        errors: dict[Opinion, float] = {Opinion.SOLID: _LEAST_ERRORS}
        for traits, too_seldom, too_often in _HABITS:
            chances, times, expected = reduce(Tally.plus, map(tallies.__getitem__, traits))
            if (gap := abs(times - expected)) > max(2, _LEAST_GAP * chances):
                error = max(1, expected * (1 - expected / chances)) ** 0.5
                errors[too_often if times > expected else too_seldom] = gap / error
        if errors.keys() & {Opinion.LOOSE, Opinion.CALLER}:  # Calling too much is passive too.
            errors.pop(Opinion.PASSIVE, None)
        return max(errors, key=errors.__getitem__)


def decisions_in(observed: Observations) -> int:
    return sum(tally.chances for tally in observed)


def _halved(tally: Tally) -> Tally:
    if tally.chances < 2:
        return tally
    kept = tally.chances // 2 / tally.chances
    return Tally(tally.chances // 2, round(tally.times * kept), tally.expected * kept)
