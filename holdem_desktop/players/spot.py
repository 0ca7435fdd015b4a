"""The facts that a betting decision turns on, worked out from a seat's view."""

from dataclasses import dataclass, field
from functools import cached_property
from math import tanh

import numpy as np

from holdem_desktop.analysis.equity import equity
from holdem_desktop.analysis.ranges import exactly, holding_index
from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.pots import winnable
from holdem_desktop.engine.rules import Street, Structure
from holdem_desktop.engine.state import State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.kernel.equity import Matchup
from holdem_desktop.players.characters import Style
from holdem_desktop.players.prize_pressure import bubble_factor
from holdem_desktop.players.range_estimation import likely_holdings
from holdem_desktop.players.starting_hands import percentiles

_TRIALS, _HURRIED_TRIALS = 3000, 400
_SMALL_RISK = 0.1
"""Of a stack. Up to here, chips and prize money go together."""


@dataclass(frozen=True, slots=True)
class Leaning:
    """The chance of betting or raising, and, failing that, of checking or calling."""

    attack: float
    stay: float


def above(value: float, threshold: float, blur: float) -> float:
    """0 well below the threshold and 1 well above it, so that close decisions are mixed."""
    return 0.5 + 0.5 * tanh((value - threshold) / blur)


@dataclass(frozen=True)
class Spot:
    view: SeatView
    options: BettingOptions
    style: Style
    other_stacks: tuple[int, ...] = field(default=(), kw_only=True)
    hurried: bool = field(default=False, kw_only=True)
    """Estimates from fewer cards, for a table that nobody watches."""

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def limit(self) -> bool:
        return self.state.rules.structure is Structure.LIMIT

    @cached_property
    def rivals(self) -> list[int]:
        return self.view.rivals

    @cached_property
    def yet_to_act(self) -> list[int]:
        players = self.state.players
        return [s for s in self.rivals if players[s].acted_at is None and players[s].stack]

    @property
    def in_position(self) -> bool:
        return self.view.in_position

    @property
    def raises(self) -> int:
        """Bets and raises so far in this round, the blinds aside."""
        street = self.state.street
        return sum(past.action.aggressive for past in self.state.history if past.street is street)

    @cached_property
    def at_stake(self) -> int:
        """The most that this seat can still put in and have matched."""
        players, own = self.state.players, self.view.player
        deepest = max(players[seat].stack + players[seat].bet for seat in self.rivals)
        return max(1, min(own.stack, deepest - own.bet))

    @property
    def big_blinds(self) -> float:
        return (self.at_stake + self.view.player.bet) / self.state.rules.bet_size(Street.PREFLOP)

    @property
    def commitment(self) -> float:
        """The share of what is at stake that a call takes: at 1, no betting is left."""
        return min(1, self.options.call / self.at_stake)

    @property
    def pot_odds(self) -> float:
        """The equity at which a call breaks even, counting only the chips that it can win."""
        call = min(self.options.call, self.at_stake)
        return call / winnable(self.state, self.view.seat, call)

    @cached_property
    def needed_to_call(self) -> float:
        """Pot odds, bent by style while the call is small, and by what busting out would cost."""
        bend = float(self.style.looseness ** -(0.42 - 0.3 * self.commitment))
        odds = self.pot_odds
        if self.view.prizes and self.options.call > _SMALL_RISK * self.view.player.stack:
            call = min(self.options.call, self.at_stake)
            pot = winnable(self.state, self.view.seat, call)
            # Who makes little of position and bets makes little of the prizes too.
            factor = bubble_factor(self.view, self.other_stacks, call, pot) ** self.style.reading
            odds = odds * factor / (odds * factor + 1 - odds)
        return odds * bend

    def worth_the_risk(self, equity: float) -> float:
        """Near the prizes, even a hand that is ahead may have to fold. Otherwise this is 1."""
        return above(equity, self.needed_to_call, 0.01) if self.view.prizes else 1

    def among_best(self, share: float, *, all_in: bool = False) -> float:
        """1 if the pocket is well within this share of starting hands, fading to 0 outside it."""
        place = percentiles(all_in=all_in)[holding_index(self.view.pocket)]
        return above(share, place, 0.005 + 0.08 * share)

    def equity(self, against: list[int], rng: np.random.Generator) -> float:
        state, reading = self.state, self.style.reading
        ranges = [likely_holdings(state, seat, rough=self.hurried) ** reading for seat in against]
        hands = [exactly(self.view.pocket), *ranges]
        if self.hurried:  # These ranges rule nothing out, so they need no checks.
            return Matchup(hands, state.board).play_random_deals(_HURRIED_TRIALS, rng).shares[0]
        return equity(hands, state.board, trials=_TRIALS, rng=rng).shares[0]
