"""How much to bet. The size never depends on the cards, so it gives nothing away."""

from holdem_desktop.engine.rules import Rules, Street
from holdem_desktop.players.spot import Spot
from holdem_desktop.players.usual_play import SHORT_STACK

_HOME_OPENS = (4, 5.2)  # Big blinds, before the style scales them.


def sizes(spot: Spot, least: int, most: int) -> list[tuple[int, float]]:
    """Round totals, each with its share of the bets."""
    return [(_legal_size(spot, to, least, most), share) for to, share in _raw_sizes(spot)]


def _raw_sizes(spot: Spot) -> list[tuple[float, float]]:
    state, scale = spot.state, spot.style.sizing
    price = state.round.to_match
    if state.street is not Street.PREFLOP:
        pot = state.pot + spot.options.call
        parts = (
            [(0.45, 0.45), (0.7, 0.55)]
            if state.street is Street.FLOP
            else [(0.6, 0.6), (0.85, 0.4)]
        )
        return [(price + part * scale * pot, share) for part, share in parts]
    if spot.big_blinds <= SHORT_STACK:
        return [(spot.view.player.bet + spot.view.player.stack, 1)]
    callers = sum(state.players[seat].bet == price for seat in spot.rivals) - 1
    if spot.style.home and not spot.raises:
        return [(price * (round(times * scale) + max(0, callers)), 0.5) for times in _HOME_OPENS]
    times = (2.6, 3.1 if spot.in_position else 3.7, 2.3)[min(2, spot.raises)]
    return [(price * (times * scale**0.6 + max(0, callers)), 1)]


def _legal_size(spot: Spot, to: float, least: int, most: int) -> int:
    """A round figure that is legal, or all in if little would be left behind."""
    everything = spot.view.player.bet + spot.at_stake
    wanted = everything if to > 0.55 * everything else round_figure(spot.state.rules, to)
    return max(least, min(most, wanted))


def round_figure(rules: Rules, chips: float) -> int:
    """An amount that a person would name."""
    unit = rules.small_blind or 1
    if chips > 40 * unit:
        unit *= 5
    return round(chips / unit) * unit
