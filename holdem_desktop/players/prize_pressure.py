"""How much more a chip that is lost is worth than one that is won, by the prizes and the stacks."""

from functools import lru_cache

import numpy as np

from holdem_desktop.analysis.prize_equity import Floats, prize_equities
from holdem_desktop.engine.view import SeatView

_MOST_IN_FULL = 100
"""Players. In a larger field it hardly matters who gets the chips, so one curve serves them all."""
_POINTS = 24


def bubble_factor(view: SeatView, other_stacks: tuple[int, ...], call: int, winnable: int) -> float:
    """For a call, against the largest bet. `winnable` includes the call. 1 in a cash game."""
    state, own = view.state, view.player.stack
    seats = state.setup.dealing_order
    if len(view.prizes) < 2 or len(seats) + len(other_stacks) < 3 or not 0 < call < winnable:
        return 1
    ends = np.array([own - call, own, own - call + winnable])
    if len(other_stacks) > _MOST_IN_FULL:
        everyone = sorted([*other_stacks, *(state.setup.stacks[seat] for seat in seats)])
        lost, folded, won = np.interp(ends, *_curve(tuple(everyone), view.prizes))
    else:
        rival = max(view.rivals, key=lambda seat: state.players[seat].bet)
        stacks = np.array([[player.stack for player in state.players]] * 3, float)
        stacks[:, rival] += state.pot + own - ends
        stacks[:, view.seat] = ends
        worth = prize_equities(np.maximum(stacks[:, seats], 0), view.prizes, other_stacks)
        lost, folded, won = worth[:, seats.index(view.seat)]
    if won <= folded or folded <= lost:
        return 1
    return float((folded - lost) / call / ((won - folded) / (winnable - call)))


@lru_cache(maxsize=2)
def _curve(stacks: tuple[int, ...], prizes: tuple[int, ...]) -> tuple[Floats, Floats]:
    """The prize equity of any stack that takes the place of the middle one."""
    middle = len(stacks) // 2
    sizes = np.append(0, np.geomspace(stacks[0] / 4, 4 * stacks[-1], _POINTS))
    others = stacks[:middle] + stacks[middle + 1 :]
    return sizes, prize_equities(sizes[:, None], prizes, others)[:, 0]
