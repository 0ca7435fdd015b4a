"""One decision as the coach sees it, before or after it is taken."""

from typing import NamedTuple

from holdem_desktop.coach.grading import grade
from holdem_desktop.coach.mistakes import GradedDecision
from holdem_desktop.coach.queries import appraisal
from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.appraisal import Appraisal


class Advice(NamedTuple):
    view: SeatView
    appraisal: Appraisal
    taken: Action | None = None

    @property
    def graded(self) -> GradedDecision | None:
        return grade(self.view, self.taken, self.appraisal) if self.taken else None


def advise(view: SeatView, taken: Action | None = None) -> Advice:
    """Appraises the decision, `taken` included. It loads NumPy."""
    return Advice(view, appraisal(view, taken), taken)
