"""Duplicate matches: each deal is played once with every player in every seat."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev

import numpy as np

from holdem_desktop.analysis.ranges import exactly
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Setup, Structure
from holdem_desktop.engine.state import Phase
from holdem_desktop.kernel.equity import Matchup
from holdem_desktop.players.registry import PLAYERS

_SMALL_BLIND, _BIG_BLIND, _DEPTH = 5, 10, 100
_RUNOUTS = 500
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class WinRate:
    player: str
    seats: int
    mbb: float
    """Thousandths of a big blind per hand, for each of the player's seats."""
    error: float
    """Half the width of the 95% interval."""


@dataclass(frozen=True, slots=True)
class Match:
    players: tuple[str, ...]
    """Names in `PLAYERS`, clockwise."""
    structure: Structure
    seed: int

    def play(self, deals: range) -> list[list[float]]:
        """For each deal, by player, big blinds won per hand. A deal depends only on its number."""
        return [self._play_round(random.Random(f"{self.seed} {number}")) for number in deals]

    def win_rates(self, results: Sequence[Sequence[float]]) -> list[WinRate]:
        """From two deals or more. Seats with the same player count together."""
        rates = []
        for name in dict.fromkeys(self.players):
            places = [place for place, player in enumerate(self.players) if player == name]
            gains = [1000 * fmean(deal[place] for place in places) for deal in results]
            error = _Z * stdev(gains) / len(gains) ** 0.5
            rates.append(WinRate(name, len(places), fmean(gains), error))
        return rates

    def _play_round(self, rng: random.Random) -> list[float]:
        count = len(self.players)
        rules = Rules(self.structure, _SMALL_BLIND, _BIG_BLIND)
        setup = Setup.full_table(rules, (_DEPTH * _BIG_BLIND,) * count)
        deal, seed = Deal.from_deck(setup, rng.sample(DECK, len(DECK))), rng.getrandbits(63)
        gains = [0.0] * count
        for turn in range(count):
            # The same random choices in every rotation, so that equal players cancel out exactly.
            seeds, hand = random.Random(seed), Hand.start(setup, deal).hand
            while (seat := hand.to_act) is not None and not _all_in(hand):
                player = PLAYERS[self.players[(seat + turn) % count]]
                hand = hand.apply(player(hand.view(seat), seeds.getrandbits(63))).hand
            for seat, chips in enumerate(expected_net(hand, seed)):
                gains[(seat + turn) % count] += chips / _BIG_BLIND / count
        return gains


def _all_in(hand: Hand) -> bool:
    return hand.state.phase is Phase.CLOSED and len(hand.state.board) < 5


def expected_net(hand: Hand, seed: int) -> list[float]:
    """By seat. Where only cards are still to come, each pot is shared by equity over them."""
    state, pockets = hand.state, hand.deal.pockets
    net = [float(chips) for chips in state.net]
    if hand.over:
        return net
    rng = np.random.default_rng(seed)
    for pot in state.pots:
        seats = state.contenders(pot)
        dead = [card for seat, pocket in enumerate(pockets) if seat not in seats for card in pocket]
        matchup = Matchup([exactly(pockets[seat]) for seat in seats], state.board, dead)
        for seat, share in zip(seats, matchup.play_random_deals(_RUNOUTS, rng).shares, strict=True):
            net[seat] += pot.amount * share
    return net
