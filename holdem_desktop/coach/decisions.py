"""The decisions that one seat took in a recorded hand, each with only what it knew then."""

from typing import NamedTuple

from holdem_desktop.engine.actions import FOLD, Action, BettingOptions, IllegalAction
from holdem_desktop.engine.betting import check
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.view import SeatView
from holdem_desktop.game.timeline import Timeline


class Decision(NamedTuple):
    step: int
    """Of the timeline, at which the seat is to act."""
    view: SeatView
    action: Action


def decisions(timeline: Timeline, seat: int) -> list[Decision]:
    """Empty if the seat's cards are unknown. An action against our house rules is left out."""
    found, record = [], timeline.record
    folded_for_leaving = record.hero_left and seat == record.hero
    for step, (acted, *_) in enumerate(timeline.steps[1:]):
        if timeline.to_decide(step) == seat and isinstance(acted, Acted) and acted.seat == seat:
            view = timeline.frame(step, seat).view
            if len(view.pocket) == 2 and _allowed(view, acted.action):
                found.append(Decision(step, view, acted.action))
    return [each for each in found if not (folded_for_leaving and each.action == FOLD)]


def _allowed(view: SeatView, action: Action) -> bool:
    try:
        check(view.state, view.seat, action)
    except IllegalAction:
        return False
    return isinstance(view.options, BettingOptions)
