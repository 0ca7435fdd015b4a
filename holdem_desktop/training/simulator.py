"""The rules of betting among equal stacks, compiled, for the trainer to play through."""

from dataclasses import fields
from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable

from holdem_desktop.engine.rules import MOST_SEATS
from holdem_desktop.players.expert import situation as shared
from holdem_desktop.players.expert.situation import (
    ALL_IN,
    CALL,
    CALLED,
    FOLD,
    LARGE,
    NOT_IN,
    SMALL,
    WAGERED,
    Betting,
    at_stake,
    size_class,
    total_for,
    usual_size,
)
from holdem_desktop.training.compiling import compiled

OVER = -1
"""The seat to act once the betting is done."""

_TYPES: dict[Any, Any] = {int: np.int64, bool: np.int64, float: np.float64}
_TYPES |= {list[one]: (kind, (MOST_SEATS,)) for one, kind in _TYPES.items()}  # type: ignore[valid-type]
RECORD = np.dtype([(field.name, _TYPES[field.type]) for field in fields(Betting)], align=True)
"""What stands in for a `Betting` in compiled code."""

for _function in (
    at_stake, size_class, total_for, usual_size,
    shared.place, shared.depth, shared.line, shared.situation,
):  # fmt: skip
    register_jitable(_function)


class Game(NamedTuple):
    limit: bool
    seats: tuple[int, int, int]
    """The size of the table is drawn from these."""
    blinds: bool = True
    """Without them, each player antes 1."""
    streets: int = 4
    bets: tuple[float, float, float, float] = (1.0, 1.0, 2.0, 2.0)
    most_wagers: tuple[int, int, int, int] = (3, 4, 4, 4)
    trembles: float = 0.01
    """How often a rival does something at random, so that there is an answer to everything."""


@compiled
def start(b: Betting, game: Game, players: int, stack: float, ante: float) -> None:
    b.players, b.limit, b.ante = players, game.limit, ante > 0
    b.street, b.opener, b.size, b.unit = 0, -1, 0.0, game.bets[0]
    for seat in range(MOST_SEATS):
        b.live[seat] = b.waiting[seat] = seat < players
        b.moved[seat], b.bet[seat], b.stack[seat] = NOT_IN, 0.0, stack
        b.wagers[seat], b.aggressor[seat], b.large[seat] = 0, -1, False
    if game.blinds:
        b.last_blind, b.pot, b.to_match = int(players > 2), ante, 1.0
        _pay(b, b.last_blind, 1.0)
        _pay(b, 1 - b.last_blind, 0.5)
    else:
        b.last_blind, b.pot, b.to_match = players - 1, float(players), 0.0
    b.seat = (b.last_blind + 1) % players


@compiled
def _pay(b: Betting, seat: int, total: float) -> None:
    b.stack[seat] -= total - b.bet[seat]
    b.pot += total - b.bet[seat]
    b.bet[seat] = total


@compiled
def menu(b: Betting, game: Game) -> int:
    """A bit for each move that may be chosen."""
    wagers, moves = b.wagers[b.street], 1 << CALL
    if b.to_match > b.bet[b.seat]:
        moves |= 1 << FOLD
    if b.street == 0 and b.players > 2 and b.seat > b.last_blind:
        entered = False
        for seat in range(b.players):
            entered |= b.moved[seat] != NOT_IN
        if not entered:
            moves ^= 1 << CALL  # The first one in raises or folds.
    if b.limit:
        return moves | (1 << SMALL if wagers < game.most_wagers[b.street] else 0)
    if at_stake(b) <= b.to_match:
        return moves
    if wagers < 3:
        moves |= 1 << SMALL
    return moves | 1 << ALL_IN | (1 << LARGE if b.street and not wagers else 0)


@compiled
def total_of(b: Betting, move: int, stretch: float) -> float:
    """The seat's round total after a move. `stretch` makes a wager larger or smaller."""
    if move <= CALL:
        return b.to_match if move == CALL else b.bet[b.seat]
    if b.limit:
        return b.to_match + b.unit
    return at_stake(b) if move == ALL_IN else total_for(b, stretch * usual_size(b, move))


@compiled
def act(b: Betting, game: Game, total: float) -> None:
    """A total below the bet to match folds."""
    seat = b.seat
    if total < b.to_match:
        b.live[seat] = False
    elif total > b.to_match:
        b.size = (total - b.to_match) / (b.pot + b.to_match - b.bet[seat])
        b.wagers[b.street] += 1
        b.aggressor[b.street], b.large[b.street] = seat, size_class(b.size) > 0
        b.opener = seat if b.street == 0 and b.opener < 0 else b.opener
        b.moved[seat], b.to_match = WAGERED, total
        for other in range(b.players):
            b.waiting[other] = b.live[other]
    elif total > b.bet[seat]:
        b.moved[seat] = CALLED
    b.waiting[seat] = False
    _pay(b, seat, total)
    _pass_the_turn(b, game)


@compiled
def _pass_the_turn(b: Betting, game: Game) -> None:
    live, first, following = 0, OVER, OVER
    for seat in range(b.players - 1, -1, -1):
        if b.live[seat]:
            live, first = live + 1, seat
    for step in range(1, b.players):
        if b.waiting[(b.seat + step) % b.players]:
            following = (b.seat + step) % b.players
            break
    if live > 1 and following == OVER and b.street + 1 < game.streets and b.stack[first] > 1e-9:
        b.street += 1
        b.to_match, b.size, following = 0.0, 0.0, first
        b.unit = game.bets[b.street] if b.limit else b.unit
        for seat in range(b.players):
            b.waiting[seat], b.moved[seat], b.bet[seat] = b.live[seat], NOT_IN, 0.0
    b.seat = following if live > 1 else OVER
