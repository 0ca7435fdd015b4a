"""Exact and sampled equity on one core, beside eval7 driven from Python."""

import random
import statistics
import time

import eval7

from holdem_desktop.analysis.equity import equity
from holdem_desktop.analysis.evaluator import build_tables
from holdem_desktop.analysis.ranges import parse_range

KNOWN = ["AhAs", "KdKc", "7s8s", "2c2d", "JhTh", "Ac4c"]


def seconds(run, repeats=5):
    def once():
        start = time.perf_counter()
        run()
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(repeats))


def with_eval7(hands, trials):
    known = [[eval7.Card(hand[:2]), eval7.Card(hand[2:])] for hand in hands if hand != "random"]
    deck = [card for card in eval7.Deck().cards if not any(card in hand for hand in known)]
    wanted, shares = 5 + 2 * (len(hands) - len(known)), [0.0] * len(hands)
    for _ in range(trials):
        cards = random.sample(deck, wanted)
        board = cards[:5]
        pockets = known or [cards[n : n + 2] for n in range(5, wanted, 2)]
        ranks = [eval7.evaluate(pocket + board) for pocket in pockets]
        best = max(ranks)
        winners = [seat for seat, rank in enumerate(ranks) if rank == best]
        for seat in winners:
            shares[seat] += 1 / len(winners)


def compare(name, hands):
    ranges = [parse_range(hand) for hand in hands]
    ours = 2_000_000 / seconds(lambda: equity(ranges, trials=2_000_000))
    theirs = 50_000 / seconds(lambda: with_eval7(hands, 50_000))
    print(f"{name}: {ours:,.0f} trials a second, eval7 {theirs:,.0f}: {ours / theirs:.0f} times")


if __name__ == "__main__":
    print(f"building the tables, once: {seconds(build_tables, 1) * 1000:.0f} ms")
    heads_up = [parse_range(hand) for hand in KNOWN[:2]]
    print(f"exact heads-up before the flop: {seconds(lambda: equity(heads_up), 21) * 1000:.0f} ms")
    compare("six known hands", KNOWN)
    compare("six random hands", ["random"] * 6)
