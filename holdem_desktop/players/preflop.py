"""The first round: position decides which hands come in, equity and price answer a raise."""

import numpy as np

from holdem_desktop.analysis.ranges import holding_index
from holdem_desktop.engine.rules import Blind
from holdem_desktop.players.spot import Leaning, Spot, above
from holdem_desktop.players.starting_hands import (
    percentiles,
    shoving_share,
)
from holdem_desktop.players.usual_play import SHORT_STACK, opening_share


def lean(spot: Spot, rng: np.random.Generator) -> Leaning:
    if spot.raises or spot.commitment > 0.5:
        return _against_a_raise(spot, rng)
    return _unraised(spot)


def sound_share(spot: Spot) -> float:
    """Of hands to play first in. Who makes little of position plays each seat as a middle one."""
    players, reading = len(spot.state.setup.dealing_order), spot.style.reading
    middle = opening_share(min(3, players - 1), players)
    return float(opening_share(len(spot.yet_to_act), players) ** reading * middle ** (1 - reading))


def _unraised(spot: Spot) -> Leaning:
    style, players = spot.style, len(spot.state.setup.dealing_order)
    behind = len(spot.yet_to_act)
    limpers = len(spot.rivals) - behind
    if spot.big_blinds <= SHORT_STACK and not spot.limit:
        share = shoving_share(behind, players, spot.big_blinds) / (1 + 0.5 * limpers)
        shove = spot.among_best(share * (style.looseness * style.aggression) ** 0.4, all_in=True)
        limp = spot.among_best(share * style.looseness**0.6) if style.aggression < 0.8 else 0
        return Leaning(shove, limp)
    playing = 1 - (1 - sound_share(spot)) ** style.looseness
    raising = playing * min(1, style.aggression**2) * (0.55 if limpers else 1)
    small_blind = spot.view.seat == spot.state.setup.seat_of(Blind.SMALL)
    if small_blind:
        playing = min(0.95, playing * 1.15)
    slow = 0.03 * style.trapping * spot.among_best(0.03) * (style.trapping > 2)
    return Leaning(spot.among_best(max(0.04, raising)) * (1 - slow), spot.among_best(playing))


def _against_a_raise(spot: Spot, rng: np.random.Generator) -> Leaning:
    style, waiting = spot.style, spot.yet_to_act
    contesting = [seat for seat in spot.rivals if seat not in waiting] or spot.rivals
    equity = spot.equity(contesting, rng)
    # With betting to come, a hand collects only part of its equity: less out of position, and
    # less if it flops badly.
    place = percentiles()[holding_index(spot.view.pocket)]
    kept = (0.95 if spot.in_position else 0.79) - 0.25 * place + 0.04 * spot.limit
    kept += (1 - kept) * spot.commitment**0.5
    margin = equity * kept - spot.needed_to_call - 0.008 * len(waiting) * style.reading
    stay = above(margin, 0, 0.012)

    against_each = equity ** (1 / len(contesting) ** 0.8)
    needed = 0.555 + 0.004 * len(waiting) - 0.11 * np.log(style.aggression)
    short = spot.big_blinds < 2 * SHORT_STACK and not spot.limit
    value = above(against_each, min(0.7, needed - 0.04 * short), 0.015) * spot.worth_the_risk(
        equity
    )
    first, second = spot.view.pocket
    may_bluff = first.suit == second.suit and spot.raises == 1 and spot.commitment < 0.1
    bluff = 0.14 * style.bluffing * above(margin, -0.05, 0.02) if may_bluff else 0
    return Leaning(max(value, bluff / len(contesting)), max(stay, value))
