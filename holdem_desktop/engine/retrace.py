"""The table as it stood at each turn so far, rebuilt from what everyone has seen."""

from collections.abc import Iterator

from holdem_desktop.engine.effects import EFFECTS
from holdem_desktop.engine.events import Acted, BetReturned, BetsCollected, BoardDealt, Event
from holdem_desktop.engine.opening import opening
from holdem_desktop.engine.pots import uncalled
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State


def after(state: State, event: Event) -> State:
    return EFFECTS[type(event)](state, event)


def retrace(state: State) -> Iterator[tuple[State, Acted]]:
    """Each action of the history, with the state in which it was chosen."""
    past = State.before(state.setup)
    for event in opening(state.setup):
        past = after(past, event)
    for acted in state.history:
        while past.street < acted.street:
            for seat, amount in uncalled(past):
                past = after(past, BetReturned(seat, amount))
            past = after(past, BetsCollected(sum(player.bet for player in past.players)))
            street = Street(past.street + 1)
            past = after(past, BoardDealt(street, state.board[len(past.board) : street.board_size]))
        yield past.then(to_act=acted.seat), acted
        past = after(past, acted)
