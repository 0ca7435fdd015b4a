"""The sizes in the coach's advice that can be put in the bet controls now."""

from PySide6.QtCore import QObject, Signal

from holdem_desktop.ui.coach.advice_model import AdviceModel
from holdem_desktop.ui.table.controls.betting_model import BettingModel


class AdvisedSizes(QObject):
    changed = Signal()
    chosen = Signal(object)
    """A total in chips, for the bet controls. Nothing is played."""

    def __init__(self, advice_model: AdviceModel, betting: BettingModel) -> None:
        super().__init__(advice_model)
        self._advice_model, self._betting = advice_model, betting
        self.amounts: tuple[int, ...] = ()
        """Empty in limit, and unless the controls are set for the decision that was advised."""
        self.suggested: int | None = None
        """The coach's own size, unless the controls hold it already."""
        advice_model.changed.connect(self._refresh)
        betting.changed.connect(self._refresh)

    def choose(self, to: int) -> None:
        if to in self.amounts:
            self.chosen.emit(to)

    def _refresh(self) -> None:
        advice, sizing = self._advice_model.advice, self._betting.sizing
        amounts: tuple[int, ...] = ()
        suggested = None
        if advice and sizing and self._betting.has_slider and sizing.view == advice.view:
            wagers = (each.action for each in advice.appraisal.options if each.action.aggressive)
            amounts = tuple(wager.to for wager in wagers if not sizing.error_for(wager.to))
            best = advice.appraisal.advised.action.to
            suggested = best if best in amounts and best != self._betting.amount else None
        if (amounts, suggested) != (self.amounts, self.suggested):
            self.amounts, self.suggested = amounts, suggested
            self.changed.emit()
