"""What chips are worth in a tournament, by the independent chip model (Malmuth and Harville)."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.engine.state import State

Stacks = NDArray[np.float64]


def prize_shares(stacks: Stacks, prizes: Sequence[int]) -> Stacks:
    """For each row of stacks, every player's expected prize. Those without chips finish last."""
    stacks = stacks + 1e-9
    expected = np.zeros_like(stacks)
    placed: dict[frozenset[int], Stacks] = {frozenset(): np.ones(len(stacks))}
    for prize in prizes[: stacks.shape[1]]:
        following: dict[frozenset[int], Stacks] = defaultdict(lambda: np.zeros(len(stacks)))
        for above, chance in placed.items():
            others = [player for player in range(stacks.shape[1]) if player not in above]
            next_out = chance[:, None] * stacks[:, others] / stacks[:, others].sum(axis=1)[:, None]
            expected[:, others] += prize * next_out
            for player, share in zip(others, next_out.T, strict=True):
                following[above | {player}] += share
        placed = following
    return expected


def worth(state: State, outcomes: Sequence[Stacks], prizes: Sequence[int]) -> Stacks:
    """By outcome and seat, in chips at the table's average rate; without prizes, plain chips."""
    stacks, seats = np.array(outcomes), list(state.setup.dealing_order)
    paid = [*prizes, *[0] * len(seats)][: len(seats)]
    if paid[0] > paid[-1]:
        rate = sum(state.setup.stacks) / (sum(paid) - len(paid) * paid[-1])
        stacks[:, seats] = rate * prize_shares(stacks[:, seats], prizes)
    return stacks


def outcome(state: State, winner: int, loser: int | None = None, total: int = 0) -> Stacks:
    """The stacks once `winner` has the pot, both having first made their bets up to `total`."""
    stacks = np.array([player.stack for player in state.players], float)
    paid = np.array([player.committed + player.bet for player in state.players], float)
    if loser is not None:
        for seat in (winner, loser):
            more = min(stacks[seat], max(0, total - state.players[seat].bet))
            stacks[seat] -= more
            paid[seat] += more
    won = np.minimum(paid, paid[winner])
    stacks += paid - won
    stacks[winner] += won.sum() + state.dead
    return stacks


def risk_premium(state: State, seat: int, rival: int, prizes: Sequence[int]) -> float:
    """The equity that a call needs beyond its pot odds, because busting out costs a prize."""
    total = state.round.to_match
    ends = [
        outcome(state, rival),
        outcome(state, seat, rival, total),
        outcome(state, rival, seat, total),
    ]
    in_prizes, in_chips = (
        (folded - lost) / max(1e-9, won - lost)
        for folded, won, lost in (worth(state, ends, prizes)[:, seat], np.array(ends)[:, seat])
    )
    return float(in_prizes - in_chips)
