"""The real table, in the terms that the blueprints were trained in."""

from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.betting import still_to_act
from holdem_desktop.engine.rules import Blind, Street, Structure
from holdem_desktop.engine.state import State
from holdem_desktop.players.expert.situation import (
    CALLED,
    NOT_IN,
    WAGERED,
    Betting,
    at_stake,
    size_class,
)


def betting_of(state: State, seat: int) -> Betting:
    setup, rules = state.setup, state.rules
    order, limit = setup.clockwise_after(setup.button), rules.structure is Structure.LIMIT
    players = [state.players[each] for each in order]
    price = max((post.amount for post in setup.posts if post.blind is not Blind.DEAD), default=0)
    big_blind = price or rules.bet_size(Street.PREFLOP)
    b = Betting(
        players=len(order),
        limit=limit,
        ante=2 * sum(setup.antes) >= big_blind,
        last_blind=order.index(setup.last_blind) if setup.last_blind in order else 0,
        unit=rules.bet_size(state.street) if limit or state.street else big_blind,
        street=int(state.street),
        seat=order.index(seat),
        pot=state.pot,
        to_match=state.round.to_match,
        size=0,
        opener=-1,
        live=[player.live for player in players],
        waiting=[still_to_act(state, each) for each in order],
        moved=[NOT_IN] * len(order),
        bet=[player.bet for player in players],
        stack=[player.stack for player in players],
        wagers=[0] * len(Street),
        aggressor=[-1] * len(Street),
        large=[False] * len(Street),
    )
    to_match = [price, 0, 0, 0]
    for acted in state.history:
        who, street = order.index(acted.seat), acted.street
        if acted.action.aggressive:
            # A wager is only as large as the part of it that this seat can match.
            to = min(acted.action.to, at_stake(b)) if street is state.street else acted.action.to
            call = to_match[street] - (acted.action.to - acted.paid)
            size = max(0, to - to_match[street]) / max(1, acted.pot_before + call)
            b.size = size if street is state.street else 0
            b.wagers[street] += 1
            b.aggressor[street], b.large[street] = who, size_class(size) > 0
            b.opener = who if street is Street.PREFLOP and b.opener < 0 else b.opener
            to_match[street] = acted.action.to
        if street is state.street and (acted.action.aggressive or acted.action.kind is Kind.CALL):
            b.moved[who] = WAGERED if acted.action.aggressive else CALLED
    return b
