"""What a whole table of one level does, with the characters drawn afresh for each hand."""

from dataclasses import dataclass
from functools import reduce
from statistics import fmean, median

from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Setup, Street
from holdem_desktop.game.player_stats import PlayerStats, stats_in
from holdem_desktop.players.characters import CHARACTERS
from holdem_desktop.players.policy import choose

BIG_BLIND = 10


@dataclass(frozen=True)
class TableHabits:
    limped: float
    """The share of hands with a flop and no raise before it."""
    raised_and_called_twice: float
    reraised: float
    players_to_a_flop: float
    vpip: float
    pfr: float
    median_first_raise: float
    """In big blinds."""
    bets_to_a_call: float
    to_showdown: float


def played(styles, structure, rng, until_flop):
    setup = Setup.full_table(Rules(structure, 5, BIG_BLIND), (100 * BIG_BLIND,) * len(styles))
    hand = Hand.start(setup, Deal.from_deck(setup, rng.sample(DECK, 52))).hand
    while not (hand.over or (until_flop and hand.state.board)):
        action = choose(hand.view(hand.to_act), styles[hand.to_act], rng.getrandbits(63))
        hand = hand.apply(action).hand
    return hand.state


def habits_of(level, structure, seats, hands, rng, until_flop=False):
    total, pots = PlayerStats(), []
    for _ in range(hands):
        styles = [each.style.at(level) for each in rng.sample(CHARACTERS, seats)]
        state = played(styles, structure, rng, until_flop)
        stats = reduce(PlayerStats.plus, (stats_in(state, seat) for seat in range(seats)))
        early = (acted.action for acted in state.history if acted.street is Street.PREFLOP)
        pots.append(([action.to for action in early if action.aggressive], stats.flops))
        total = total.plus(stats)
    return TableHabits(
        limped=fmean(not raises and flops > 0 for raises, flops in pots),
        raised_and_called_twice=fmean(len(raises) == 1 and flops > 2 for raises, flops in pots),
        reraised=fmean(len(raises) > 1 for raises, _ in pots),
        players_to_a_flop=fmean(flops for _, flops in pots if flops),
        vpip=total.vpip.value,
        pfr=total.pfr.value,
        median_first_raise=median(raises[0] for raises, _ in pots if raises) / BIG_BLIND,
        bets_to_a_call=total.aggression.value or 0,
        to_showdown=total.went_to_showdown.value,
    )
