"""What each event does to the table. The state changes nowhere else."""

from collections.abc import Callable
from typing import Any

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.events import (
    Acted,
    AntesPosted,
    BetReturned,
    BetsCollected,
    BlindPosted,
    BoardDealt,
    ButtonMoved,
    Event,
    HandEnded,
    Mucked,
    PocketsDealt,
    PotAwarded,
    Shown,
    TurnBegan,
)
from holdem_desktop.engine.pots import build_pots
from holdem_desktop.engine.rules import Ante, Blind, Street
from holdem_desktop.engine.state import Phase, Player, Round, State


def _with_pots(state: State) -> State:
    return state.then(pots=build_pots(state))


def _antes_posted(state: State, event: AntesPosted) -> State:
    shared = state.rules.ante_style is Ante.EACH
    players = tuple(
        player._replace(stack=player.stack - amount, committed=amount if shared else 0)
        for player, amount in zip(state.players, event.amounts, strict=True)
    )
    dead = state.dead + (0 if shared else sum(event.amounts))
    return _with_pots(state._replace(players=players, dead=dead))


def _blind_posted(state: State, event: BlindPosted) -> State:
    was, live = state.players[event.seat], 0 if event.blind is Blind.DEAD else event.amount
    player = Player(was.stack - event.amount, True, was.bet + live, was.committed)
    state = state.then(state.players_with(event.seat, player))
    return state if live else _with_pots(state._replace(dead=state.dead + event.amount))


def _acted(state: State, event: Acted) -> State:
    seat, action, _, paid, _, _ = event
    was, live = state.players[seat], action.kind is not Kind.FOLD
    current = betting.raised(state, seat, action.to) if action.aggressive else state.round
    player = Player(
        was.stack - paid, live, was.bet + paid, was.committed, current.to_match, was.shown
    )
    return state.then(state.players_with(seat, player), current, (*state.history, event))


def _bet_returned(state: State, event: BetReturned) -> State:
    was = state.players[event.seat]
    from_bet = min(event.amount, was.bet)
    ante = event.amount - from_bet  # One that nobody could match.
    player = Player(
        was.stack + event.amount, was.live, was.bet - from_bet, was.committed - ante, was.acted_at
    )
    state = state.then(state.players_with(event.seat, player))
    return _with_pots(state) if ante else state


def _bets_collected(state: State, event: BetsCollected) -> State:
    players = [
        Player(p.stack, p.live, 0, p.committed + p.bet, None, p.shown)
        if p.acted_at is not None or p.bet
        else p
        for p in state.players
    ]
    state = state.then(tuple(players), phase=Phase.CLOSED)
    return _with_pots(state) if event.amount else state


def _board_dealt(state: State, event: BoardDealt) -> State:
    players = state.players
    if event.street is Street.RIVER:  # A hand that was kept face down is due to show again.
        players = tuple([p._replace(shown=None) if p.shown == () else p for p in players])
    return state._replace(
        players=players,
        round=Round(0, state.rules.bet_size(event.street)),
        phase=Phase.BETTING,
        street=event.street,
        board=state.board + event.cards,
    )


def _shown(state: State, event: Shown) -> State:
    player = state.players[event.seat]._replace(shown=event.cards)
    return state.then(state.players_with(event.seat, player))


def _mucked(state: State, event: Mucked) -> State:
    players = state.players_with(event.seat, state.players[event.seat]._replace(live=False))
    return state._replace(players=players, mucked=(*state.mucked, event.seat), to_act=None)


def _pot_awarded(state: State, event: PotAwarded) -> State:
    paid = list(state.players)
    for seat, amount in event.shares:
        paid[seat] = paid[seat]._replace(stack=paid[seat].stack + amount)
    return state._replace(players=tuple(paid), pots=state.pots[:-1], awards=(*state.awards, event))


EFFECTS: dict[type[Event], Callable[[State, Any], State]] = {
    ButtonMoved: lambda state, _: state,
    AntesPosted: _antes_posted,
    BlindPosted: _blind_posted,
    PocketsDealt: lambda state, _: state.then(phase=Phase.BETTING),
    TurnBegan: lambda state, event: state.then(to_act=event.seat),
    Acted: _acted,
    BetReturned: _bet_returned,
    BetsCollected: _bets_collected,
    BoardDealt: _board_dealt,
    Shown: _shown,
    Mucked: _mucked,
    PotAwarded: _pot_awarded,
    HandEnded: lambda state, _: state.then(phase=Phase.OVER),
}
"""By kind of event: the state just after it."""
