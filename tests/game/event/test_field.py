import random
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

import pytest

from holdem_desktop.engine.rules import Ante, Blind, Rules, Structure
from holdem_desktop.game.button import Positions
from holdem_desktop.game.event.config import EventConfig
from holdem_desktop.game.event.entrants import cast
from holdem_desktop.game.event.field import Field, Knockout, TableOutcome
from holdem_desktop.game.event.quick_play import play_on, play_tables
from holdem_desktop.game.event.seating import EventTable, event_line_up, reseat
from holdem_desktop.game.event.structure import Pace, preset
from holdem_desktop.marks.diagram import Chair
from holdem_desktop.marks.seating import Seating
from holdem_desktop.players.characters import SKILL_LEVELS
from tests.support.events import play_and_check, random_field, wild_round

_ = None
RULES = Rules(Structure.NO_LIMIT, 10, 20)


def field_of(players, size=3, **changes):
    event = replace(preset(Pace.REGULAR, Ante.EACH, players), **changes)
    config = EventConfig(players=players, custom=event)
    return Field.start(config, cast(players, SKILL_LEVELS, (), random.Random(1)), size, 1)


def knocking_out(field, *stacks):
    """At each table in turn, its first player loses to its second, having begun with so much."""
    outcomes = [TableOutcome(table, {}, {}, ()) for table in field.tables]
    for number, began in enumerate(stacks):
        loser, winner = field.tables[number].players[:2]
        ended = {loser: 0, winner: field.stacks[winner] + field.stacks[loser]}
        knockout = Knockout(loser, began, (winner,))
        outcomes[number] = TableOutcome(
            field.tables[number], ended, dict.fromkeys(ended, 0), (knockout,)
        )
    return outcomes, [table.players[0] for table in field.tables[: len(stacks)]]


@pytest.mark.parametrize("batch", range(4))
def test_events_of_random_sizes_keep_their_chips_their_tables_their_places_and_their_pool(batch):
    rng = random.Random(batch)
    for most in (*[60] * 58, 1000, 1000):
        play_and_check(random_field(rng, most), wild_round)


def test_so_do_those_that_the_quick_policy_plays():
    rng = random.Random(1)
    for _ in range(12):
        play_and_check(random_field(rng, 30), play_on)


def test_a_field_always_plays_the_same_hands_so_that_a_restart_changes_nothing():
    field = field_of(18, 9)
    assert play_tables(field, but=1) == play_tables(field)[1:]
    assert play_tables(field) != play_tables(replace(field, seed=2))


def test_players_out_at_different_tables_are_placed_by_the_stacks_that_they_began_with():
    field = field_of(9)
    outcomes, (short, deep, middle) = knocking_out(field, 100, 900, 500)
    finishes = field.after(outcomes).finishes()
    assert [finishes[player].place for player in (deep, middle, short)] == [7, 8, 9]


def test_equal_stacks_on_the_bubble_share_the_last_prize():
    field = field_of(4, prizes=(Decimal(50), Decimal(30), Decimal(20)))
    outcomes, out = knocking_out(field, 700, 700)
    finishes = field.after(outcomes).finishes()
    assert sorted(finishes[player] for player in out) == [(3, 3, 4000), (4, 3, 4000)]


def test_a_re_entry_is_a_new_entry_with_a_full_stack_and_no_place():
    field = field_of(9, re_entries=1, re_entry_levels=1, bounty=Decimal(25))
    outcomes, (loser,) = knocking_out(field, 100)
    later = field.after(outcomes, [loser])
    assert (later.stacks[loser], later.entries[loser], later.finishes()) == (1500, 2, {})
    assert (sum(later.prizes), sum(later.bounties)) == (10 * 7500, 2500)
    assert not replace(field, hands=10).may_re_enter(outcomes)
    assert not replace(field, entries=(2,) * 9).may_re_enter(outcomes)


def test_re_entry_closes_before_a_prize_is_won():
    field = field_of(4, re_entries=1, re_entry_levels=9, prizes=(Decimal(40), *[Decimal(30)] * 2))
    assert field.may_re_enter(knocking_out(field, 100)[0])
    assert not field.may_re_enter(knocking_out(field, 100, 200)[0])


def test_the_player_due_for_the_big_blind_moves_to_the_seat_that_posts_it_soonest():
    full = EventTable(1, (0, 1, 2, 3, 4, 5), Positions(0, 1, 2))
    short = EventTable(2, (_, 6, 7, 8, _, 9), Positions(1, 2, 3))
    full, short = reseat((full, short), (), random.Random(1))
    assert (full.seats, short.seats) == ((0, 1, 2, _, 4, 5), (_, 6, 7, 8, 3, 9))


def test_the_course_teaches_the_move_that_a_tournament_makes():
    rng = random.Random(1)
    for _try in range(50):
        seats = [tuple(rng.sample(each, 6)) for each in ((0, 1, 2, 3, 4, _), (5, 6, 7, _, _, _))]
        blinds = [rng.randrange(6), rng.randrange(6)]
        taught = Seating(tuple(seats), (Chair(0, blinds[0]), Chair(1, blinds[1])))
        tables = (EventTable(n + 1, seats[n], Positions(0, 0, blinds[n])) for n in (0, 1))
        moved = tuple(table.seats for table in reseat(tuple(tables), (), rng))
        assert moved == taught.moved(dict([taught.balancing_move()])).tables


def test_a_table_is_broken_as_soon_as_the_others_can_seat_its_players():
    seats = ((0, 1, _), (2, _, 3), (_, 4, 5))
    tables = reseat(
        tuple(EventTable(n + 1, each, 0) for n, each in enumerate(seats)), (), random.Random(1)
    )
    assert [table.seats for table in tables] in ([(0, 1, 4), (2, 5, 3)], [(0, 1, 5), (2, 4, 3)])


def test_all_the_seats_are_drawn_again_for_the_final_table():
    tables = EventTable(1, (0, 1, _, _), 0), EventTable(2, (2, 3, _, _), 0)
    draws = {reseat(tables, (), random.Random(seed))[0].seats for seed in range(200)}
    assert len(draws) == 24


@pytest.mark.parametrize(
    ("newcomer", "posts"), [(0, None), (1, "waits"), (2, Blind.SMALL), (3, Blind.BIG), (5, None)]
)
def test_a_newcomer_is_dealt_in_anywhere_but_between_the_button_and_the_small_blind(
    newcomer, posts
):
    stacks = [100 if seat in (newcomer, 4, 6, 7) else 0 for seat in range(8)]
    setup = event_line_up(RULES, stacks, Positions(7, 0, 2)).setup
    own = [post.blind for post in setup.posts if post.seat == newcomer]
    assert (setup.button, own if setup.stacks[newcomer] else ["waits"]) == (
        0,
        [posts] * bool(posts),
    )


@pytest.mark.parametrize("players", [2, 4, 9, 20, 21, 45, 180, 1000])
def test_each_prize_is_more_than_the_entry_and_no_more_than_the_one_above(players):
    prizes = EventConfig().prizes(players)
    assert (sum(prizes), list(prizes)) == (10_000 * players, sorted(prizes, reverse=True))
    assert prizes[-1] >= 14_000


def test_the_blinds_of_a_large_field_never_double_before_its_end():
    levels = preset(Pace.SLOW, Ante.EACH, 1000).levels
    assert max(later.big / level.big for level, later in pairwise(levels[3:])) <= 1.5
    assert levels[-1].big >= 3_000_000 / 15
