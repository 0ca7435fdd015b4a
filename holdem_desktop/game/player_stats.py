"""A player's statistics: VPIP, PFR, 3-bets, aggression and showdowns."""

from operator import add
from typing import NamedTuple

from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State


class Rate(NamedTuple):
    times: int
    of: int

    @property
    def value(self) -> float | None:
        return self.times / self.of if self.of else None


class PlayerStats(NamedTuple):
    """Stored with each hand, so a new field needs a migration that has every hand counted again."""

    hands: int = 0
    turns: int = 0
    """Hands with a turn before the flop: a big blind to whom everyone folds has none."""
    entered: int = 0
    raised: int = 0
    could_three_bet: int = 0
    three_bets: int = 0
    attacks: int = 0
    """Bets and raises from the flop on."""
    calls: int = 0
    """From the flop on."""
    flops: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    """Any share of any pot."""

    def plus(self, other: "PlayerStats") -> "PlayerStats":
        return PlayerStats(*map(add, self, other))

    @property
    def vpip(self) -> Rate:
        return Rate(self.entered, self.turns)

    @property
    def pfr(self) -> Rate:
        return Rate(self.raised, self.turns)

    @property
    def three_bet(self) -> Rate:
        return Rate(self.three_bets, self.could_three_bet)

    @property
    def aggression(self) -> Rate:
        return Rate(self.attacks, self.calls)

    @property
    def went_to_showdown(self) -> Rate:
        return Rate(self.showdowns, self.flops)

    @property
    def won_at_showdown(self) -> Rate:
        return Rate(self.showdowns_won, self.showdowns)


def stats_in(state: State, seat: int) -> PlayerStats:
    """For one hand that is over."""
    if not state.setup.stacks[seat]:
        return PlayerStats()
    own = [acted for acted in state.history if acted.seat == seat]
    early = [acted.action.kind for acted in own if acted.street is Street.PREFLOP]
    late = [acted.action.kind for acted in own[len(early) :]]
    raised = Kind.RAISE in early or Kind.BET in early
    answer, showdown = _response_to_open_raise(state, seat), reached_showdown(state, seat)
    return PlayerStats(
        hands=1,
        turns=int(bool(early)),
        entered=int(raised or Kind.CALL in early),
        raised=int(raised),
        could_three_bet=int(answer is not None),
        three_bets=int(answer is Kind.RAISE),
        attacks=late.count(Kind.BET) + late.count(Kind.RAISE),
        calls=late.count(Kind.CALL),
        flops=int(bool(state.board) and Kind.FOLD not in early),
        showdowns=int(showdown),
        showdowns_won=int(showdown and state.won(seat) > 0),
    )


def reached_showdown(state: State, seat: int) -> bool:
    remaining = [*state.live_seats, *state.mucked]
    return len(remaining) > 1 and seat in remaining


def _response_to_open_raise(state: State, seat: int) -> Kind | None:
    """What it did against exactly one raise before the flop, if there were chips to re-raise."""
    setup, raises = state.setup, list[int]()
    chips = {n: setup.stacks[n] - setup.antes[n] for n in setup.clockwise_after(seat)}
    for acted in state.history:
        if acted.street is not Street.PREFLOP or len(raises) > 1:
            break
        if acted.seat == seat and raises:
            room = min(chips.pop(seat), max(chips.values()))
            return acted.action.kind if room > raises[0] else None
        if acted.action.aggressive:
            raises.append(acted.action.to)
        elif acted.action.kind is Kind.FOLD:
            del chips[acted.seat]
    return None
