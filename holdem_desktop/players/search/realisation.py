"""What a flop is worth: a hand's equity, times the share of it that the later betting realises.

The share is linear in features of the hand, with coefficients that depend on position, the number
of players, the depth, who raised last and the players' tendencies. `training/realisation.py` fits
them to the search's own flops.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from math import log

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.ranges import HOLDING_CARDS, KIND_INDEX, Range
from holdem_desktop.engine.rules import Rules, Street, Structure
from holdem_desktop.engine.state import State
from holdem_desktop.kernel.cfr import EQUITY_TERMS, Flops
from holdem_desktop.players.search.rows import starting_rows
from holdem_desktop.players.search.tables import table
from holdem_desktop.players.search.worth import scale_of
from holdem_desktop.players.tendencies import Tendencies

Matrix = NDArray[np.float64]

_LIMIT_BETS = 4  # Big bets. In limit, a deeper stack changes little.
_FITTED, _HABIT_TERMS = 1.5, 4
_TRUST = 0.5
"""The fit knows its rivals' habits exactly, and no player does, so it counts for this much."""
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
        suited * (high / 12) ** 2,
        unpaired * (high == 12),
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


def equities_before_the_flop(ranges: Sequence[Range]) -> Matrix:
    """By player and row, against the others, as the kernel has them."""
    wins = flops().wins.astype(float)
    weights = np.array([np.bincount(starting_rows(), each) for each in ranges])
    odds = (weights @ wins.T) / (weights @ wins)
    return np.asarray(1 / (1 + odds.sum(axis=0) - odds))


def contexts(pots: Sequence[State], tendencies: Mapping[int, Tendencies]) -> Matrix:
    """By player still in, pot and context. The pots have the same number of players."""
    rules, seats = pots[0].rules, [state.live_seats for state in pots]
    stacks = np.array(
        [[p.players[s].stack for s in live] for p, live in zip(pots, seats, strict=True)]
    ).T
    slots, pot = len(stacks), np.array(list(map(scale_of, pots)))
    second_deepest = np.sort(stacks, axis=0)[max(0, slots - 2)]
    behind = np.minimum(stacks, second_deepest)
    if rules.structure is Structure.LIMIT:
        behind = np.minimum(behind, _LIMIT_BETS * rules.bet_size(Street.RIVER))
    depth, playing = behind / pot, stacks > 0
    players = np.maximum(2, playing.sum(axis=0))
    position = 2 * (playing.cumsum(axis=0) - 1) / (players - 1) - 1
    crowd = np.broadcast_to(1 - 2 / players, position.shape)
    # The last raiser's range is the stronger, which helps its weak hands and the others' strong.
    raised = np.equal(np.array(seats).T, [_last_raiser(state) for state in pots])
    lead = (raised - raised.mean(axis=0)) * players / (players - 1)
    some, much = depth / (depth + 1), depth / (depth + 8)
    by_seat = {seat: _habits(each) for seat, each in tendencies.items()}
    own = np.array([[by_seat[seat] for seat in live] for live in seats]).T
    rigid, sticky, bold = (own.sum(axis=1, keepdims=True) - own) / max(1, slots - 1)
    terms = [deep * each for deep in (some, much) for each in (1, position, crowd, lead)]
    terms += [(some + much) / 2 * each for each in (rigid, own[0], sticky, bold)]
    return np.stack(terms, axis=-1)


def _habits(tendencies: Tendencies) -> tuple[float, float, float]:
    """How much is habit, and by it how readily bets are called and made. No fit reaches further."""
    calls = tendencies.calls_flop * tendencies.calls_turn * tendencies.calls_river
    sticky, bold = (max(-_FITTED, min(_FITTED, x)) for x in (log(calls) / 3, log(tendencies.bets)))
    return tendencies.by_habit, tendencies.by_habit * sticky, tendencies.by_habit * bold


def _last_raiser(state: State) -> int:
    return next((acted.seat for acted in reversed(state.history) if acted.action.aggressive), -1)


def family_of(rules: Rules) -> str:
    return "limit" if rules.structure is Structure.LIMIT else "no_limit"


def coefficients(pots: Sequence[State], tendencies: Mapping[int, Tendencies]) -> Matrix:
    """By player, feature and pot. The terms of `equity_terms` follow the hand's features."""
    slots, family = len(pots[0].live_seats), family_of(pots[0].rules)
    terms = contexts(pots, tendencies)
    terms[..., -_HABIT_TERMS:] *= _TRUST
    found: Matrix = np.einsum("slc,cf->sfl", terms, table("realisation", family)[family])
    found[:, 0] += 1
    found[:, -EQUITY_TERMS - 1] += crowding(slots)
    # The kernel has plain equities, so the scale and shift of `equity_terms` move in here.
    of_hand, of_range, of_both = found[:, -EQUITY_TERMS:].transpose(1, 0, 2).copy()
    found[:, 0] -= of_range
    found[:, -3] = (of_hand - of_both) * slots / 2
    found[:, -2] = of_range * slots
    found[:, -1] = of_both * slots * slots / 2
    return found


def equity_terms(equities: Range, range_equity: float, players: int) -> Matrix:
    """By row and term. Each equity counts against an even share."""
    of_hand, of_range = equities * players / 2, range_equity * players - 1
    return np.column_stack([of_hand, np.full(len(of_hand), of_range), of_hand * of_range])


def crowding(players: int) -> float:
    """How much of the last feature applies: none heads-up, and all of it among six."""
    return float(np.log(max(players, 2) / 2) / np.log(3))
