"""All that one seat can know. Opponents and the screen are given nothing else."""

from dataclasses import dataclass

from holdem_desktop.engine.actions import Options
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import Event
from holdem_desktop.engine.state import Player, State


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: int
    pocket: Cards
    """Empty before the deal, and for a seat that is not dealt in."""
    state: State
    options: Options | None
    """None unless this seat has something to decide."""
    prizes: tuple[int, ...] = ()
    """In a tournament, what each place pays, first place first."""

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    @property
    def rivals(self) -> list[int]:
        return self.state.rivals_of(self.seat)

    @property
    def in_position(self) -> bool:
        """Last to act from the flop on."""
        with_chips = [seat for seat in self.state.live_seats if self.state.players[seat].stack]
        return with_chips[-1:] == [self.seat]


@dataclass(frozen=True, slots=True)
class Frame:
    """One event, and the view just after it."""

    event: Event
    view: SeatView
