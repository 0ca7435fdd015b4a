"""A seat's exact equity in an all-in, pot by pot."""

from collections.abc import Sequence

from holdem_desktop.analysis.ranges import exactly
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.state import State
from holdem_desktop.kernel.equity import Matchup


def expected_share(state: State, pockets: Sequence[Cards], seat: int) -> float:
    """In chips, over every board that can come. Folded cards count as still in the deck."""
    chips = 0.0
    for pot in state.pots:
        if seat in (seats := state.contenders(pot)):
            dead = sum((pockets[each] for each in state.live_seats if each not in seats), ())
            matchup = Matchup([exactly(pockets[each]) for each in seats], state.board, dead)
            chips += pot.amount * matchup.play_every_deal().shares[seats.index(seat)]
    return chips
