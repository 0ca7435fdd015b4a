"""What each event does to the table. The state changes nowhere else."""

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


def after(state: State, event: Event) -> State:
    match event:
        case TurnBegan(seat):
            return state._replace(to_act=seat)
        case Acted():
            return _acted(state, event)
        case BetsCollected():
            players = tuple(
                [
                    Player(p.stack, p.live, 0, p.committed + p.bet, None, p.shown)
                    for p in state.players
                ]
            )
            return _with_pots(state._replace(players=players, phase=Phase.CLOSED))
        case BoardDealt(street, cards):
            if street is Street.RIVER:  # A hand that was kept face down is due to show again.
                unseen = [p._replace(shown=p.shown or None) for p in state.players]
                state = state._replace(players=tuple(unseen))
            return state._replace(
                street=street,
                board=state.board + cards,
                phase=Phase.BETTING,
                round=Round(0, state.rules.bet_size(street)),
            )
        case BlindPosted(seat, blind, amount):
            player = state.players[seat]
            live = 0 if blind is Blind.DEAD else amount
            player = player._replace(stack=player.stack - amount, bet=player.bet + live)
            state = state._replace(players=state.players_with(seat, player))
            return state if live else _with_pots(state._replace(dead=state.dead + amount))
        case AntesPosted(amounts):
            return _antes_posted(state, amounts)
        case ButtonMoved():
            return state
        case PocketsDealt():
            return state._replace(phase=Phase.BETTING)
        case BetReturned(seat, amount):
            player = state.players[seat]
            from_bet = min(amount, player.bet)  # The rest is an ante that nobody could match.
            player = player._replace(
                stack=player.stack + amount,
                bet=player.bet - from_bet,
                committed=player.committed - (amount - from_bet),
            )
            state = state._replace(players=state.players_with(seat, player))
            return state if from_bet == amount else _with_pots(state)
        case Shown(seat, cards):
            player = state.players[seat]._replace(shown=cards)
            return state._replace(players=state.players_with(seat, player), to_act=None)
        case Mucked(seat):
            players = state.players_with(seat, state.players[seat]._replace(live=False))
            return state._replace(players=players, mucked=(*state.mucked, seat), to_act=None)
        case PotAwarded():
            paid = list(state.players)
            for seat, amount in event.shares:
                paid[seat] = paid[seat]._replace(stack=paid[seat].stack + amount)
            return state._replace(
                players=tuple(paid), pots=state.pots[:-1], awards=(*state.awards, event)
            )
        case HandEnded():
            return state._replace(phase=Phase.OVER)


def _with_pots(state: State) -> State:
    return state._replace(pots=build_pots(state))


def _acted(state: State, event: Acted) -> State:
    action, was = event.action, state.players[event.seat]
    current = betting.raised(state, event.seat, action.to) if action.aggressive else state.round
    player = Player(
        stack=was.stack - event.paid,
        live=action.kind is not Kind.FOLD,
        bet=was.bet + event.paid,
        committed=was.committed,
        acted_at=current.to_match,
    )
    return state._replace(
        players=state.players_with(event.seat, player),
        round=current,
        to_act=None,
        history=(*state.history, event),
    )


def _antes_posted(state: State, amounts: tuple[int, ...]) -> State:
    shared = state.rules.ante_style is Ante.EACH
    players = tuple(
        player._replace(stack=player.stack - amount, committed=amount if shared else 0)
        for player, amount in zip(state.players, amounts, strict=True)
    )
    return _with_pots(state._replace(players=players, dead=0 if shared else sum(amounts)))
