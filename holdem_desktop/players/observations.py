"""What a table has seen a player do, and the tendencies that it suggests. No NumPy."""

from functools import lru_cache
from operator import add
from typing import NamedTuple

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.engine.retrace import retrace
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State
from holdem_desktop.players.tendencies import (
    EXPERT_HABIT,
    KINDRED_TRAITS,
    STRANGER,
    TRAITS,
    Tendencies,
    from_odds,
)
from holdem_desktop.players.usual_play import odds, usual_play

_STRANGER_DECISIONS, _KNOWN_DECISIONS = 12, 60
"""What is expected of a player beforehand weighs as much as this many decisions of a kind."""
_KINSHIP = 0.6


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


@lru_cache(maxsize=64)
def estimate(seen: Observations, prior: Tendencies = STRANGER) -> Tendencies:
    """What was seen, drawn toward `prior` while it is little."""
    decisions = sum(tally.chances for tally in seen)
    if not decisions:
        return prior
    weight = _STRANGER_DECISIONS if prior == STRANGER else _KNOWN_DECISIONS
    tallies, found = dict(zip(TRAITS, seen, strict=True)), {}
    for kin in KINDRED_TRAITS:
        for trait in kin:
            others = [(tallies[each], getattr(prior, each)) for each in kin if each != trait]
            before = getattr(prior, trait) * _surprise(others, 2 * weight) ** _KINSHIP
            found[trait] = before * _surprise([(tallies[trait], before)], weight)
    tendencies = from_odds(found, decisions + len(TRAITS) * (weight - _STRANGER_DECISIONS))
    adapts = prior.by_habit <= EXPERT_HABIT
    return tendencies._replace(by_habit=prior.by_habit) if adapts else tendencies


def _surprise(tallies: list[tuple[Tally, float]], weight: float) -> float:
    """The odds that were seen over those that were supposed. Each tally comes with its factor."""
    chances = times = supposed = 0.0
    for tally, factor in tallies:
        if tally.chances:
            each = factor * odds(min(tally.expected / tally.chances, 1 - 1e-4))
            chances, times = chances + tally.chances, times + tally.times
            supposed += tally.chances * each / (1 + each)
    if not chances:
        return 1
    before = min(max(supposed / chances, 1e-4), 1 - 1e-4)
    return odds((times + weight * before) / (chances + weight)) / odds(before)
