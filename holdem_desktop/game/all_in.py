"""Finds the state in which a hand's betting ended with an all-in."""

from holdem_desktop.engine.events import Acted, BetsCollected
from holdem_desktop.engine.state import State
from holdem_desktop.game.replay import Replay


def all_in_state(played: Replay, seat: int) -> State | None:
    """The pots, if the betting ended before the river with `seat` in and all live cards known."""
    hand = played.hand
    if hand is None or len(hand.state.board) < 5:
        return None
    closed: State | None = None
    for step in played.steps:
        for event, state in step.trail:
            if isinstance(event, Acted):
                closed = None
            elif isinstance(event, BetsCollected) and closed is None:
                closed = state
    if closed is None or len(closed.board) == 5 or not closed.contested:
        return None
    known = all(len(hand.deal.pockets[each]) == 2 for each in closed.live_seats)
    return closed if known and closed.players[seat].live else None
