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
from holdem_desktop.players.characters import Level
from holdem_desktop.players.observations import Observations, combined, estimate, observe
from holdem_desktop.players.registry import PLAYERS
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.players.tendencies import BALANCED, EXPERT_HABIT, STRANGER, Tendencies

_SMALL_BLIND, _BIG_BLIND, _DEPTH = 5, 10, 100
_RUNOUTS = 500
_RENEWAL = 1.3
"""Reads are renewed when the deals seen have grown this much, so that solutions can be kept."""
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
    adapt: bool = False
    """Experts learn about the players from what they see. If not, they take all to be balanced."""

    def play(self, deals: range) -> list[list[float]]:
        """For each deal, by player, big blinds won per hand. Learning starts afresh."""
        seen: list[Observations] = [()] * len(self.players)
        priors = [_first_impression(name) if self.adapt else BALANCED for name in self.players]
        known, renewed, results = priors, 0, []
        for played, number in enumerate(deals):
            if self.adapt and played > _RENEWAL * renewed:
                known, renewed = list(map(estimate, seen, priors)), played
            results.append(self._play_round(random.Random(f"{self.seed} {number}"), known, seen))
        return results

    def win_rates(self, results: Sequence[Sequence[float]]) -> list[WinRate]:
        """From two deals or more. Seats with the same player count together."""
        rates = []
        for name in dict.fromkeys(self.players):
            places = [place for place, player in enumerate(self.players) if player == name]
            gains = [1000 * fmean(deal[place] for place in places) for deal in results]
            error = _Z * stdev(gains) / len(gains) ** 0.5
            rates.append(WinRate(name, len(places), fmean(gains), error))
        return rates

    def _play_round(
        self, rng: random.Random, known: list[Tendencies], seen: list[Observations]
    ) -> list[float]:
        count = len(self.players)
        rules = Rules(self.structure, _SMALL_BLIND, _BIG_BLIND)
        setup = Setup.full_table(rules, (_DEPTH * _BIG_BLIND,) * count)
        deal, seed = Deal.from_deck(setup, rng.sample(DECK, len(DECK))), rng.getrandbits(63)
        gains = [0.0] * count
        for turn in range(count):
            # The same random choices in every rotation, so that equal players cancel out exactly.
            seeds, hand = random.Random(seed), Hand.start(setup, deal).hand
            places = [(seat + turn) % count for seat in range(count)]
            read = TableRead(tuple(known[place] for place in places))
            while (seat := hand.to_act) is not None and not _all_in(hand):
                player = PLAYERS[self.players[places[seat]]]
                hand = hand.apply(player(hand.view(seat), seeds.getrandbits(63), read)).hand
            for place, chips in zip(places, expected_net(hand, seed), strict=True):
                gains[place] += chips / _BIG_BLIND / count
            if self.adapt:
                for place, observed in zip(places, observe(hand.state), strict=True):
                    seen[place] = combined(seen[place], observed)
        return gains


def _first_impression(name: str) -> Tendencies:
    """As at the table, experts know each other's level. Everyone else is a stranger."""
    is_expert = name.startswith(Level.EXPERT.value)
    return BALANCED._replace(by_habit=EXPERT_HABIT) if is_expert else STRANGER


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
