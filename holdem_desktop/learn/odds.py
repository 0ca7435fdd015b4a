"""The price of a call."""

from typing import NamedTuple

from holdem_desktop.engine import betting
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
    own, call = state.players[seat], betting.price(state, seat)
    level, winnable = own.committed + own.bet + call, state.dead
    for other, player in enumerate(state.players):
        calling = if_all_call and player.live and other != seat
        coming = betting.price(state, other) if calling else 0
        winnable += min(level, player.committed + player.bet + coming)
    return Price(call, winnable)


def percent(share: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return "<1%" if share < 0.5 else ">99%"
    return f"{share:.0%}"
