"""Moving the button and the blinds by the dead-button rule, and who owes what to be dealt in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from holdem_desktop.engine.rules import Blind, Post, Rules, Setup


@dataclass(frozen=True, slots=True)
class Positions:
    """Seats. The button's and the small blind's may be empty."""

    button: int
    small: int
    big: int


@dataclass(frozen=True, slots=True)
class Presence:
    """A seat's standing with the blinds. A newcomer owes a big blind."""

    sitting_out: bool = False
    owes_small: bool = False
    owes_big: bool = False
    posting: bool = False
    """Will pay what is owed to come in at once, and not wait for the big blind."""

    @property
    def owes(self) -> bool:
        return self.owes_small or self.owes_big


@dataclass(frozen=True, slots=True)
class Lineup:
    setup: Setup
    positions: Positions
    presences: tuple[Presence, ...]
    """As they stand once this hand's blinds are in."""


def positions_of(setup: Setup) -> Positions:
    """Where the small blind is missing, its place is the seat before the big blind."""
    big, small = setup.seat_of(Blind.BIG), setup.seat_of(Blind.SMALL)
    big = setup.last_blind if big is None else big
    return Positions(setup.button, (big - 1) % len(setup.stacks) if small is None else small, big)


def line_up(
    rules: Rules,
    stacks: Sequence[int],
    presences: Sequence[Presence],
    last: Positions | int,
) -> Lineup | None:
    """The hand after `last`, or a new table's first if that is just the button's seat.

    None while fewer than two can play.
    """
    count = len(stacks)
    ready = [seat for seat in range(count) if stacks[seat] and not presences[seat].sitting_out]
    if len(ready) < 2:
        return None

    def after(seat: int) -> int:
        return min(ready, key=lambda other: (other - seat - 1) % count)

    def between(first: int, seat: int, final: int) -> bool:
        return (seat - first) % count <= (final - first) % count

    standing = list(presences)
    dealt: list[int] = []
    if isinstance(last, Positions):
        positions = Positions(last.small, last.big, after(last.big))
        dealt = [
            seat
            for seat in ready
            if seat == positions.big
            or not standing[seat].owes
            or (standing[seat].posting and not between(positions.button, seat, positions.small))
        ]
        for seat, presence in enumerate(presences):
            if seat not in dealt and (stacks[seat] or presence.sitting_out):
                # Whoever the big blind passes over misses the small blind after it as well.
                passed = seat != last.big and between(last.big, seat, positions.big)
                missed_small = passed or (presence.sitting_out and seat == last.big)
                standing[seat] = replace(
                    presence,
                    owes_small=presence.owes_small or missed_small,
                    owes_big=presence.owes_big or passed,
                )
    if len(dealt) < 2:  # The game starts afresh, and nobody posts extra.
        dealt = ready
        if isinstance(last, Positions):
            big = after(last.big)
            before = sorted(ready, key=lambda seat: (big - seat - 1) % count)
            positions = Positions(before[1], before[0], big)
        else:
            button = after(last - 1)
            positions = Positions(button, after(button), after(after(button)))
            if len(dealt) == 2:
                positions = Positions(button, button, after(button))
        standing = [Presence() if seat in dealt else standing[seat] for seat in range(count)]
    if len(dealt) == 2:
        other = next(seat for seat in dealt if seat != positions.big)
        positions = Positions(other, other, positions.big)

    setup = Setup.with_blinds(
        rules,
        tuple(stack if seat in dealt else 0 for seat, stack in enumerate(stacks)),
        button=positions.button,
        small=positions.small if positions.small in dealt else None,
        big=positions.big,
        extra=tuple(
            post
            for seat in dealt
            if seat not in (positions.small, positions.big)
            for post in _owed(rules, seat, standing[seat])
        ),
    )
    settled = tuple(Presence() if seat in dealt else standing[seat] for seat in range(count))
    return Lineup(setup, positions, settled)


def _owed(rules: Rules, seat: int, presence: Presence) -> list[Post]:
    live = [Post(seat, Blind.LIVE, rules.big_blind)] if presence.owes_big else []
    return live + ([Post(seat, Blind.DEAD, rules.small_blind)] if presence.owes_small else [])


def straddled(setup: Setup) -> Setup:
    """With a straddle from the seat after the big blind, which also pays for a live blind owed.

    There is none heads-up, or from a player who has no more than the straddle.
    """
    order, amount = setup.clockwise_after(setup.last_blind), 2 * setup.rules.big_blind
    seat = order[0]
    kept = [post for post in setup.posts if (post.seat, post.blind) != (seat, Blind.LIVE)]
    dead = setup.antes[seat] + sum(post.amount for post in kept if post.seat == seat)
    if len(order) < 3 or setup.stacks[seat] <= dead + amount:
        return setup
    after_big = 1 + [post.blind for post in kept].index(Blind.BIG)
    kept.insert(after_big, Post(seat, Blind.STRADDLE, amount))
    return replace(setup, posts=tuple(kept))
