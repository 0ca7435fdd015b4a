"""What one hand of the user's adds to the statistics."""

from typing import NamedTuple

from holdem_desktop.analysis.hand_grid import cell_of
from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.all_in import all_in_state
from holdem_desktop.game.player_stats import PlayerStats, stats_in
from holdem_desktop.game.position import Position, position_of
from holdem_desktop.game.record import FREE_TABLE, OUR_ROOM, HandRecord
from holdem_desktop.game.replay import Replay
from holdem_desktop.stats.ledger import currency_of
from holdem_desktop.stats.openings import first_in


class HandStats(NamedTuple):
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
    player_stats: PlayerStats
    first_in: Kind | None
    big_blind: float
    """In the record's money, or in chips."""
    currency: str
    event: str
    """Tells one tournament from another, with `number`."""
    number: int
    """Within one of our games. 0 for any other room's hand."""


def hand_stats(record: HandRecord, played: Replay) -> HandStats | None:
    """None for somebody else's hand, and for one whose result is not known. It needs no NumPy."""
    seat, hand, rules = record.hero, played.hand, record.setup.rules
    if seat is None or hand is None or not hand.over:
        return None
    if (record.origin.room, record.origin.table) == (OUR_ROOM, FREE_TABLE):  # It may be made up.
        return None
    if record.unknown_board and hand.state.contested:  # Who won at the showdown is not known.
        return None
    if played.net:
        result = played.net[seat]
    elif not hand.state.players[seat].live:  # Whoever won, the user did not.
        result = rules.money.value(hand.state.net[seat])
    else:
        return None
    blind, origin = rules.money.value(rules.unit), record.origin
    won, pocket = float(result / blind), hand.deal.pockets[seat]
    ours = origin.room == OUR_ROOM and origin.number.isdecimal()
    return HandStats(
        won,
        None if played.net and all_in_state(played, seat) else won,
        rules.structure,
        bool(origin.event),
        sum(map(bool, record.setup.stacks)),
        position_of(record.setup, seat),
        cell_of(pocket) if len(pocket) == 2 else None,
        stats_in(hand.state, seat),
        first_in(hand.state, seat),
        float(blind),
        currency_of(record),
        origin.event and origin.room + origin.event,
        int(origin.number[-9:]) if ours else 0,
    )


def adjusted_hand_stats(record: HandRecord, played: Replay) -> HandStats | None:
    """With its all-in worked out, which can take a tenth of a second."""
    from holdem_desktop.game.pot_shares import expected_share

    stats, seat = hand_stats(record, played), record.hero
    if stats is None or seat is None or played.hand is None or not played.net:
        return stats
    if (state := all_in_state(played, seat)) is None:
        return stats
    # What the results lack is the rake, which any winner would have paid.
    value = state.rules.money.value
    lacking = value(record.setup.added) - sum(played.net)
    rake = 0 if record.cash_outs else lacking / value(state.pot)
    share = expected_share(state, played.hand.deal.pockets, seat) * (1 - float(rake))
    return stats._replace(adjusted=(state.net[seat] + share) / record.setup.rules.unit)
