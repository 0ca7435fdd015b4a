"""Monte Carlo counterfactual regret minimisation with external sampling.

A walk deals a board and the rivals' cards, samples the rivals' moves, and tries all the moves of
one seat, the hero, who holds one hand of every kind at once. Regrets are counted in pots. The
inner loops run over the hero's hands, which lets the compiler do eight at a time.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.evaluator import Ints
from holdem_desktop.engine.rules import MOST_SEATS
from holdem_desktop.players.expert.situation import (
    ALL_IN,
    CALL,
    FOLD,
    MOVES,
    SMALL,
    Betting,
    at_stake,
    situation,
)
from holdem_desktop.training.compiling import compiled, compiled_lean
from holdem_desktop.training.deals import Deals
from holdem_desktop.training.ledger import GAIN, REGRET, SEEN, TRIED, Floats, Ledger, slot_of
from holdem_desktop.training.simulator import OVER, RECORD, Game, act, menu, start, total_of

_DEEPEST, _WIDEST = 40, 176
_RETRY = 0.1
"""How often a move whose regret is hopeless is tried all the same."""
_LOOSE_CALLS, _ODD_SIZES = 0.04, 0.2
_ZERO, _TINY, _LEAST_WEIGHT = map(np.float32, (0, 1e-12, 0.08))

Indices = NDArray[np.uint32]


class Walk(NamedTuple):
    """Room to work in. From `states` on, there is an entry for each of the hero's turns."""

    seats: Ints
    """The hero's seat, and the board's number."""
    pockets: Ints
    spare: Floats
    states: NDArray[np.void]
    hands: Indices
    rows: Indices
    origins: Indices
    """Where the hands of the next turn stand among this one's."""
    weights: Floats
    values: Floats
    chances: Floats
    """By move and hand, as are the two below."""
    carried: Floats
    """What a hand counts for after the move; negative where the move is not tried."""
    gains: Floats

    @staticmethod
    def room() -> "Walk":
        def floats(*shape: int) -> Floats:
            return np.zeros((*shape, _WIDEST), np.float32)

        hands, rows, origins = np.zeros((3, _DEEPEST, _WIDEST), np.uint32)
        return Walk(
            np.zeros(2, np.int64), np.zeros(MOST_SEATS, np.int64), floats(3),
            np.zeros(_DEEPEST, RECORD), hands, rows, origins, floats(_DEEPEST), floats(_DEEPEST),
            floats(_DEEPEST, MOVES), floats(_DEEPEST, MOVES), floats(_DEEPEST, MOVES),
        )  # fmt: skip


@compiled
def train(game: Game, deals: Deals, ledger: Ledger, walk: Walk, walks: int, seed: int) -> None:
    np.random.seed(seed)
    for _ in range(walks):
        players = game.seats[np.random.randint(3)]
        stack, ante = 1000.0 if game.limit else 100.0, 0.0
        if not game.limit and np.random.random() < 0.5:
            stack = float(int(7 * 35 ** np.random.random()))
            ante = 1.0 if stack < 60 and np.random.random() < 0.4 else 0.0
        start(walk.states[0], game, players, stack, ante)
        top = int(np.int64(0))  # A plain 0 would have the walk compiled twice.
        _walk(game, deals, ledger, walk, top, _deal(deals, walk, players))


@compiled_lean
def _deal(deals: Deals, walk: Walk, players: int) -> int:
    """Returns how many hands the hero holds."""
    walk.seats[0], walk.seats[1] = np.random.randint(players), np.random.randint(len(deals.boards))
    used, count = deals.boards[walk.seats[1]], 0
    for seat in range(players):
        while seat != walk.seats[0]:
            walk.pockets[seat] = holding = np.random.randint(len(deals.holdings))
            if not deals.holdings[holding] & used:
                used |= deals.holdings[holding]
                break
    dice = np.random.randint(1 << 30)
    for kind in range(len(deals.kinds)):
        many = deals.kinds[kind, 0]
        holding = deals.kinds[kind, 1 + (dice + kind * (dice >> 8)) % many]
        walk.hands[0, count], walk.weights[0, count] = holding, many / 12
        count += deals.holdings[holding] & used == 0
    return count


@compiled_lean
def _rival_moves(b: Betting, game: Game, ledger: Ledger, row: int, moves: int) -> None:
    total, chosen = _ZERO, CALL
    for move in range(MOVES):
        if moves >> move & 1:
            total += max(ledger.rows[row, REGRET + move], _TINY)
    dice = np.random.random()
    for move in range(MOVES):
        if moves >> move & 1:
            chance = max(ledger.rows[row, REGRET + move], _TINY) / total
            ledger.played[row, move] += chance
            chosen = move if 0 <= dice < chance else chosen
            dice -= float(chance)
    if game.trembles:
        dice, cheap = np.random.random(), b.street == 0 and b.to_match <= 3.5
        if dice < game.trembles:
            chosen = SMALL if moves >> SMALL & 1 and 2 * dice < game.trembles else CALL
        elif cheap and b.players > 2 and dice < _LOOSE_CALLS:
            chosen = CALL
    act(b, game, total_of(b, chosen, _stretch(b)))


@compiled_lean
def _stretch(b: Betting) -> float:
    """Before the flop, chance now and then changes a raise's size, so that both are learned."""
    if b.limit or b.street or np.random.random() > _ODD_SIZES:
        return 1.0
    return 0.5 if b.wagers[0] == 1 else 2.0


@compiled_lean
def _until_hero(b: Betting, game: Game, deals: Deals, ledger: Ledger, walk: Walk) -> int:
    """Play the rivals' turns. Returns the slot of the hero's situation, if there is one."""
    while b.seat != OVER:
        moves = menu(b, game)
        slot = slot_of(ledger, situation(b), moves, deals.counts[b.street])
        if b.seat == walk.seats[0]:
            return slot
        bucket = deals.buckets[walk.seats[1], b.street, walk.pockets[b.seat]]
        _rival_moves(
            b, game, ledger, ledger.first_rows[slot] + deals.merged[b.street, bucket], moves
        )
    return OVER


@compiled_lean
def _showdown(
    b: Betting, deals: Deals, walk: Walk, hands: Indices, only: int, pot: float, won: Floats
) -> None:
    """What each hand wins of `pot` against all who are in, or against `only` one."""
    ranks, best, sharing = deals.ranks[walk.seats[1]], 0, 1
    for seat in range(b.players):
        if b.live[seat] and seat != walk.seats[0] and (only < 0 or seat == only):
            rank = ranks[walk.pockets[seat]]
            if rank >= best:
                best, sharing = rank, sharing + 1 if rank == best else 2
    if not best:
        for hand in range(len(hands)):
            won[hand] = pot
        return
    for hand in range(len(hands)):
        won[hand] = ranks[hands[hand]]
    to_beat, whole, part = np.float32(best), np.float32(pot), np.float32(pot / sharing)
    for hand in range(len(hands)):
        won[hand] = whole if won[hand] > to_beat else part if won[hand] == to_beat else _ZERO


@compiled_lean
def _walk(game: Game, deals: Deals, ledger: Ledger, walk: Walk, level: int, count: int) -> int:
    """Fill in `values`: the chips that each of the hero's hands gains from here on."""
    b, hands = walk.states[level], walk.hands[level, :count]
    slot = _until_hero(b, game, deals, ledger, walk)
    if slot == OVER:
        _showdown(b, deals, walk, hands, OVER, b.pot, walk.values[level])
        return count
    ledger.visits[slot] += 1
    buckets, merged = deals.buckets[walk.seats[1], b.street], deals.merged[b.street]
    rows, first, moves = walk.rows[level, :count], ledger.first_rows[slot], ledger.menus[slot]
    for hand in range(count):
        rows[hand] = first + merged[buckets[hands[hand]]]
    moves_tried = moves | 1 << CALL  # A limp is never chosen, but the coach needs its value.
    _match_regrets(ledger, rows, moves, walk.chances[level], walk.spare[0])
    _weigh(ledger, walk, level, count, moves_tried)
    for move in range(CALL, MOVES):
        taken = _hands_for(move, walk, level, count) if moves_tried >> move & 1 else 0
        if taken:
            total = total_of(b, move, _stretch(b))
            walk.states[level + 1] = b
            act(walk.states[level + 1], game, total)
            gains, paid = walk.gains[level, move], np.float32(total - b.bet[b.seat])
            origins, later = walk.origins[level], walk.values[level + 1]
            for hand in range(_walk(game, deals, ledger, walk, level + 1, taken)):
                gains[origins[hand]] = later[hand] - paid
    _learn(b, moves_tried, deals, ledger, walk, level, count)
    return count


@compiled_lean
def _match_regrets(
    ledger: Ledger, rows: Indices, moves: int, chances: Floats, sums: Floats
) -> None:
    for hand in range(len(rows)):
        sums[hand] = 0
    for move in range(MOVES):
        chance = chances[move]
        if moves >> move & 1:
            for hand in range(len(rows)):
                chance[hand] = max(ledger.rows[rows[hand], REGRET + move], _TINY)
            for hand in range(len(rows)):
                sums[hand] += chance[hand]
        else:
            for hand in range(len(rows)):
                chance[hand] = 0
    for move in range(MOVES):
        chance = chances[move]
        if moves >> move & 1:
            for hand in range(len(rows)):
                chance[hand] /= sums[hand]


@compiled_lean
def _weigh(ledger: Ledger, walk: Walk, level: int, count: int, moves: int) -> None:
    """A later bucket mixes hands that came different ways, so each counts by how often it comes.

    That is taken from the average strategy: the current one swings too much to converge.
    """
    rows, weights, sums, noise = walk.rows[level], walk.weights[level], walk.spare[0], walk.spare[1]
    regrets = walk.spare[2]
    for hand in range(count):
        sums[hand], noise[hand] = 0, ledger.rows[rows[hand], SEEN]
    for move in range(MOVES):
        carried, chance = walk.carried[level, move], walk.chances[level, move]
        if moves >> move & 1:
            for hand in range(count):
                carried[hand] = ledger.played[rows[hand], move] + chance[hand]
            for hand in range(count):
                sums[hand] += carried[hand]
    for move in range(CALL, MOVES):
        carried, chance = walk.carried[level, move], walk.chances[level, move]
        if moves >> move & 1:
            for hand in range(count):
                carried[hand] = weights[hand] * max(carried[hand] / sums[hand], _LEAST_WEIGHT)
            if np.random.random() > _RETRY:
                for hand in range(count):
                    regrets[hand] = min(ledger.rows[rows[hand], REGRET + move], _ZERO)
                for hand in range(count):
                    hopeless = regrets[hand] ** 2 > np.float32(25) + np.float32(6) * noise[hand]
                    skip = hopeless & (chance[hand] < np.float32(1e-6))
                    carried[hand] = -carried[hand] if skip else carried[hand]


@compiled_lean
def _hands_for(move: int, walk: Walk, level: int, count: int) -> int:
    """Hand on those that try this move, and return their number."""
    carried, origins, taken = walk.carried[level, move], walk.origins[level], np.uint64(0)
    hands, later_hands, later_weights = (
        walk.hands[level],
        walk.hands[level + 1],
        walk.weights[level + 1],
    )
    for hand in range(count):
        origins[taken], later_hands[taken], later_weights[taken] = hand, hands[hand], carried[hand]
        taken += np.uint64(carried[hand] > 0)
    return int(np.int64(taken))


@compiled_lean
def _damping(b: Betting) -> np.float32:
    """A shove of many pots has regrets so noisy that they would drown those of the other moves.

    Regret matching converges whatever fixed scale a move's regrets have.
    """
    size = (at_stake(b) - b.to_match) / (b.pot + b.to_match - b.bet[b.seat])
    return np.float32(min(1.0, 1.5 / size) ** 1.5)


@compiled_lean
def _learn(
    b: Betting, moves: int, deals: Deals, ledger: Ledger, walk: Walk, level: int, count: int
) -> None:
    """Gains are kept as what they add to a plain call and showdown, which varies far less."""
    rows, weights, values = walk.rows[level], walk.weights[level], walk.values[level]
    call, plain, counted = b.to_match - b.bet[b.seat], walk.spare[0], walk.spare[1]
    per_pot, paid = np.float32(1 / (b.pot + call)), np.float32(call / (b.pot + call))
    only = OVER if b.street else b.aggressor[0]
    _showdown(
        b, deals, walk, walk.hands[level, :count], only, 1.0 * (b.street + b.wagers[0] > 0), plain
    )
    for hand in range(count):
        values[hand] = 0
    for move in range(CALL, MOVES):
        gains, chance = walk.gains[level, move], walk.chances[level, move]
        if moves >> move & 1:
            for hand in range(count):
                values[hand] += gains[hand] * chance[hand]
    for hand in range(count):
        ledger.rows[rows[hand], SEEN] += weights[hand]
        ledger.rows[rows[hand], REGRET + FOLD] -= weights[hand] * values[hand] * per_pot
    for move in range(CALL, MOVES):
        gains, carried = walk.gains[level, move], walk.carried[level, move]
        if moves >> move & 1:
            for hand in range(count):
                counted[hand] = weights[hand] if carried[hand] > 0 else _ZERO
            scale = per_pot * _damping(b) if move == ALL_IN else per_pot
            for hand in range(count):
                row, weight, gain = rows[hand], counted[hand], gains[hand]
                ledger.rows[row, REGRET + move] += weight * (gain - values[hand]) * scale
                ledger.rows[row, GAIN + move] += weight * (gain * per_pot - plain[hand] + paid)
                ledger.rows[row, TRIED + move] += weight
