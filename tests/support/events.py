"""Tournaments of random sizes and structures, and what must hold between any two of their hands."""

import random
from dataclasses import replace
from decimal import Decimal

from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.events import PotAwarded
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Ante, Structure
from holdem_desktop.game.event.config import EventConfig
from holdem_desktop.game.event.entrants import cast
from holdem_desktop.game.event.field import Field, outcome_of
from holdem_desktop.game.event.seating import event_line_up, tables_needed
from holdem_desktop.game.event.structure import Pace, preset
from holdem_desktop.players.characters import SKILL_LEVELS
from tests.support.hands import random_action

_PRIZES = ((), (), (100,), (50, 30, 20), ("33.34", "33.33", "33.33"), (20,) * 5)


def random_structure(rng, players):
    usual = preset(Pace.TURBO, rng.choice([Ante.EACH, Ante.BIG_BLIND, None]), players)
    return replace(
        usual,
        starting_chips=rng.choice([45, 101, 333]),
        hands_a_level=rng.randint(1, 3),
        re_entries=rng.choice([0, 0, 1, 3]),
        re_entry_levels=rng.randint(1, 5),
        bounty=Decimal(rng.choice(["0", "25", "33.3"])),
        fee=Decimal(rng.choice(["0", "9.09"])),
        prizes=tuple(map(Decimal, rng.choice(_PRIZES))),
    )


def random_field(rng, most):
    """Small fields are as likely as large ones, by their logarithm."""
    players = round(2 * (most / 2) ** rng.random())
    entry = Decimal(rng.choice(["0", "0.01", "3.33", "100", "12345.67"]))
    event = random_structure(rng, players)
    config = EventConfig(rng.choice(list(Structure)), entry=entry, players=players, custom=event)
    size = config.table_size(rng.randint(3, 10))
    return Field.start(config, cast(players, SKILL_LEVELS, (), rng), size, rng.getrandbits(32))


def wild_hand(field, table, rng):
    """At random, which is quicker than the policy and makes more side pots."""
    stacks = [0 if player is None else field.stacks[player] for player in table.seats]
    lineup = event_line_up(field.rules, stacks, table.last)
    hand = Hand.start(lineup.setup, Deal.from_deck(lineup.setup, rng.sample(DECK, 52))).hand
    trail = list(hand.trail)
    while hand.to_act is not None:
        hand = hand.apply(random_action(hand.options(hand.to_act), rng)).hand
        trail += hand.trail
    outcome = outcome_of(field, table, lineup.positions, hand.state)
    first = next((n for n, (event, _) in enumerate(trail) if isinstance(event, PotAwarded)), 0)
    awards = {award.index: award.shares for award in hand.state.awards}
    for knockout in outcome.knockouts:
        seat, pots = table.seats.index(knockout.player), trail[first - 1][1].pots
        last = max(index for index, pot in enumerate(pots) if seat in pot.seats)
        assert knockout.by == tuple(table.seats[winner] for winner, _ in awards[last])
    return outcome


def wild_round(field):
    rng = random.Random(f"{field.seed} {field.hands}")
    return field.after([wild_hand(field, table, rng) for table in field.tables])


def check_between_hands(field):
    counts = [len(table.players) for table in field.tables]
    seated = sorted(player for table in field.tables for player in table.players)
    placed = [player for equals in field.out for player in equals]
    assert sum(field.stacks) == field.config.event.starting_chips * sum(field.entries)
    assert max(counts) - min(counts) <= 1
    assert len(counts) == tables_needed(field.left, len(field.tables[0].seats))
    assert [table.number for table in field.tables] == list(range(1, len(counts) + 1))
    assert seated == [player for player, stack in enumerate(field.stacks) if stack]
    assert sorted(seated + placed) == list(range(len(field.entrants)))
    assert max(field.entries) <= 1 + field.config.event.re_entries


def check_result(field):
    finishes, players = sorted(field.finishes().values()), range(len(field.entrants))
    parts, entries, prizes = field.config.parts, sum(field.entries), [f.prize for f in finishes]
    assert [finish.place for finish in finishes] == [player + 1 for player in players]
    assert prizes == sorted(prizes, reverse=True)
    assert sum(prizes) == parts.pool * entries
    assert sum(map(field.bounties_won, players)) == parts.bounty * entries
    assert sum(parts) == 100 * field.config.entry


def play_and_check(field, play_round):
    """A prize that has been won never changes, since it is booked at once."""
    won = {}
    while not field.over:
        check_between_hands(field)
        field = play_round(field)
        finishes = field.finishes()
        assert won.items() <= finishes.items()
        won = finishes
    check_between_hands(field)
    check_result(field)
    return field
