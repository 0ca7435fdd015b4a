"""How often a sound player stays in and bets, by the betting alone.

These are rules of thumb. They are the yardstick for a player's tendencies, and never advice.
No NumPy: the window counts with this too.
"""

from typing import Any, NamedTuple

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.rules import Street, Structure
from holdem_desktop.engine.state import State

SHORT_STACK = 12
"""Big blinds at or below which a raise may as well be all in."""

# By the number of players left to act.
_OPENING_SHARES = (0.45, 0.45, 0.44, 0.28, 0.21, 0.17, 0.15, 0.13, 0.12, 0.11)
_BLUFF_ODDS = (0.15, 0.75, 0.55, 0.38)  # By street.
_LIMIT_BLUFFS = 0.4
CERTAIN = 1e6


class UsualPlay(NamedTuple):
    """Odds, which a trait multiplies."""

    stay: float
    stay_trait: str
    """Empty where a check is free."""
    wager: float
    """Of a bet or raise, among the hands that stay."""
    wager_trait: str
    bluff: float
    """That such a wager is a bluff."""


def odds(chance: float) -> float:
    return chance / (1 - chance)


def opening_share(behind: int, players: int) -> float:
    """The share of hands that a sound player raises when first in."""
    return 0.8 if players == 2 else _OPENING_SHARES[behind]


def usual_play(state: State, seat: int) -> UsualPlay:
    call = betting.price(state, seat)
    rivals = sum([player.live for player in state.players]) - 1
    wagers = [
        acted for acted in state.history if acted.street is state.street and acted.action.aggressive
    ]
    limit = state.rules.structure is Structure.LIMIT
    if state.street is Street.PREFLOP:
        return (
            _raised_pot(state, seat, call) if wagers and call else _unraised_pot(state, seat, call)
        )
    bluff = bluff_odds(state.street, rivals, limit)
    if not call:
        lead = _lead_odds(state, seat, limit) / rivals**0.6
        return UsualPlay(CERTAIN, "", lead, "bets", bluff)
    stay = calling_odds(call, state.pot, rivals, len(wagers))
    return UsualPlay(
        stay,
        calling_trait(state.street, len(wagers)),
        raising_odds(len(wagers)),
        "raises",
        bluff / len(wagers),
    )


def calling_trait(street: Street, wagers: int) -> str:
    """For a player who faces the last of this many bets and raises in the round."""
    if street is Street.PREFLOP:
        return "defends_raise" if wagers > 1 else "defends"
    return "calls_raise" if wagers > 1 else f"calls_{street.name.lower()}"


def calling_odds(call: Any, pot: Any, rivals: int, wagers: int) -> Any:
    """Enough to keep a bluff from paying, and less against very large bets. Arrays do too."""
    size = (call + 1e-3) / (pot - call + 1e-3)
    return (1 if wagers == 1 else 0.7) / (size * (1 + 0.25 * size * size) ** 0.5 * rivals)


def raising_odds(wagers: int) -> float:
    return 0.18 if wagers == 1 else 0.14


def bluff_odds(street: Street, rivals: int, limit: bool) -> float:
    return _BLUFF_ODDS[street] * (_LIMIT_BLUFFS if limit else 1) / rivals


def _lead_odds(state: State, seat: int, limit: bool) -> float:
    """Whoever bet last on the street before is expected to bet again."""
    before = state.street - 1
    leaders = [a.seat for a in state.history if a.street == before and a.action.aggressive]
    if leaders and leaders[-1] == seat:
        return (1.3 if state.street is Street.FLOP else 0.9) * (3 if limit else 1)
    waits = leaders and betting.still_to_act(state, leaders[-1])
    return 0.14 if waits else 0.6


def _unraised_pot(state: State, seat: int, call: int) -> UsualPlay:
    players = len(state.setup.dealing_order)
    limpers = sum([acted.action.kind is Kind.CALL for acted in state.history])
    bluff = _BLUFF_ODDS[Street.PREFLOP]
    if not call:
        return UsualPlay(CERTAIN, "", 0.45 / max(1, limpers), "reraises", bluff)
    behind = max(0, players - 1 - len(state.history))
    stay = odds(opening_share(behind, players))
    if limpers:
        return UsualPlay(
            stay * (1.5 if state.players[seat].bet else 0.8), "enters", 1.5, "opens", bluff
        )
    return UsualPlay(stay, "enters", 6, "opens", bluff)


def _raised_pot(state: State, seat: int, call: int) -> UsualPlay:
    price = call / (state.pot - _unmatched(state, seat, call))
    own = [acted.action.aggressive for acted in state.history if acted.seat == seat]
    bluff = 2 * _BLUFF_ODDS[Street.PREFLOP]
    if any(own):
        # With each raise the range is narrower, and more of it is worth going on with.
        raises = sum([acted.action.aggressive for acted in state.history])
        stay = (0.56 / price) ** 1.8 * 1.5 ** min(raises - 2, 3)
        return UsualPlay(stay, "defends_raise", 0.25, "reraises", bluff)
    if own:
        # The more blinds it costs, the more a player looks at the cards and not at the price.
        stay = (0.54 / price) ** 1.8 / (1 + call / state.rules.unit / 15) ** 0.6
        return UsualPlay(stay, "defends", 0.06, "reraises", bluff)
    players = state.players
    last = not any(
        p.live and p.stack and p.acted_at is None for p in players[:seat] + players[seat + 1 :]
    )
    share = 0.9 * _raisers_share(state) ** 0.5 * (0.375 / price) ** 1.2 * (1 if last else 0.55)
    return UsualPlay(odds(min(0.95, share)), "defends", 0.3 if last else 0.7, "reraises", bluff)


def _unmatched(state: State, seat: int, call: int) -> int:
    level = state.players[seat].bet + call
    return sum([player.bet - level for player in state.players if player.bet > level])


def _raisers_share(state: State) -> float:
    """Of all hands, the share that a sound player raises in this way."""
    players, share = len(state.setup.dealing_order), 0.0
    for place, acted in enumerate(state.history):
        if acted.action.aggressive and share:
            share = max(0.2 * share, 0.002)
        elif acted.action.aggressive:
            share = opening_share(max(0, players - 1 - place), players)
            share *= min(1, SHORT_STACK * state.rules.unit / acted.action.to) ** 1.5
    return share
