"""The betting so far, boiled down to a key; and the moves and sizes that the tables know.

The trainer compiles these very functions, so they keep to plain numbers and loops. A change to
any of them needs new tables.
"""

from dataclasses import dataclass

FOLD, CALL, SMALL, LARGE, ALL_IN = range(5)
MOVES = 5
NOT_IN, CALLED, WAGERED = range(3)

FIELDS = (
    "street", "wagers", "size", "rivals", "place", "moved", "waiting", "depth", "opener", "ante",
    "preflop", "flop", "turn",
)  # fmt: skip
FIELD_BITS = 4
SIZES = (0.45, 0.9, 2.2, 6.0, 20.0)
"""The wager that stands for each class of size, as a share of the pot."""
_SIZE_EDGES = (0.7, 1.5, 3.6, 11.0)
_BIG_BLINDS = (5.5, 8.0, 11.5, 16.0, 23.0, 35.0, 60.0, 140.0)
_POTS_BEHIND = (0.7, 1.5, 3.2, 7.0, 14.0)
_BETS_IN_POT = (3.2, 5.2, 7.7, 11.2, 16.2)


@dataclass(slots=True)
class Betting:
    """Seats are numbered in the order of betting after the flop."""

    players: int
    limit: bool
    ante: bool
    last_blind: int
    unit: float
    """The big blind; in limit, this street's bet."""
    street: int
    seat: int
    pot: float
    to_match: float
    size: float
    """What the last wager added, as a share of the pot after a call."""
    opener: int
    """The first to raise before the flop, or -1."""
    live: list[bool]
    waiting: list[bool]
    """By seat: still has to act in this round."""
    moved: list[int]
    bet: list[float]
    stack: list[float]
    wagers: list[int]
    """By street, as are the two below."""
    aggressor: list[int]
    large: list[bool]


def at_stake(b: Betting) -> float:
    """The highest round total that the seat to act can reach and have matched."""
    deepest = 0.0
    for other in range(b.players):
        if b.live[other] and other != b.seat:
            deepest = max(deepest, b.bet[other] + b.stack[other])
    return min(deepest, b.bet[b.seat] + b.stack[b.seat])


def place(b: Betting, seat: int) -> int:
    """0 for the big blind, 1 for the small, 2 for the button, and so on round to the right."""
    if seat <= b.last_blind:
        return 0 if seat == b.last_blind else 1
    return min(9, b.players + 1 - seat)


def size_class(size: float) -> int:
    found = 0
    for edge in _SIZE_EDGES:
        found += size > edge
    return found


def depth(b: Betting) -> int:
    """How much is left to bet, 0 being nothing. In limit, how many bets the pot holds."""
    found, stake = 1, at_stake(b)
    pot = b.pot + b.to_match - b.bet[b.seat]
    if b.limit:
        for edge in _BETS_IN_POT:
            found += b.street > 0 and b.players > 2 and pot > edge * b.unit
    elif stake <= b.to_match:
        return 0
    elif b.street == 0:
        for edge in _BIG_BLINDS:
            found += stake > edge * b.unit
    else:
        for edge in _POTS_BEHIND:
            found += stake - b.to_match > edge * pot
    return found


def line(b: Betting, street: int) -> int:
    """A finished round: how far it was raised, and by whom. In heads-up limit that says all."""
    wagers = b.wagers[street]
    if street >= b.street or wagers == 0:
        return 0
    if b.street == 3 and street == 1 and not (b.limit and b.players == 2):
        return 1
    if b.players > 2:
        height = min(wagers, 2) - 1
    elif b.limit or street == 0:
        height = min(wagers, 4 if b.limit else 3) - 1
    else:
        height = 2 if wagers > 1 else int(b.large[street])
    return 1 + 2 * height + int(b.aggressor[street] == b.seat)


def situation(b: Betting) -> int:
    """The `FIELDS`, packed with the first one highest."""
    rivals = entered = waiting = behind = 0
    for other in range(b.players):
        if b.live[other] and other != b.seat:
            rivals += 1
            entered += b.moved[other] != NOT_IN
            waiting += b.waiting[other]
            behind += other > b.seat and b.stack[other] > 0
    wagers = min(b.wagers[b.street], 4)
    size = size_class(b.size) if wagers and not b.limit else 0
    opened = place(b, b.opener) if b.opener >= 0 else 0
    opener = 0 if opened < 2 else 1 if opened < 4 else 2
    if b.street == 0:
        rivals, seat, waiting = min(entered, 3), place(b, b.seat), min(waiting, wagers, 1)
        if wagers == 1:
            seat, opener = min(seat, 3), min(opened, 5) + (opened > 6)
        elif wagers:
            seat = int(b.seat > b.aggressor[0])
    else:
        seat = 0 if not behind else 2 if behind == rivals and rivals > 1 else 1
        rivals, waiting = min(rivals, 3), min(waiting, 2) if wagers else 0
        if rivals > 1 or b.street == 3 or b.players == 2:
            opener = 0
    key = 0
    for field in (
        b.street, wagers, size, rivals, seat, b.moved[b.seat], waiting, depth(b),
        opener, int(b.ante and b.street == 0), line(b, 0), line(b, 1), line(b, 2),
    ):  # fmt: skip
        key = key << FIELD_BITS | field
    return key


def usual_size(b: Betting, move: int) -> float:
    """What a wager of no-limit adds, as a share of the pot after a call."""
    wagers = b.wagers[b.street]
    if b.street:
        return 0.6 if wagers else 0.9 if move == LARGE else 0.4
    if wagers == 1:
        return 0.9 if b.seat > b.aggressor[0] else 1.25
    if wagers:
        return 0.5
    for other in range(b.players):
        if b.moved[other] == CALLED:
            return 1.0
    if b.players == 2:
        return 0.65
    return 0.9 if b.seat <= b.last_blind else 0.4 if b.ante else 0.5


def total_for(b: Betting, size: float) -> float:
    """The round total of such a wager. One that would leave little behind is all in."""
    total = b.to_match + max(b.unit, size * (b.pot + b.to_match - b.bet[b.seat]))
    stake = at_stake(b)
    return stake if total > (0.6 if b.street else 0.42) * stake else total
