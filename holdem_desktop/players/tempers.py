"""Tilt after a bad loss, and care on the bubble. Both follow from what the whole table sees."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from holdem_desktop.engine.rules import Structure
from holdem_desktop.engine.state import State
from holdem_desktop.players.characters import Character, Level, Opponent, Style

_BIG_POT, _BIG_LIMIT_POT = 25, 7
"""Big blinds won or lost."""
_LEAST_THAT_HURTS = 6


class Temper(Enum):
    CALM = auto()
    TILTED = auto()
    CAREFUL = auto()


class _Nerves(NamedTuple):
    tilt_hands: int
    tilt: float
    """How much looser and wilder it then is."""
    care: float
    """The share of its looseness that it keeps on the bubble."""


_NERVES = {  # not translated
    "Owl": _Nerves(2, 1.15, 0.85),
    "Fox": _Nerves(5, 1.3, 0.85),
    "Wolf": _Nerves(6, 1.5, 0.8),
    "Bear": _Nerves(6, 1.4, 0.7),
    "Hare": _Nerves(4, 1.35, 0.55),
    "Tiger": _Nerves(8, 1.45, 0.9),
    "Tortoise": _Nerves(2, 1.2, 0.6),
    "Boar": _Nerves(10, 1.5, 0.9),
    "Panda": _Nerves(3, 1.2, 0.7),
    "Cat": _Nerves(5, 1.4, 0.75),
}


def is_big_swing(state: State, seat: int) -> bool:
    """In a finished hand: many big blinds, or half of the stack."""
    chips, rules = abs(state.net[seat]), state.rules
    big = _BIG_LIMIT_POT if rules.structure is Structure.LIMIT else _BIG_POT
    half = max(_LEAST_THAT_HURTS * rules.unit, state.setup.stacks[seat] / 2)
    return chips >= min(big * rules.unit, half)


def tilt_after(state: State, seat: int, opponent: Opponent | None, before: int) -> int:
    """For how many hands the player is on tilt once this one is over. A big win ends it."""
    if opponent is None:
        return 0
    if is_big_swing(state, seat):
        if state.net[seat] > 0:
            return 0
        if state.players[seat].live or seat in state.mucked:
            hands = _NERVES[opponent.character.name].tilt_hands
            return hands // 2 if opponent.level is Level.EXPERT else hands
    return max(0, before - 1)


def temper_of(tilt: int, *, fears_bubble: bool) -> Temper:
    return Temper.TILTED if tilt else Temper.CAREFUL if fears_bubble else Temper.CALM


def looseness_factor(character: Character, temper: Temper) -> float:
    nerves = _NERVES[character.name]
    return {Temper.CALM: 1, Temper.TILTED: nerves.tilt, Temper.CAREFUL: nerves.care}[temper]


def in_temper(style: Style, character: Character, temper: Temper) -> Style:
    if temper is Temper.CALM:
        return style
    factor = looseness_factor(character, temper)
    return replace(
        style,
        looseness=style.looseness * factor,
        aggression=style.aggression * factor**0.3,
        bluffing=style.bluffing * factor,
    )
