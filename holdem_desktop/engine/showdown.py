"""Who shows next, who may muck, and who wins each pot."""

from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import PotAwarded
from holdem_desktop.engine.pots import split
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State


def next_to_show(state: State) -> int | None:
    """After a round has closed: who turns up next, or None if nobody is due to."""
    players = state.players
    if state.street is not Street.RIVER and sum([p.live and p.stack > 0 for p in players]) > 1:
        return None
    aggressor = state.round.aggressor
    order = state.setup.clockwise_after(state.setup.button if aggressor is None else aggressor - 1)
    return next((s for s in order if players[s].live and players[s].shown is None), None)


def may_muck(state: State, seat: int, pocket: Cards) -> bool:
    """Only a hand that is already beaten in every pot that it is in may be given up."""
    if state.street is not Street.RIVER or len(pocket) < 2:
        return False
    own = best_hand(state.board + pocket).strength
    better = {
        other
        for other in state.live_seats
        if (hand := state.shown_hand(other)) and hand.strength > own
    }
    return all(better.intersection(pot.seats) for pot in state.pots if seat in pot.seats)


def best_shown(state: State) -> int:
    """The seat with the best of the hands that are face up."""
    hands = {seat: hand.strength for seat in state.live_seats if (hand := state.shown_hand(seat))}
    return max(hands, key=hands.__getitem__)


def uncontested_winner(state: State) -> int | None:
    """The player to whom everyone folded."""
    live = state.live_seats
    return live[0] if len(live) == 1 and not state.mucked else None


def award_last_pot(state: State) -> PotAwarded | None:
    """Side pots go first. None where a recorded hand leaves the deciding cards unknown."""
    index, pot = len(state.pots) - 1, state.pots[-1]
    # Where a room let everyone muck, the last to do so had already won.
    seats = state.contenders(pot) or [seat for seat in state.mucked if seat in pot.seats][-1:]
    if len(seats) == 1:
        by_cards = state.shown_hand(seats[0]) if state.street is Street.RIVER else None
        return PotAwarded(index, split(pot.amount, seats), by_cards)
    hands = {seat: hand for seat in seats if (hand := state.shown_hand(seat))}
    if len(hands) < len(seats):
        return None
    best = max(hand.strength for hand in hands.values())
    winners = [seat for seat in seats if hands[seat].strength == best]
    return PotAwarded(index, split(pot.amount, winners), hands[winners[0]])
