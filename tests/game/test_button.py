from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from holdem_desktop.engine.rules import Blind
from holdem_desktop.game.button import Positions, Presence, line_up
from tests.support.hands import LIMIT, rngs


class Ring:
    """A table whose last hand had the button on seat 0 and the blinds on 1 and 2."""

    def __init__(self, seats, last=None):
        self.stacks, self.presences = [100] * seats, [Presence()] * seats
        self.last = Positions(0, 1, 2) if last is None else last

    def change(self, seat, **changes):
        self.presences[seat] = replace(self.presences[seat], **changes)

    def deal(self):
        lineup = line_up(LIMIT, self.stacks, self.presences, self.last)
        if lineup:
            self.last, self.presences = lineup.positions, list(lineup.presences)
            self.setup = lineup.setup
        return lineup

    def next(self):
        """The button, the small blind and the big blind."""
        self.deal()
        return self.setup.button, self.setup.seat_of(Blind.SMALL), self.setup.seat_of(Blind.BIG)

    def extra(self):
        posts = self.setup.posts
        return [(p.seat, p.blind, p.amount) for p in posts if p.blind in (Blind.LIVE, Blind.DEAD)]


def test_the_button_moves_one_seat_clockwise():
    ring = Ring(4, last=2)
    assert [ring.next() for _ in range(3)] == [(2, 3, 0), (3, 0, 1), (0, 1, 2)]
    assert ring.extra() == []


def test_when_the_big_blind_leaves_the_small_blind_and_then_the_button_are_dead():
    ring = Ring(6)
    ring.stacks[2] = 0
    assert [ring.next() for _ in range(3)] == [(1, None, 3), (2, 3, 4), (3, 4, 5)]


def test_when_the_small_blind_leaves_the_button_rests_on_the_empty_seat():
    ring = Ring(6)
    ring.stacks[1] = 0
    assert [ring.next() for _ in range(2)] == [(1, 2, 3), (2, 3, 4)]


def test_going_heads_up_the_last_big_blind_takes_the_button():
    for leaver, other in ((0, 1), (1, 0)):
        ring = Ring(3)
        ring.stacks[leaver] = 0
        assert [ring.next() for _ in range(2)] == [(2, 2, other), (other, other, 2)]


def test_a_newcomer_posts_a_live_big_blind_once():
    ring = Ring(6)
    ring.change(5, owes_big=True, posting=True)
    ring.next()
    assert ring.extra() == [(5, Blind.LIVE, 5)]
    ring.next()
    assert ring.extra() == []


def test_a_newcomer_may_wait_for_the_big_blind():
    ring = Ring(6)
    ring.change(5, owes_big=True)
    assert [bool(ring.deal().setup.stacks[5]) for _ in range(3)] == [False, False, True]
    assert (ring.setup.seat_of(Blind.BIG), ring.extra()) == (5, [])


def test_nobody_enters_between_the_button_and_the_small_blind():
    ring = Ring(6, last=Positions(0, 1, 3))
    ring.change(2, owes_big=True, posting=True)
    assert (ring.next(), ring.setup.stacks[2]) == ((1, 3, 4), 0)
    assert (ring.next(), ring.extra()) == ((3, 4, 5), [(2, Blind.LIVE, 5)])


def test_a_missed_small_blind_is_dead_and_a_missed_big_blind_live():
    ring = Ring(6)
    for seat in (2, 3):
        ring.change(seat, sitting_out=True)
    assert [ring.next() for _ in range(2)] == [(1, None, 4), (2, 4, 5)]
    for seat in (2, 3):
        ring.change(seat, sitting_out=False, posting=True)
    ring.next()
    assert ring.extra() == [(2, Blind.DEAD, 2), (3, Blind.LIVE, 5), (3, Blind.DEAD, 2)]


def test_sitting_out_between_the_blinds_costs_nothing():
    ring = Ring(6)
    ring.change(0, sitting_out=True)
    ring.next()
    ring.change(0, sitting_out=False)
    assert (ring.deal().setup.stacks[0], ring.extra()) == (100, [])


def test_one_player_is_no_game():
    ring = Ring(2, last=0)
    ring.change(0, sitting_out=True)
    assert ring.deal() is None


@given(st.integers(2, 10), rngs)
def test_however_players_come_and_go_the_big_blind_moves_to_the_next(seats, rng):
    ring = Ring(seats, last=rng.randrange(seats))
    ring.deal()
    for _ in range(40):
        seat, last = rng.randrange(seats), ring.last
        if rng.random() < 0.2:
            ring.stacks[seat] = 100 - ring.stacks[seat]
            ring.presences[seat] = Presence(owes_big=True, posting=rng.random() < 0.5)
        elif rng.random() < 0.3:
            ring.change(seat, sitting_out=rng.random() < 0.5, posting=rng.random() < 0.5)
        ready = [s for s in range(seats) if ring.stacks[s] and not ring.presences[s].sitting_out]
        if not ring.deal():
            assert len(ready) < 2
            continue
        setup, big = ring.setup, ring.setup.seat_of(Blind.BIG)
        assert big == min(ready, key=lambda s: (s - last.big - 1) % seats) != last.big
        order, small = setup.clockwise_after(setup.button), setup.seat_of(Blind.SMALL)
        blinds = [big, small] if len(order) == 2 else [big] if small is None else [small, big]
        assert list(order[: len(blinds)]) == blinds
