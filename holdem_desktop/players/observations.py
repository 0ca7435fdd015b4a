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

_PRIOR_DECISIONS = 14
"""What is expected of a player beforehand weighs as much as this many decisions of a kind."""


class Tally(NamedTuple):
    chances: int = 0
    times: int = 0
    expected: float = 0
    """How many times a sound player would have."""


Observations = dict[str, Tally]
"""By trait."""


def observe(state: State) -> list[Observations]:
    """By seat, what everyone at the table saw in a finished hand."""
    seen: list[Observations] = [{} for _ in state.players]

    def count(seat: int, trait: str, happened: bool, usual: float) -> None:
        seen[seat] = combined(seen[seat], {trait: Tally(1, happened, usual / (1 + usual))})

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
    return seen


def combined(earlier: Observations, later: Observations) -> Observations:
    sums = {trait: Tally(*map(add, earlier.get(trait, Tally()), later[trait])) for trait in later}
    return earlier | sums


def estimate(seen: Observations, prior: Tendencies = STRANGER) -> Tendencies:
    """What was seen, drawn toward `prior` while it is little."""
    if not seen:
        return prior
    found = []
    for trait, before in zip(TRAITS, prior, strict=False):
        chances, times, expected = seen.get(trait, Tally())
        if not chances:
            found.append(before)
            continue
        usual = odds(expected / chances)
        supposed = _PRIOR_DECISIONS * usual * before / (1 + usual * before)
        found.append(odds((times + supposed) / (chances + _PRIOR_DECISIONS)) / usual)
    return from_odds(found, sum(tally.chances for tally in seen.values()))
