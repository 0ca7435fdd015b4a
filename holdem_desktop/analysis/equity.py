"""Each player's share of the pot if the hand were dealt out: exact where quick, else sampled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.analysis.evaluator import (
    Boards,
    CardSets,
    Ints,
    Ranks,
    card_sets,
    cards_outside,
    every_choice,
)
from holdem_desktop.analysis.ranges import HOLDING_SETS, HOLDINGS, Range, without
from holdem_desktop.engine.cards import Cards, require_distinct
from holdem_desktop.engine.rules import FEWEST_SEATS, MOST_SEATS
from holdem_desktop.text.translation import tr

USUAL_TRIALS = 1_000_000
_EXACT_BUDGET = 25_000_000  # Hands to rank: about a quarter of a second.
_MOST_DEALS = 2_000_000
_BATCH = 1 << 14  # Small enough for a batch's arrays to stay in the processor's cache.
_MOST_EMPTY_BATCHES = 200  # Batches in a row without one deal, before ranges count as impossible.
Showdowns = tuple[Ranks, Range | None]
"""A column for each, and their weights unless all count alike."""


class EquityError(ValueError):
    """Hands that cannot be dealt together."""


@dataclass(frozen=True, slots=True)
class Equity:
    shares: tuple[float, ...]
    """A tie counts as a share."""
    exact: bool
    trials: int


def equity(
    ranges: Sequence[Range],
    board: Cards = (),
    *,
    trials: int | None = None,
    rng: np.random.Generator | None = None,
) -> Equity:
    """`trials` forces sampling."""
    ranges = _narrowed(ranges, board)
    if trials is not None and trials < 1:
        raise EquityError(tr("the number of trials must be at least 1"))
    rng = rng or np.random.default_rng()
    deals = None if trials else _every_deal(ranges, board)
    if deals is None:
        showdowns = _sampled(ranges, board, trials or USUAL_TRIALS, rng)
    else:
        showdowns = _enumerated(ranges, board, deals)
    won, count = np.zeros(len(ranges)), 0
    for ranks, weights in showdowns:
        won += _shares(ranks) if weights is None else _weighted_shares(ranks, weights)
        count += ranks.shape[1]
    return Equity(tuple((won / won.sum()).tolist()), deals is not None, count)


def _shares(ranks: Ranks) -> NDArray[np.float64]:
    """Pots won by each player (a row) over these showdowns (the columns)."""
    best = ranks == ranks.max(axis=0)
    winners = best.sum(axis=0, dtype=np.uint8)
    tied = np.flatnonzero(winners > 1)
    given_up = best[:, tied] * (1 - 1 / winners[tied])
    shares: NDArray[np.float64] = [np.count_nonzero(row) for row in best] - given_up.sum(axis=1)
    return shares


def _weighted_shares(ranks: Ranks, weights: Range) -> NDArray[np.float64]:
    best = ranks == ranks.max(axis=0)
    shares: NDArray[np.float64] = (best * (weights / best.sum(axis=0))).sum(axis=1)
    return shares


def _narrowed(ranges: Sequence[Range], board: Cards) -> list[Range]:
    """Each range without the cards that are known to be elsewhere."""
    if not FEWEST_SEATS <= len(ranges) <= MOST_SEATS:
        raise EquityError(
            tr(
                "give {fewest} to {most} hands, not {hands}",
                fewest=FEWEST_SEATS,
                most=MOST_SEATS,
                hands=len(ranges),
            )
        )
    if len(board) not in (0, 3, 4, 5):
        raise EquityError(
            tr("a board has three, four or five cards, not {cards}", cards=len(board))
        )
    known = [HOLDINGS[each.argmax()] if np.count_nonzero(each) == 1 else () for each in ranges]
    seen = sum(known, board)
    require_distinct(seen)
    narrowed = [
        each if pocket else without(each, seen) for each, pocket in zip(ranges, known, strict=True)
    ]
    for number, each in enumerate(narrowed, start=1):
        if not each.any():
            raise EquityError(
                tr("every holding of hand {number} uses a card that is elsewhere", number=number)
            )
    return narrowed


def _known_cards(ranges: Sequence[Range], board: Cards) -> int:
    """The mask of the board and of every hand that is known."""
    known = [HOLDINGS[each.argmax()] for each in ranges if np.count_nonzero(each) == 1]
    return int(np.bitwise_or.reduce(card_sets(np.array([sum(known, board)]).T).mask))


def _every_deal(ranges: Sequence[Range], board: Cards) -> Ints | None:
    """Every way to hand out the holdings, a row each; None if there are too many to play out."""
    runouts = comb(52 - _known_cards(ranges, board).bit_count(), 5 - len(board))
    deals, used = np.zeros((1, 0), np.int64), np.zeros(1, np.int64)
    for each in ranges:
        holdings = np.flatnonzero(each)
        if len(deals) * len(holdings) > _MOST_DEALS:
            return None
        old, new = np.nonzero(used[:, None] & HOLDING_SETS.mask[holdings] == 0)
        deals = np.column_stack([deals[old], holdings[new]])
        used = used[old] | HOLDING_SETS.mask[holdings[new]]
    if not len(deals):
        raise EquityError(tr("these hands cannot all be dealt from one deck"))
    return deals if deals.size * runouts <= _EXACT_BUDGET else None


def _enumerated(ranges: Sequence[Range], board: Cards, deals: Ints) -> Iterator[Showdowns]:
    settled = _known_cards(ranges, board)
    weights = np.prod([each[deals[:, seat]] for seat, each in enumerate(ranges)], axis=0)
    even = not np.ptp(weights)
    for some in _complete_boards(board, cards_outside(settled)):
        boards, deals_at_once = Boards(some), _BATCH // len(some.key)
        for start in range(0, len(deals), deals_at_once):
            batch = slice(start, start + deals_at_once)
            pockets = [HOLDING_SETS.take(column) for column in deals[batch].T[:, :, None]]
            ranks = np.stack([boards.rank(pocket).ravel() for pocket in pockets])
            held = np.sum([pocket.mask for pocket in pockets], axis=0) & ~settled
            dealt = (held & some.mask == 0).ravel() if held.any() else slice(None)
            yield ranks[:, dealt], None if even else weights[batch].repeat(len(some.key))[dealt]


def _complete_boards(board: Cards, deck: CardSets) -> Iterator[CardSets]:
    """Every way to finish the board, in batches. All at once would be slow for its sheer size."""
    if len(board) == 5:
        yield card_sets(board)
        return
    others = 4 - len(board)
    partial = every_choice(deck, others).plus(card_sets(board))
    for last in range(others, len(deck.key)):
        card, count = deck.take(slice(last, last + 1)), comb(last, others)
        for start in range(0, count, _BATCH):
            yield partial.take(slice(start, min(count, start + _BATCH))).plus(card)


def _sampled(
    ranges: Sequence[Range], board: Cards, trials: int, rng: np.random.Generator
) -> Iterator[Showdowns]:
    settled = _known_cards(ranges, board)
    deck = cards_outside(settled)
    pairs = every_choice(deck, 2)
    to_come = [pairs] * ((5 - len(board)) // 2) + [deck] * ((5 - len(board)) % 2)
    choices = [np.flatnonzero(each) for each in ranges]
    random = [
        seat
        for seat, each in enumerate(ranges)
        if len(choices[seat]) == len(pairs.key) and not np.ptp(each[choices[seat]])
    ]
    ranged = {s: ranges[s] for s, held in enumerate(choices) if len(held) > 1 and s not in random}
    pockets = [HOLDING_SETS.take(held[:1]) for held in choices]
    misses = 0
    while trials:
        count = _BATCH if misses else min(_BATCH, trials * len(ranged) ** 2 or trials)
        holdings, used = _draw_together(ranged, count, rng)
        used = used[:trials].copy()
        misses = 0 if len(used) else misses + 1
        if misses > _MOST_EMPTY_BATCHES:
            raise EquityError(tr("these hands can hardly or never all be dealt from one deck"))
        if misses:
            continue
        for seat, drawn in holdings.items():
            pockets[seat] = HOLDING_SETS.take(drawn[:trials])
        for seat in random:
            pockets[seat] = _draw_unused(used, pairs, rng)
        cards = CardSets(*(np.repeat(part, len(used)) for part in card_sets(board)))
        for source in to_come:
            cards = cards.plus(_draw_unused(used, source, rng))
        boards = Boards(cards)
        yield np.stack([boards.rank(pocket) for pocket in pockets]), None
        trials -= len(used)


def _draw_together(
    ranges: dict[int, Range], count: int, rng: np.random.Generator
) -> tuple[dict[int, Ints], Ints]:
    """Up to `count` deals. A clash drops the whole deal: redrawing one hand would bias the rest."""
    holdings: dict[int, Ints] = {}
    used = np.zeros(count, np.int64)
    for seat, weights in ranges.items():
        held = np.flatnonzero(weights)
        odds = weights[held] / weights.sum() if np.ptp(weights[held]) else None
        holdings[seat] = rng.choice(held, len(used), p=odds)
        mask = HOLDING_SETS.mask[holdings[seat]]
        fits = np.flatnonzero(used & mask == 0)
        holdings = {other: drawn[fits] for other, drawn in holdings.items()}
        used = (used | mask)[fits]
    return holdings, used


def _draw_unused(used: Ints, source: CardSets, rng: np.random.Generator) -> CardSets:
    """For each deal, one of `source` that avoids `used`, to which its cards are then added."""
    picks = rng.integers(len(source.key), size=len(used))
    clashes = np.flatnonzero(source.mask.take(picks) & used != 0)
    while len(clashes):
        picks[clashes] = again = rng.integers(len(source.key), size=len(clashes))
        clashes = clashes.compress(source.mask.take(again) & used.take(clashes) != 0)
    drawn = source.take(picks)
    used |= drawn.mask
    return drawn
