"""Turns from tables as people play them: limps, several callers, odd sizes and unequal stacks."""

import random

from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Setup
from holdem_desktop.players.character_tendencies import tendencies_of
from holdem_desktop.players.characters import CHARACTERS, Level, Opponent
from holdem_desktop.players.policy import choose
from holdem_desktop.players.table_read import STRANGERS, TableRead

ODD_SIZES = (0.05, 0.15, 0.3, 0.5, 1, 1.7, 3)


def loose_turns(structure, seed):
    """Endless. Each is a view, the read of its table, the names, and the action that was taken."""
    rng = random.Random(seed)
    while True:
        seats = rng.choice((3, 4, 6, 6, 9))
        cast = [Opponent(each, Level.BEGINNER) for each in rng.sample(CHARACTERS, seats)]
        read = rng.choice((STRANGERS, TableRead(tuple(map(tendencies_of, cast)))))
        stacks = tuple(100 * rng.choice((15, 40, 100, 100, 100, 250)) for _ in cast)
        setup = Setup.full_table(Rules(structure, 50, 100), stacks)
        hand = Hand.start(setup, Deal.from_deck(setup, rng.sample(DECK, 52))).hand
        while not hand.over and isinstance(hand.options(hand.to_act), BettingOptions):
            view = hand.view(hand.to_act)
            action = choose(view, cast[view.seat].style, rng.getrandbits(63))
            if action.aggressive and rng.random() < 0.5:
                least, most = view.options.raise_to
                to = view.state.round.to_match + round(rng.choice(ODD_SIZES) * view.state.pot)
                action = view.options.bet_or_raise(max(least, min(most, to)))
            yield view, read, [each.character.name for each in cast], action
            hand = hand.apply(action).hand
