"""The trainer on Leduc poker, which is small enough for an exact best response.

`python -m holdem_desktop.training.leduc`. Six cards (two each of three ranks), one to each player
and one on the board; antes of 1, bets of 2 and then 4, two wagers a round.
"""

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.players.expert.situation import FOLD, MOVES, situation
from holdem_desktop.training.cfr import Walk, train
from holdem_desktop.training.deals import Deals
from holdem_desktop.training.ledger import Ledger, end_round, slot_of
from holdem_desktop.training.simulator import OVER, RECORD, Game, act, menu, start, total_of

LEDUC = Game(True, (2, 2, 2), False, 2, (2.0, 4.0, 0.0, 0.0), (2, 2, 0, 0), 0.0)
_CARDS = np.arange(6)
_EVERY_DEAL = np.array(list(permutations(range(6), 3))).T
"""The two pockets and the board."""


def leduc_deals() -> Deals:
    rank, board = _CARDS // 2, _CARDS[:, None] // 2
    buckets = np.stack(np.broadcast_arrays(rank, 3 * board + rank), axis=1).astype(np.uint8)
    ranks = (1 + rank + 3 * (rank == board)).astype(np.uint16)
    kinds = np.column_stack([np.ones(6, np.int64), _CARDS])
    for stored in (buckets, ranks):
        stored.flags.writeable = False  # As hold'em's are, so that one compilation serves both.
    merged = np.tile(np.arange(9, dtype=np.uint8), (2, 1))
    return Deals(1 << _CARDS, 1 << _CARDS, kinds, buckets, ranks, merged, np.array([3, 9]))


def trained(rounds: int, walks: int) -> Ledger:
    ledger, walk, deals = Ledger.empty(1000), Walk.room(), leduc_deals()
    for number in range(rounds):
        train(LEDUC, deals, ledger, walk, walks, number)
        end_round(ledger)
    return ledger


def best_response(ledger: Ledger, seat: int) -> float:
    """The antes a hand that `seat` can win from the average strategy."""
    deals, pockets, board = leduc_deals(), _EVERY_DEAL[:2], _EVERY_DEAL[2]
    share = (
        1 + np.sign(deals.ranks[board, pockets[seat]] - 1.0 * deals.ranks[board, pockets[1 - seat]])
    ) / 2

    def gains(state: NDArray[np.void], reach: NDArray[np.float64]) -> NDArray[np.float64]:
        b = state.view(np.recarray)[0]
        if b.seat == OVER:
            return np.asarray(reach * b.pot * b.live[seat] * (share if b.live[1 - seat] else 1))
        bucket, moves = deals.buckets[board, b.street, pockets[b.seat]], menu(b, LEDUC)
        slot = slot_of(ledger, int(situation(b)), moves, deals.counts[b.street])
        legal = [move for move in range(FOLD, MOVES) if moves >> move & 1]
        chances = ledger.played[ledger.first_rows[slot] + bucket][:, legal] + 1e-9
        chances /= chances.sum(axis=1, keepdims=True)
        results = []
        for move, chance in zip(legal, chances.T, strict=True):
            after, total = state.copy(), total_of(b, move, 1.0)
            act(after[0], LEDUC, total)
            if b.seat == seat:
                results.append(gains(after, reach) - reach * (total - b.bet[seat]))
            else:
                results.append(gains(after, reach * chance))
        if b.seat != seat:
            return np.asarray(np.sum(results, axis=0))
        best = np.argmax([np.bincount(bucket, result) for result in results], axis=0)
        return np.asarray(np.choose(best[bucket], results))

    first = np.zeros(1, RECORD)
    start(first[0], LEDUC, 2, 1000.0, 0.0)
    return float(gains(first, np.full(len(board), 1 / len(board))).sum() - 1)


def main() -> None:
    for walks in (100, 1000, 20_000):
        ledger = trained(100, walks)
        first, second = best_response(ledger, 0), best_response(ledger, 1)
        print(
            f"{100 * walks:>10,} walks: exploitable by {(first + second) / 2:.4f} antes a hand; "
            f"the first player's value lies from {-second:.4f} to {first:.4f}"
        )


if __name__ == "__main__":
    main()
