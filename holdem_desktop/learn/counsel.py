"""One decision as the coach sees it, before or after it is taken."""

from typing import NamedTuple

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.view import SeatView
from holdem_desktop.learn.consult import appraisal
from holdem_desktop.learn.grading import grade
from holdem_desktop.learn.mistakes import Mark
from holdem_desktop.players.appraisal import Appraisal


class Counsel(NamedTuple):
    view: SeatView
    appraisal: Appraisal
    taken: Action | None = None

    @property
    def mark(self) -> Mark | None:
        return grade(self.view, self.taken, self.appraisal) if self.taken else None


def counsel(view: SeatView, taken: Action | None = None) -> Counsel:
    """It loads NumPy."""
    return Counsel(view, appraisal(view, taken), taken)
