"""What a flop is worth: a hand's equity, times the share of it that the later betting realises.

The share is linear in features of the hand, with coefficients that depend on position, the number
of players and the depth. `training/realisation.py` fits them to the search's own flops.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.ranges import HOLDING_CARDS, KIND_INDEX
from holdem_desktop.engine.rules import Rules, Street, Structure
from holdem_desktop.kernel.cfr import Flops
from holdem_desktop.players.search.later_streets import Chips
from holdem_desktop.players.search.rows import starting_rows
from holdem_desktop.players.search.tables import table

Matrix = NDArray[np.float64]

_LIMIT_BETS = 4  # Big bets. In limit, a deeper stack changes little.
_STRAIGHTS = [set(range(low, low + 5)) for low in range(9)] + [{12, 0, 1, 2, 3}]


@cache
def hand_features() -> Matrix:
    """By row. The first is 1, and the last is how the hand gains or loses among many players."""
    rows = starting_rows()
    cards = HOLDING_CARDS[np.unique(rows, return_index=True)[1]]
    low, high = cards.T // 4
    pair, suited = low == high, cards[:, 0] % 4 == cards[:, 1] % 4
    straights = [sum({a, b} <= run for run in _STRAIGHTS) for a, b in zip(low, high, strict=True)]
    unpaired = ~pair
    features = (
        np.ones(len(cards)),
        suited,
        unpaired * np.array(straights) / 4,
        unpaired * (high / 12) ** 2,
        unpaired * (low / 12) ** 2,
        pair,
        pair * (high / 12) ** 3,
        table("matchups", "crowd")["crowd"][_kinds()],
    )
    return np.stack(features, axis=1).astype(float)


def _kinds() -> NDArray[np.intp]:
    return KIND_INDEX[np.unique(starting_rows(), return_index=True)[1]]


@cache
def flops() -> Flops:
    stored, kinds = table("matchups", "equity", "pairs"), _kinds()
    equity, pairs = (stored[part][np.ix_(kinds, kinds)].astype(float) for part in stored)
    holdings = np.bincount(starting_rows())
    wins = equity * pairs / np.outer(holdings, holdings)
    return Flops(np.ascontiguousarray(wins.T, np.float32), hand_features().astype(np.float32))


def contexts(rules: Rules, stacks: Chips, pot: Chips) -> Matrix:
    """By slot, lane and context, from the stacks by slot and lane. All are 0 for an all-in."""
    slots = len(stacks)
    second_deepest = np.sort(stacks, axis=0)[max(0, slots - 2)]
    behind = np.minimum(stacks, second_deepest)
    if rules.structure is Structure.LIMIT:
        behind = np.minimum(behind, _LIMIT_BETS * rules.bet_size(Street.RIVER))
    depth, playing = behind / pot, stacks > 0
    players = np.maximum(2, playing.sum(axis=0))
    position = 2 * (playing.cumsum(axis=0) - 1) / (players - 1) - 1
    crowd = np.broadcast_to(1 - 2 / players, position.shape)
    some, much = depth / (depth + 1), depth / (depth + 8)
    terms = (some, some * position, some * crowd, much, much * position, much * crowd)
    return np.stack(terms, axis=-1)


def family_of(rules: Rules) -> str:
    return "limit" if rules.structure is Structure.LIMIT else "no_limit"


def coefficients(rules: Rules, stacks: Chips, pot: Chips) -> Matrix:
    """By slot, feature and lane. The last feature is the hand's equity."""
    slots, family = len(stacks), family_of(rules)
    found: Matrix = np.einsum(
        "slc,cf->sfl", contexts(rules, stacks, pot), table("realisation", family)[family]
    )
    found[:, 0] += 1
    found[:, -2] += crowding(slots)
    found[:, -1] *= slots / 2  # Equity counts against an even share.
    return found


def crowding(players: int) -> float:
    """How much of the last feature applies: none heads-up, and all of it among six."""
    return float(np.log(max(players, 2) / 2) / np.log(3))
