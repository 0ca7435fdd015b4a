"""A character's style, laid over the expert's plan. The closest decisions give way first."""

import numpy as np

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.players.characters import Style
from holdem_desktop.players.expert.plan import (
    FOLDS,
    STAYS,
    WAGERS,
    Plan,
    Rows,
    first_by,
    move_chances,
)
from holdem_desktop.players.expert.turn import Turn

_MOST_GIVEN_UP = 0.3
"""In pots. No style makes a play that is worse than the best by more."""


def bent(turn: Turn, plan: Plan, style: Style) -> Plan:
    state, b = turn.state, turn.betting
    weights, chances = turn.range_of(turn.seat), plan.chances.copy()
    weights = weights / weights.sum()
    values = plan.values / (state.pot + b.to_match - b.bet[b.seat])
    cheap = values >= values.max(axis=0) - _MOST_GIVEN_UP * (1 if state.board else 2)
    wager = 2 + int(np.argmax(chances[WAGERS] @ weights)) if len(chances) > 2 else None

    def shift(source: int | slice, target: int, order: Range, mass: float) -> None:
        """Move this much of the range, starting with the holdings that are highest in `order`."""
        able = np.atleast_2d(chances[source]).sum(axis=0) * weights * cheap[target]
        move_chances(chances, source, target, first_by(order, able, mass) & cheap[target])

    if b.to_match > b.bet[b.seat]:
        # The first one in raises; a passive player's raises become limps below.
        way_in = wager if wager and not chances[STAYS].any() else STAYS
        playing = 1 - chances[FOLDS] @ weights
        # Stronger before the flop, or a character would not show within an evening's hands.
        wanted = 1 - max(0, 1 - playing) ** (style.looseness ** (0.6 if state.board else 1.5))
        shift(FOLDS, way_in, values[way_in], wanted - playing)
        shift(slice(STAYS, None), FOLDS, -values[STAYS:].max(axis=0), playing - wanted)
    if wager:
        attacking = chances[WAGERS].sum(axis=0) @ weights
        staying, edge = chances[STAYS] @ weights, values[wager] - values[STAYS]
        more = attacking * (style.aggression**1.5 - 1)
        shift(STAYS, wager, edge, min(0.5 * staying, more))
        if not turn.pushing:
            shift(WAGERS, STAYS, -values[STAYS:].max(axis=0), -more)
        if state.board:
            _deceive(turn, chances, cheap, wager, style)
    return plan._replace(chances=chances)


def _deceive(turn: Turn, chances: Rows, cheap: Rows, wager: int, style: Style) -> None:
    state, b, rivals = turn.state, turn.betting, turn.rivals
    each = turn.equities(rivals) ** (1 / len(rivals))
    weak, gives_up = each < 0.35, FOLDS if b.to_match else STAYS
    if style.bluffing < 1:
        move_chances(chances, WAGERS, gives_up, weak * (1 - style.bluffing))
    elif not any(state.players[seat].all_in for seat in rivals):
        extra = (style.bluffing - 1) * (0.04 if b.to_match else 0.2) / len(rivals)
        move_chances(chances, gives_up, wager, weak * cheap[wager] * extra)
    if style.trapping > 1 and len(state.board) < 5:
        move_chances(chances, WAGERS, STAYS, (each > 0.8) * min(0.8, 0.17 * (style.trapping - 1)))
    elif style.trapping < 1:
        move_chances(chances, STAYS, wager, (each > 0.8) * (1 - style.trapping))
