"""Each player's share of the pot if the hand were dealt out: exact where quick, else sampled."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from holdem_desktop.analysis.ranges import HOLDINGS, Range, any_two, without
from holdem_desktop.engine.cards import Cards, require_distinct
from holdem_desktop.engine.rules import FEWEST_SEATS, MOST_SEATS
from holdem_desktop.kernel.equity import Matchup
from holdem_desktop.kernel.ranking import Ranks
from holdem_desktop.text.translation import tr

USUAL_TRIALS = 1_000_000
_EXACT_BUDGET = 25_000_000  # Hands to rank: about a tenth of a second.
_MOST_TRIES = 2_000_000  # Holdings to try for one seat, in looking for every deal.
Showdowns = tuple[Ranks, Range | None]
"""Ranks, with a column for each showdown, and their weights. A released name, kept for scripts."""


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
    narrowed, known_cards = _narrowed(ranges, board)
    if trials is not None and trials < 1:
        raise EquityError(tr("the number of trials must be at least 1"))
    matchup, deals = Matchup(narrowed, board), None
    if trials is None:
        runouts = comb(52 - known_cards, 5 - len(board))
        deals = matchup.count_deals(_EXACT_BUDGET // (len(ranges) * runouts), _MOST_TRIES)
    if deals == 0:
        raise EquityError(tr("these hands cannot all be dealt from one deck"))
    if deals:
        won = matchup.play_every_deal()
        dealt = bool(won.by_seat.any())  # The product of tiny weights can round to nothing.
    else:
        trials = trials or USUAL_TRIALS
        won = matchup.play_random_deals(trials, rng or np.random.default_rng())
        dealt = won.showdowns == trials
    if not dealt:
        raise EquityError(tr("these hands can hardly or never all be dealt from one deck"))
    return Equity(tuple(won.shares), bool(deals), won.showdowns)


def _narrowed(ranges: Sequence[Range], board: Cards) -> tuple[list[Range], int]:
    """Each range without the cards that are known to be elsewhere, and how many are known."""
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
    known = [_only_holding(each) for each in ranges]
    seen = sum(known, board)
    require_distinct(seen)
    unseen = without(any_two(), seen)
    narrowed = [
        each if pocket else each * unseen for each, pocket in zip(ranges, known, strict=True)
    ]
    for number, each in enumerate(narrowed, start=1):
        if not each.any():
            raise EquityError(
                tr("every holding of hand {number} uses a card that is elsewhere", number=number)
            )
    return narrowed, len(set(sum(map(_only_holding, narrowed), board)))


def _only_holding(weights: Range) -> Cards:
    """No cards unless the range is one holding."""
    held = weights != 0
    return HOLDINGS[held.argmax()] if np.count_nonzero(held) == 1 else ()
