"""The characters' habits and how long they think: `python run.py benchmark opponents [HANDS]`."""

import random
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Setup, Street, Structure
from holdem_desktop.players.characters import CHARACTERS, Level
from holdem_desktop.players.policy import choose

BIG_BLIND = 10


def play(structure, styles, deck, rng, times):
    setup = Setup.full_table(Rules(structure, 5, BIG_BLIND), (100 * BIG_BLIND,) * len(styles))
    hand = Hand.start(setup, Deal.from_deck(setup, deck)).hand
    while not hand.over:
        start = time.perf_counter()
        action = choose(hand.view(hand.to_act), styles[hand.to_act], rng.getrandbits(63))
        times.append(time.perf_counter() - start)
        hand = hand.apply(action).hand
    return hand.state


def habits(structure, level, hands):
    rng, times = random.Random(), []
    tallies = {character: Counter() for character in CHARACTERS}
    for _ in range(hands):
        cast = rng.sample(CHARACTERS, 6)
        styles = [character.style.at(level) for character in cast]
        history = play(structure, styles, rng.sample(DECK, 52), rng, times).history
        for seat, character in enumerate(cast):
            own = [acted for acted in history if acted.seat == seat]
            early = [acted.action for acted in own if acted.street is Street.PREFLOP]
            late = [acted.action for acted in own if acted.street is not Street.PREFLOP]
            tallies[character].update(
                hands=1,
                played=any(a.aggressive or a.kind is Kind.CALL for a in early),
                raised=any(a.aggressive for a in early),
                bets=sum(a.aggressive for a in late),
                calls=sum(a.kind is Kind.CALL for a in late),
            )
    cuts = statistics.quantiles(times, n=100)
    lines = [
        f"{level.value}, {structure.value}: a decision takes {cuts[49] * 1000:.1f} ms "
        f"(median), {cuts[98] * 1000:.0f} ms (p99)"
    ]
    lines += [
        f"  {character.name:9} plays {t['played'] / t['hands']:4.0%}, raises "
        f"{t['raised'] / t['hands']:4.0%}, bets per call {t['bets'] / max(1, t['calls']):.1f}"
        for character, t in tallies.items()
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 3000
    games = (Structure.LIMIT, Structure.NO_LIMIT)
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(habits, game, level, count) for game in games for level in Level]
        for job in jobs:
            print(job.result(), flush=True)
