"""A seat's exact equity in an all-in, pot by pot."""

from collections.abc import Sequence

import numpy as np

from holdem_desktop.analysis.evaluator import Boards, card_sets, cards_outside, every_choice
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.state import State

_BATCH = 1 << 14


def expected_share(state: State, pockets: Sequence[Cards], seat: int) -> float:
    """In chips, over every board that can come. Folded cards count as still in the deck."""
    seen = sum((pockets[each] for each in state.live_seats), state.board)
    runouts = every_choice(cards_outside(int(card_sets(seen).mask[0])), 5 - len(state.board))
    chips = 0.0
    for start in range(0, len(runouts.key), _BATCH):
        boards = Boards(runouts.take(slice(start, start + _BATCH)).plus(card_sets(state.board)))
        ranks = {each: boards.rank(card_sets(pockets[each])) for each in state.live_seats}
        for pot in state.pots:
            if seat in pot.seats:
                rivals = np.stack([ranks[each] for each in state.contenders(pot)])
                best = rivals.max(axis=0)
                winners = (rivals == best).sum(axis=0)
                chips += pot.amount * float(((ranks[seat] == best) / winners).sum())
    return chips / len(runouts.key)
