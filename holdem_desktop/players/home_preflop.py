"""The first round at a home game: a hand is judged by its looks, and a raise by what it costs."""

import numpy as np

from holdem_desktop.engine.actions import Kind
from holdem_desktop.players import preflop
from holdem_desktop.players.spot import Leaning, Spot
from holdem_desktop.players.usual_play import SHORT_STACK

_USUAL_RAISE = 5  # Big blinds.


def lean(spot: Spot, rng: np.random.Generator) -> Leaning:
    if spot.big_blinds <= SHORT_STACK and not spot.limit:
        return preflop.lean(spot, rng)
    return _against_a_raise(spot) if spot.raises else _unraised(spot)


def _unraised(spot: Spot) -> Leaning:
    style = spot.style
    sound = preflop.sound_share(spot) * (1 + 0.06 * _callers(spot))
    if spot.view.player.bet:  # The small blind is half paid.
        sound = max(sound, 0.5)
    playing = 1 - (1 - min(0.9, sound)) ** style.looseness
    raising = min(playing, 0.4 * preflop.sound_share(spot) * style.aggression**2)
    return Leaning(spot.among_best(max(0.03, raising)), spot.among_best(playing))


def _against_a_raise(spot: Spot) -> Leaning:
    style, state = spot.style, spot.state
    cost = min(spot.options.call, spot.at_stake) / state.rules.unit
    sound = 0.21 * (_USUAL_RAISE / max(_USUAL_RAISE / 2, cost)) ** 0.6 * (1 + 0.12 * _callers(spot))
    if spot.view.player.acted_at is not None:  # Whoever has paid once wants to see the flop.
        sound *= 1.35
    else:
        sound *= 0.45 ** (spot.raises - 1)
    if len(state.setup.dealing_order) <= 3:
        sound *= 1.5
    calling = 1 - (1 - min(0.9, sound)) ** style.looseness
    raising = 0.03 * style.aggression**2 * 0.5 ** (spot.raises - 1)
    return Leaning(spot.among_best(max(0.012, raising)), spot.among_best(max(0.04, calling)))


def _callers(spot: Spot) -> int:
    return len({acted.seat for acted in spot.state.history if acted.action.kind is Kind.CALL})
