"""What one hand of the user's adds to the statistics."""

from typing import NamedTuple

from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.all_in import all_in_state
from holdem_desktop.game.habits import Habits, habits_in
from holdem_desktop.game.position import Position, position_of
from holdem_desktop.game.record import HandRecord
from holdem_desktop.game.replay import Replay
from holdem_desktop.learn.grid import cell_of


class Tally(NamedTuple):
    won: float
    """In big blinds."""
    adjusted: float | None
    """The same, with an all-in counted at its equity. None until that has been worked out."""
    structure: Structure
    tournament: bool
    players: int
    position: Position
    cell: int | None
    """Of the grid of starting hands."""
    habits: Habits


def tally_of(record: HandRecord, played: Replay) -> Tally | None:
    """None for somebody else's hand, and for one whose result is not known. It needs no NumPy."""
    seat, hand, rules = record.hero, played.hand, record.setup.rules
    if seat is None or hand is None or not hand.over:
        return None
    if played.net:
        result = played.net[seat]
    elif not hand.state.players[seat].live:  # Whoever won, the user did not.
        result = rules.money.value(hand.state.net[seat])
    else:
        return None
    won, pocket = (
        float(result / rules.money.value(record.setup.rules.unit)),
        hand.deal.pockets[seat],
    )
    return Tally(
        won,
        None if played.net and all_in_state(played, seat) else won,
        rules.structure,
        bool(record.origin.event),
        sum(map(bool, record.setup.stacks)),
        position_of(record.setup, seat),
        cell_of(pocket) if len(pocket) == 2 else None,
        habits_in(hand.state, seat),
    )


def whole_tally_of(record: HandRecord, played: Replay) -> Tally | None:
    """With its all-in worked out, which can take a tenth of a second."""
    from holdem_desktop.game.pot_shares import expected_share

    tally, seat = tally_of(record, played), record.hero
    if tally is None or seat is None or played.hand is None or not played.net:
        return tally
    if (state := all_in_state(played, seat)) is None:
        return tally
    # The results fall short of nothing by the rake, which any winner would have paid.
    rake = 0 if record.cash_outs else -sum(played.net) / state.rules.money.value(state.pot)
    share = expected_share(state, played.hand.deal.pockets, seat) * (1 - float(rake))
    return tally._replace(adjusted=(state.net[seat] + share) / record.setup.rules.unit)
