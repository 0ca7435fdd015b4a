"""Fits what a flop is worth: `python -m holdem_desktop.training.realisation GAME POTS`.

It plays first rounds of betting, solves some flops for each pot, and regresses what each starting
hand gets from them. The balanced players among them use the table as it stands, so after a change
to the search, run it twice.
"""

import random
import sys
from collections.abc import Iterator

import numpy as np

from holdem_desktop.analysis.ranges import Range, any_two, without
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Setup, Structure
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.kernel.ranking import Ranks, rank_holdings
from holdem_desktop.kernel.standings import standings
from holdem_desktop.players.search import realisation
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.search.outlook import Outlook
from holdem_desktop.players.search.realisation import Matrix
from holdem_desktop.players.search.rows import starting_rows
from holdem_desktop.players.search.situation import Situation
from holdem_desktop.players.search.solver import solve
from holdem_desktop.players.search.tables import table
from holdem_desktop.players.search.tree import RoundTree
from holdem_desktop.players.search.worth import Worth
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.players.tendencies import (
    BALANCED,
    KINDRED_TRAITS,
    STRANGER,
    TRAITS,
    Tendencies,
    from_odds,
)
from holdem_desktop.training.archive import write_table

_FLOPS, _BOARDS, _RIDGE = 4, 1500, 4e-6
_DEPTHS = (15, 25, 40, 60, 100, 100, 100, 100, 200)
_SEATS = (2, 3, 6, 6, 6, 9)
_LUCK_TERMS = 3
Sample = tuple[Matrix, Range, Range]
"""For one player, by row: the regression's terms, the gain over equity, and a weight."""


def main(game: str, pots: str) -> None:
    rules, rng = Rules(Structure(game), 50, 100), random.Random(0)
    fit(rules, [sample for _ in range(int(pots)) for sample in _samples(rules, rng)])


def fit(rules: Rules, samples: list[Sample]) -> None:
    terms, gains, weights = (np.concatenate(part) for part in zip(*samples, strict=True))
    weighted = terms.T * weights / weights.sum()
    normal = weighted @ terms + _RIDGE * np.eye(terms.shape[1])
    fitted = np.linalg.solve(normal, weighted @ gains)[:-_LUCK_TERMS]
    table.cache_clear()  # The other game may have been fitted meanwhile.
    stored = table("realisation", "limit", "no_limit")
    family = realisation.family_of(rules)
    write_table("realisation", **stored | {family: fitted.reshape(stored[family].shape)})


def _pot_on_the_flop(rules: Rules, rng: random.Random) -> Situation:
    """Rare lines are taken more often than in play, so that every kind of pot is among them."""
    while True:
        seats = rng.choice(_SEATS)
        setup = Setup.full_table(rules, (rng.choice(_DEPTHS) * rules.big_blind,) * seats)
        read = TableRead(tuple(_somebody(rng) for _ in range(seats)))
        read = rng.choice([read, read.balanced(seats)])
        hand = Hand.start(setup, Deal.from_deck(setup, rng.sample(DECK, len(DECK)))).hand
        while hand.state.phase is Phase.BETTING and not hand.state.board:
            situation = Situation(hand.state, read, effort=Effort.QUICK)
            answer, own = situation.answer(), situation.ranges()[hand.to_act or 0]
            often = (answer.chances_by_holding() @ own + 0.03 * (read.of(0) != BALANCED)) ** 0.7
            hand = hand.apply(rng.choices(answer.actions, often.tolist())[0]).hand
        players = [player for player in hand.state.players if player.live]
        if 2 <= len(players) <= 4 and all(player.stack for player in players):
            return Situation(hand.state._replace(board=()), read, effort=Effort.QUICK)


def _somebody(rng: random.Random) -> Tendencies:
    odds = dict(zip(TRAITS, rng.choice([STRANGER, BALANCED]), strict=False))
    for kin in KINDRED_TRAITS:
        shared = rng.lognormvariate(0, 0.6)
        odds |= {trait: odds[trait] * shared * rng.lognormvariate(0, 0.25) for trait in kin}
    return from_odds(odds, rng.choice([0, 1000]))


def _samples(rules: Rules, rng: random.Random) -> Iterator[Sample]:
    """As in a search, at least one of the players is free to make the best play."""
    pot = _pot_on_the_flop(rules, rng)
    state, ranges = pot.state, pot.ranges()
    free = rng.choice([list(ranges), *[[rng.choice(list(ranges))]] * 3])
    tendencies = {seat: BALANCED if seat in free else pot.read.of(seat) for seat in ranges}
    players, rows = len(ranges), starting_rows()
    sums, counts = np.zeros((2, players, rows.max() + 1)), np.zeros(rows.max() + 1)
    for _ in range(_FLOPS):
        flop = state._replace(board=tuple(rng.sample(DECK, 3)))
        possible = without(any_two(), flop.board)
        counts += np.bincount(rows, possible)
        for sum_of_part, part in zip(sums, _on_one_flop(flop, ranges, tendencies), strict=True):
            sum_of_part += [np.bincount(rows, each * possible) for each in part]
    shares, showdowns = sums / np.maximum(counts, 1)
    boards = rank_holdings([rng.sample(DECK, 5) for _ in range(_BOARDS)])
    usual = [np.bincount(rows, each) / np.bincount(rows) for each in _showdowns(boards, ranges)]

    contexts = realisation.contexts([state], tendencies)[:, 0]
    features = realisation.hand_features()
    for player, (equity, own) in enumerate(
        zip(
            realisation.equities_before_the_flop(list(ranges.values())),
            ranges.values(),
            strict=True,
        )
    ):
        by_equity = realisation.equity_terms(equity, equity[rows] @ own, players)
        by_hand = np.hstack([features, by_equity]) * equity[:, None]
        terms = (contexts[player][:, None] * by_hand[:, None]).reshape(len(equity), -1)
        # The luck of these few flops has a mean of 0, so it only takes noise out of the fit.
        luck = (showdowns[player] - usual[player])[:, None] * [1, *contexts[player][[0, 4]]]
        checked_down = equity * (1 + realisation.crowding(players) * features[:, -1])
        held = np.bincount(rows, own) / np.bincount(rows)
        weights = counts * (0.05 + held / held.max())
        yield np.hstack([terms, luck]), shares[player] - checked_down, weights / weights.sum()


def _on_one_flop(
    flop: State, before: dict[int, Range], tendencies: dict[int, Tendencies]
) -> tuple[Matrix, Matrix]:
    """By player and holding: the share of the pot as it is played, and with no more bets."""
    left = {seat: without(each, flop.board) for seat, each in before.items()}
    ranges = {seat: each / each.sum() for seat, each in left.items()}
    tree = RoundTree(flop, (), tendencies, Effort.PLAY.value.ends * (len(ranges) - 1))
    solution = solve(tree, ranges, tendencies, Worth(flop, (), ()), Effort.PLAY)
    shares = solution.root_values[:, solution.row_of_holding].astype(float) / flop.pot
    return shares, _showdowns(Outlook(flop.board, any_two(), whole=False).ranks, ranges)


def _showdowns(ranks: Ranks, ranges: dict[int, Range]) -> Matrix:
    each = [standings(ranks, weights) for weights in ranges.values()]
    others = [np.prod(each[:player] + each[player + 1 :], axis=0) for player in range(len(each))]
    return np.asarray(np.sum(others, axis=1) / np.maximum(1, np.count_nonzero(ranks, axis=0)))


if __name__ == "__main__":
    main(*sys.argv[1:])
