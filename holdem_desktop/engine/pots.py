"""Uncalled bets, main and side pots, and splitting."""

from collections.abc import Iterable, Sequence

from holdem_desktop.engine.betting import price
from holdem_desktop.engine.state import Pot, State


def uncalled(state: State) -> list[tuple[int, int]]:
    """The seats whose chips nobody has matched, with the amounts that go back."""
    totals = [player.committed + player.bet for player in state.players]
    matched = sorted(totals)[-2]
    live = [player for player in state.players if player.live]
    if not any(player.stack for player in live):
        # Even from players who folded, an all-in wins only what it put in.
        matched = min(matched, max(player.committed + player.bet for player in live))
    return [(seat, total - matched) for seat, total in enumerate(totals) if total > matched]


def build_pots(state: State) -> tuple[Pot, ...]:
    """The main pot, then a side pot above each all-in that others have outbid."""
    players, live = state.players, state.live_seats
    paid = [player.committed for player in players]
    levels = sorted({paid[seat] for seat in live if not players[seat].stack} | {max(paid)})
    pots = []
    below, dead = 0, state.dead
    for level in levels:
        amount = dead + sum([min(chips, level) - below for chips in paid if chips > below])
        seats = [seat for seat in live if players[seat].stack or paid[seat] >= level]
        if amount:
            pots.append(Pot(amount, tuple(seats)))
        below, dead = level, 0
    return tuple(pots)


def split(amount: int, winners: Sequence[int]) -> tuple[tuple[int, int], ...]:
    """Even shares, and the odd chips one each to the first of `winners`."""
    share, odd = divmod(amount, len(winners))
    return tuple((seat, share + (place < odd)) for place, seat in enumerate(winners))


def winnable(state: State, seat: int, call: int, also_calling: Iterable[int] = ()) -> int:
    """The pot that a call plays for: the call is in it, and chips that it cannot match are not."""
    paid = [player.committed + player.bet for player in state.players]
    paid[seat] += call
    for other in also_calling:
        paid[other] += price(state, other)
    return state.dead + sum(min(chips, paid[seat]) for chips in paid)
