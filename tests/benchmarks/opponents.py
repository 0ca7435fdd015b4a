"""Habits at six seats, and time to decide: `python run.py benchmark opponents LEVEL GAME [HANDS]`.

A character's tell is its statistic that lies farthest from Owl's, in standard errors of 300 hands.
"""

import random
import statistics
import sys
import time
from collections import defaultdict

from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Setup, Structure
from holdem_desktop.game.player_stats import PlayerStats, Rate, stats_in
from holdem_desktop.players.characters import CHARACTERS, Level
from holdem_desktop.players.policy import choose

BIG_BLIND, WATCHED = 10, 300
OWL = CHARACTERS[0]


def play(structure, styles, rng, times):
    setup = Setup.full_table(Rules(structure, 5, BIG_BLIND), (100 * BIG_BLIND,) * len(styles))
    hand = Hand.start(setup, Deal.from_deck(setup, rng.sample(DECK, 52))).hand
    while not hand.over:
        start = time.process_time()
        action = choose(hand.view(hand.to_act), styles[hand.to_act], rng.getrandbits(63))
        times[bool(hand.state.board)].append(time.process_time() - start)
        hand = hand.apply(action).hand
    return hand.state


def rates(player_stats):
    return {
        "plays": player_stats.vpip,
        "raises": player_stats.pfr,
        "raises of played": Rate(player_stats.raised, player_stats.entered),
        "3-bets": player_stats.three_bet,
        "bets of bets and calls": Rate(
            player_stats.attacks, player_stats.attacks + player_stats.calls
        ),
    }


def tell(player_stats, usual):
    def distance(name):
        rate, plain = rates(player_stats)[name], rates(usual)[name].value
        chances = rate.of * WATCHED / player_stats.hands
        return ((rate.value or 0) - plain) / (plain * (1 - plain) / max(1, chances)) ** 0.5

    name = max(rates(player_stats), key=lambda each: abs(distance(each)))
    return f"{name} {distance(name):+.1f}"


if __name__ == "__main__":
    level, structure, hands = sys.argv[1:] + ["expert", "no-limit", "3000"][len(sys.argv) - 1 :]
    rng, times, seen = random.Random(), ([], []), defaultdict(PlayerStats)
    for _ in range(int(hands)):
        cast = rng.sample([OWL, *rng.sample(CHARACTERS[1:], 5)], 6)
        state = play(Structure(structure), [c.style.at(Level(level)) for c in cast], rng, times)
        for seat, character in enumerate(cast):
            seen[character] = seen[character].plus(stats_in(state, seat))
    for character, player_stats in sorted(seen.items(), key=lambda each: each[1].vpip.value):
        figures = ", ".join(
            f"{name} {rate.value or 0:4.0%}" for name, rate in rates(player_stats).items()
        )
        print(f"{character.name:9}{figures}; tell: {tell(player_stats, seen[OWL])}")
    for name, some in (("every decision", times[0] + times[1]), ("from the flop on", times[1])):
        cuts = statistics.quantiles(some, n=100)
        print(f"{name}: {cuts[49] * 1000:.1f} ms (median), {cuts[98] * 1000:.0f} ms (p99)")
