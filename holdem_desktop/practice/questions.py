"""A question of the trainer, solved before it is asked. No NumPy: the window reads this."""

from collections.abc import Mapping
from typing import NamedTuple

from holdem_desktop.coach.advice import Advice
from holdem_desktop.coach.grading import MIXED, grade
from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.coach.range_strategy import RangeStrategy
from holdem_desktop.coach.range_summary import RangeSummary
from holdem_desktop.coach.topics import Topic
from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.betting import price
from holdem_desktop.engine.rules import Structure
from holdem_desktop.engine.state import State
from holdem_desktop.practice.draft import Draft

_LEAST_BLINDS, _LEAST_SHARE = 0.1, 0.04


class TrainerQuestion(NamedTuple):
    draft: Draft
    """With the rivals' cards, for playing on. Show only `advice.view`."""
    point: int
    topic: Topic
    kinds: tuple[str, ...]
    advice: Advice
    strategy: RangeStrategy
    ranges: Mapping[int, RangeSummary]
    """By rival."""

    def grade(self, action: Action) -> Grade:
        """A move that the coach mixes in is never wrong. One that it shuns must cost little."""
        view, appraisal, *_ = self.advice
        graded, option = grade(view, action, appraisal).grade, appraisal.of(action)
        if option.probability >= MIXED:
            return min(graded, Grade.CLOSE)
        shunned = appraisal.how_often(action.kind) < MIXED
        if shunned and appraisal.advised.value - option.value > least_loss(view.state):
            return max(graded, Grade.INACCURACY)
        return graded


def least_loss(state: State) -> float:
    """In chips. A review allows for more error, but would then pass most hands before the flop."""
    assert state.to_act is not None
    blinds = _LEAST_BLINDS / (2 if state.rules.structure is Structure.LIMIT else 1)
    return max(blinds * state.rules.unit, _LEAST_SHARE * (state.pot + price(state, state.to_act)))
