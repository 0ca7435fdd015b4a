"""From the flop on: bet what is ahead of the others' ranges, call at a price, bluff a little."""

from math import log

import numpy as np

from holdem_desktop.analysis.ranges import holding_index, without
from holdem_desktop.analysis.strength import standing
from holdem_desktop.engine.rules import Street
from holdem_desktop.players.spot import Leaning, Spot, above


def lean(spot: Spot, rng: np.random.Generator) -> Leaning:
    style, rivals, view = spot.style, len(spot.rivals), spot.view
    holdings, own = standing(spot.state.board, rough=spot.hurried), holding_index(view.pocket)
    river = spot.state.street is Street.RIVER
    equity = spot.equity(spot.rivals, rng)
    against_each = equity ** (1 / rivals**0.85)
    draw = min(1, 3.5 * float(holdings.draw[own]))

    value = above(against_each, _needed_for_value(spot), 0.03) * spot.worth_the_risk(equity)
    if not (river and (spot.in_position or spot.options.call)):
        value *= 1 - min(0.6, 0.09 * style.trapping) * above(against_each, 0.85, 0.03)
    attack = value + (1 - value) * _bluff(spot, against_each, draw)

    if holdings.now[own] >= without(holdings.now, view.pocket).max() and (river or equity > 0.3):
        return Leaning(attack, 1)  # Nothing beats it, however large the bet.
    # More bets may follow: they cost a weak made hand some of its equity, and pay a draw.
    kept = 1 if river else (0.92 if spot.in_position else 0.84) + 0.2 * draw + 0.05 * spot.limit
    kept += (1 - kept) * spot.commitment
    needed = spot.needed_to_call / style.stickiness ** (
        (1 if river else 0.2) * (1 - spot.commitment / 2)
    )
    return Leaning(attack, max(value, above(equity * kept, needed, 0.005 + 0.06 * needed)))


def _needed_for_value(spot: Spot) -> float:
    """Equity against each rival. Those who pay a bet hold the better part of their range."""
    if spot.options.call:
        needed = (0.66 if spot.limit else 0.74) + 0.035 * spot.raises
    else:
        needed = (0.58 if spot.limit else 0.63) + 0.025 * spot.state.street
    if spot.at_stake < spot.state.pot:
        needed -= 0.07
    return min(0.92, needed - 0.14 * log(spot.style.aggression))


def _bluff(spot: Spot, against_each: float, draw: float) -> float:
    state = spot.state
    if any(state.players[seat].all_in for seat in spot.rivals) or spot.raises > 1:
        return 0  # An all-in cannot fold, and a raiser rarely does.
    # A hand that may win a showdown has less to gain from a bluff than one that cannot.
    hopeless = 1 - above(against_each, 0.3, 0.06)
    if spot.options.call:
        chance = (0.16 * draw + 0.02 * hopeless * (not spot.limit)) * (spot.commitment < 0.25)
    else:
        leaders = [acted.seat for acted in state.history if acted.action.aggressive]
        leading = leaders[-1:] == [spot.view.seat]
        follow_through = {Street.FLOP: 0.35 + 0.3 * spot.limit, Street.TURN: 0.12}
        chance = 0.38 * draw + (0.18 if spot.in_position else 0.09) * hopeless
        chance += follow_through.get(state.street, 0) * leading
    return float(min(0.85, chance * spot.style.bluffing / len(spot.rivals) ** 1.3))
