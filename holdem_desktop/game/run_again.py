"""A board that is run two or three times: each run decides an equal part of every pot."""

from holdem_desktop.engine import showdown
from holdem_desktop.engine.cards import Cards, require_distinct
from holdem_desktop.engine.effects import EFFECTS
from holdem_desktop.engine.events import BoardDealt, Event, HandEnded, PotAwarded
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.translation import tr


def run_again(ended: Hand, later: tuple[Cards, ...]) -> Hand:
    """The last step of a hand that was paid out on one board, played again for all of them."""
    first = ended.state.board
    if any(len(board) != 5 for board in (first, *later)) or first in later:
        raise RecordError(tr("a board that is run again needs different runs of five cards"))
    shared = next(size for size in (4, 3, 0) if all(first[:size] == run[:size] for run in later))
    try:
        require_distinct(sum((*ended.deal.pockets, *[run[shared:] for run in later]), first))
    except ValueError as error:
        raise RecordError(tr("on a later board, {cause}", cause=error_text(error))) from None
    if any(acted.street.board_size > shared for acted in ended.state.history):
        raise RecordError(tr("there is more than one board while there is still betting"))
    trail = [step for step in ended.trail if not isinstance(step[0], PotAwarded | HandEnded)]
    state = trail[-1][1]

    def add_step(event: Event, before: State) -> State:
        trail.append((event, EFFECTS[type(event)](before, event)))
        return trail[-1][1]

    paid: tuple[PotAwarded, ...] = ()
    for runs_left, board in zip(range(len(later), 0, -1), later, strict=True):
        pots = state.pots
        for index in reversed(range(len(pots))):
            rest = pots[index]._replace(amount=pots[index].amount * runs_left // (runs_left + 1))
            part = rest._replace(amount=pots[index].amount - rest.amount)
            left = (*state.pots[:index], rest, *state.pots[index + 1 :])
            award = _award(state._replace(pots=(*pots[:index], part)))
            state = add_step(award, state._replace(pots=(*left, part)))
        # Earlier runs' awards are held back, so that nobody is marked as winning on these cards.
        paid, state = paid + state.awards, state._replace(board=board[:shared], awards=())
        for street in Street:
            if street.board_size > shared:
                dealt = BoardDealt(street, board[len(state.board) : street.board_size])
                state = add_step(dealt, state)._replace(phase=Phase.CLOSED)
    while state.pots:
        state = add_step(_award(state), state)
    state = add_step(HandEnded(), state._replace(awards=paid + state.awards))
    return ended._replace(state=state, trail=tuple(trail))


def _award(state: State) -> PotAwarded:
    if award := showdown.award_last_pot(state):
        return award
    raise RecordError(tr("the board is run again, but not every live hand is shown"))
