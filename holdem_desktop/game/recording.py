"""Making records: of a live hand, from another seat, and without the cards that were not seen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from holdem_desktop.engine.actions import CALL, FOLD, MUCK, SHOW, Action, Kind
from holdem_desktop.engine.events import Acted, BoardDealt, Mucked, Shown
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import USUAL_CAP, Ante, Post, Street, Structure
from holdem_desktop.game.record import BoardMove, HandRecord, Move, PlayerMove
from holdem_desktop.game.replay import replay

_T = TypeVar("_T")


def record_of(steps: Sequence[Hand], names: Sequence[str]) -> HandRecord:
    """The hand that took these steps, still with the table's own seats, empty ones too."""
    setup = steps[0].state.setup
    limit = setup.rules.structure is Structure.LIMIT
    rules = replace(
        setup.rules,
        ante=max(setup.antes),
        ante_style=setup.rules.ante_style if any(setup.antes) else Ante.UNTRIMMED,
        cap=setup.rules.cap if limit else USUAL_CAP,
        bets=(setup.rules.bet_size(Street.PREFLOP), setup.rules.bet_size(Street.RIVER)),
    )
    moves = _moves(steps)
    return HandRecord(
        replace(setup, rules=rules), tuple(names), steps[0].deal.pockets, moves, cap_known=limit
    )


def _moves(steps: Iterable[Hand]) -> tuple[Move, ...]:
    moves: list[Move] = []
    for event in (event for step in steps for event, _ in step.trail):
        number = len(moves) + 1
        match event:
            case Acted(seat, action) if action.aggressive:
                moves.append(PlayerMove(number, seat, Action(Kind.RAISE, action.to)))
            case Acted(seat, action):
                moves.append(PlayerMove(number, seat, FOLD if action == FOLD else CALL))
            case Shown(seat):
                moves.append(PlayerMove(number, seat, SHOW))
            case Mucked(seat):
                moves.append(PlayerMove(number, seat, MUCK))
            case BoardDealt(_, cards):
                moves.append(BoardMove(number, cards))
    return tuple(moves)


def from_the_button(record: HandRecord) -> HandRecord:
    """In the order of hand histories: only those dealt in, and the button last."""
    order = record.setup.clockwise_after(record.setup.button)
    return record if order == tuple(range(len(record.names))) else _reseated(record, order)


def turned(record: HandRecord, seat: int) -> HandRecord:
    """The same hand with `seat` as the first seat, where the table draws the user."""
    return _reseated(record, record.setup.clockwise_after(seat - 1))


def _reseated(record: HandRecord, order: Sequence[int]) -> HandRecord:
    setup, now = record.setup, {seat: place for place, seat in enumerate(order)}

    def moved(values: tuple[_T, ...]) -> tuple[_T, ...]:
        return tuple(values[seat] for seat in order) if values else ()

    read = record.read
    # A button on an empty seat passes to the player who acts last.
    button = now[setup.clockwise_after(setup.button)[-1]]
    posts = tuple(Post(now[post.seat], post.blind, post.amount) for post in setup.posts)
    return replace(
        record,
        setup=replace(
            setup, stacks=moved(setup.stacks), button=button, posts=posts, antes=moved(setup.antes)
        ),
        names=moved(record.names),
        pockets=record.pockets and moved(record.pockets),
        moves=tuple(
            PlayerMove(move.number, now[move.seat], move.action)
            if isinstance(move, PlayerMove)
            else move
            for move in record.moves
        ),
        unknown_stacks=frozenset(now[seat] for seat in record.unknown_stacks),
        collected=record.collected and moved(record.collected),
        cash_outs=record.cash_outs and moved(record.cash_outs),
        finishing_stacks=record.finishing_stacks and moved(record.finishing_stacks),
        hero=None if record.hero is None else now.get(record.hero),
        origin=replace(record.origin, seat_numbers=moved(record.origin.seat_numbers)),
        portraits=moved(record.portraits),
        read=replace(read, tendencies=moved(read.tendencies), ranges=moved(read.ranges)),
    )


def seen_by(record: HandRecord, seat: int | None) -> HandRecord:
    """With only this seat's cards and those that were turned up. None is an onlooker."""
    hand = replay(record).hand
    if hand is None:
        return replace(record, proof=None)
    seen = {number for number, player in enumerate(hand.state.players) if player.shown}
    seen |= {m.seat for m in record.moves if isinstance(m, PlayerMove) and m.action == SHOW}
    pockets = tuple(
        cards if number == seat or number in seen else ()
        for number, cards in enumerate(hand.deal.pockets)
    )
    return replace(record, pockets=pockets, proof=None)  # The deck would give every card away.
