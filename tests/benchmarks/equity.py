"""Exact and sampled equity on one core, beside eval7 driven from Python; and prize equity."""

import random
import statistics
import time

import eval7
import numpy as np

from holdem_desktop.analysis.equity import equity
from holdem_desktop.analysis.prize_equity import prize_equities
from holdem_desktop.analysis.ranges import parse_range
from holdem_desktop.engine.cards import parse_cards
from holdem_desktop.kernel import library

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


def small_call():
    ranges = [parse_range("AsKd"), *np.random.default_rng(0).random((3, 1326))]
    taken = seconds(lambda: equity(ranges, parse_cards("2c3d9h"), trials=3000), 101)
    print(f"3,000 trials against three weighted ranges: {taken * 1000:.2f} ms")


def prizes():
    rng = np.random.default_rng(0)
    tables, others = rng.dirichlet([2] * 9, 3000) * 90_000, rng.lognormal(9, 0.7, 1000)
    taken = seconds(lambda: prize_equities(tables, 1000 / np.arange(1, 151), others), 11)
    print(f"prize equity of 3,000 tables, 1,000 other stacks, 150 prizes: {taken * 1000:.0f} ms")


if __name__ == "__main__":
    loading = seconds(library.load, 1)
    print(f"loading the {library.variants()[-1]} kernel, once: {loading * 1000:.0f} ms")
    heads_up = [parse_range(hand) for hand in KNOWN[:2]]
    print(f"exact heads-up before the flop: {seconds(lambda: equity(heads_up), 21) * 1000:.0f} ms")
    compare("six known hands", KNOWN)
    compare("six random hands", ["random"] * 6)
    small_call()
    prizes()
