"""Plays the tables that nobody watches, through the engine and with the quick policy."""

import random
import time
from dataclasses import replace

import numpy as np

from holdem_desktop.engine.actions import MUCK, SHOW, BettingOptions, ShowOptions
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.game.event.field import Field, TableOutcome, outcome_of
from holdem_desktop.game.event.seating import EventTable, event_line_up
from holdem_desktop.players.characters import Style
from holdem_desktop.players.policy import by_rules_of_thumb
from holdem_desktop.players.spot import Spot
from holdem_desktop.players.tasks import passive_action
from holdem_desktop.players.tempers import in_temper, temper_of


def play_tables(
    field: Field, but: int | None = None, *, passive: bool = False
) -> list[TableOutcome]:
    """One hand at each, but for the table with that number. A field always gives the same.

    `passive` players only check or fold, which needs no kernel.
    """
    fearing, prizes = field.fearing_the_bubble(), field.prizes
    tables = (table for table in field.tables if table.number != but)
    return [_play(field, table, fearing, prizes, passive) for table in tables]


def play_on(field: Field, seconds: float = 0, *, passive: bool = False) -> Field:
    """One hand at every table, and more until the time is up or the tournament is over."""
    until = time.monotonic() + seconds
    while True:
        field = field.after(play_tables(field, passive=passive))
        if passive or field.over or time.monotonic() >= until:
            return field


def _play(
    field: Field, table: EventTable, fearing: set[int], prizes: tuple[int, ...], passive: bool
) -> TableOutcome:
    rng = random.Random(f"hand {field.seed} {field.hands} {table.number}")  # not translated
    stacks = [0 if player is None else field.stacks[player] for player in table.seats]
    lineup = event_line_up(field.rules, stacks, table.last)
    assert lineup is not None
    styles = {
        seat: _style(field, player, player in fearing)
        for seat, player in enumerate(table.seats)
        if player is not None
    }
    elsewhere = list(field.stacks)
    for player, dealt_in in zip(table.seats, lineup.setup.stacks, strict=True):
        if player is not None and dealt_in:
            elsewhere[player] = 0
    others, sampler = tuple(filter(None, elsewhere)), np.random.default_rng(rng.getrandbits(64))
    deal = Deal.from_deck(lineup.setup, rng.sample(DECK, len(DECK)))
    hand = Hand.start(lineup.setup, deal, prizes).hand
    while (seat := hand.to_act) is not None:
        view = hand.view(seat)
        if passive:
            action = passive_action(view)
        elif isinstance(view.options, BettingOptions):
            spot = Spot(view, view.options, styles[seat], other_stacks=others, hurried=True)
            chances = by_rules_of_thumb(spot, sampler)
            action = rng.choices(list(chances), list(chances.values()))[0]
        else:
            action = MUCK if view.options == ShowOptions(may_muck=True) else SHOW
        hand = hand.apply(action).hand
    return outcome_of(field, table, lineup.positions, hand.state)


def _style(field: Field, player: int, fears_bubble: bool) -> Style:
    """A search takes too long here, so an expert plays as a club player."""
    opponent = field.entrants[player].opponent
    assert opponent is not None
    temper = temper_of(field.tilts[player], fears_bubble=fears_bubble)
    return in_temper(replace(opponent.style, expert=False), opponent.character, temper)
