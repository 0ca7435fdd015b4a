"""The price of a call."""

from typing import NamedTuple

from holdem_desktop.engine import betting
from holdem_desktop.engine.pots import winnable
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State


class Price(NamedTuple):
    call: int
    pot: int
    """What the call can win: a short stack cannot win all that is on the table."""

    @property
    def share(self) -> float:
        """How often the call must win to break even."""
        return self.call / (self.pot + self.call) if self.call else 0


def price_of(state: State, seat: int, *, if_all_call: bool = False) -> Price:
    call, callers = betting.price(state, seat), state.rivals_of(seat) if if_all_call else ()
    return Price(call, winnable(state, seat, call, callers) - call)


def more_betting(state: State, seat: int) -> bool:
    """Whether a call leaves a round to come, and chips to bet in it."""
    deep = [s for s in state.live_seats if state.players[s].stack > betting.price(state, s)]
    return state.street is not Street.RIVER and seat in deep and len(deep) > 1
