"""What a table has seen a player do, and the tendencies that it suggests. No NumPy."""

from operator import add
from typing import NamedTuple

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.engine.retrace import retrace
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State
from holdem_desktop.players.tendencies import STRANGER, TRAITS, Tendencies, from_odds
from holdem_desktop.players.usual_play import odds, usual_play

_STRANGER_DECISIONS, _KNOWN_DECISIONS = 12, 60
"""What is expected of a player beforehand weighs as much as this many decisions of a kind."""


class Tally(NamedTuple):
    chances: int = 0
    times: int = 0
    expected: float = 0
    """How many times a sound player would have."""

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(add, self, other))


Observations = tuple[Tally, ...]
"""In the order of `TRAITS`, or empty if nothing has been seen."""


def observe(state: State) -> list[Observations]:
    """By seat, what everyone at the table saw in a finished hand."""
    seen = [dict.fromkeys(TRAITS, Tally()) for _ in state.players]

    def count(seat: int, trait: str, happened: bool, usual: float) -> None:
        seen[seat][trait] = seen[seat][trait].plus(Tally(1, happened, usual / (1 + usual)))

    for past, acted in retrace(state):
        seat, action, usual = acted.seat, acted.action, usual_play(past, acted.seat)
        if usual.stay_trait:
            count(seat, usual.stay_trait, action != FOLD, usual.stay)
        if action != FOLD and betting.options(past, seat).raise_to:
            count(seat, usual.wager_trait, action.aggressive, usual.wager)
        shown = state.players[seat].shown or ()
        if action.aggressive and acted.street is Street.RIVER and len(shown) == 2:
            made, shared = best_hand(state.board + shown), best_hand(state.board)
            count(seat, "bluffs", made.strength.category == shared.strength.category, usual.bluff)
    return [tuple(tallies.values()) for tallies in seen]


def combined(earlier: Observations, later: Observations) -> Observations:
    return tuple(map(Tally.plus, earlier, later)) if earlier else later


def estimate(seen: Observations, prior: Tendencies = STRANGER) -> Tendencies:
    """What was seen, drawn toward `prior` while it is little."""
    if not any(tally.chances for tally in seen):
        return prior
    weight = _STRANGER_DECISIONS if prior == STRANGER else _KNOWN_DECISIONS
    found = list(prior[: len(TRAITS)])
    for trait, (chances, times, expected) in enumerate(seen):
        if chances:
            usual = odds(min(max(expected / chances, 1e-3), 1 - 1e-3))
            supposed = weight * usual * found[trait] / (1 + usual * found[trait])
            found[trait] = odds((times + supposed) / (chances + weight)) / usual
    decisions = sum(tally.chances for tally in seen)
    return from_odds(found, decisions + len(TRAITS) * (weight - _STRANGER_DECISIONS))
