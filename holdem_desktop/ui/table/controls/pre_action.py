"""Choosing an action ahead of your turn."""

from PySide6.QtWidgets import QWidget

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import Action, BettingOptions
from holdem_desktop.engine.state import Phase
from holdem_desktop.ui.common.choices import Toggle
from holdem_desktop.ui.common.layouts import STRETCH, row
from holdem_desktop.ui.table.game_model import GameModel


class PreActions(QWidget):
    """The choice holds for one price in one round, and clears when either changes."""

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self._terms: tuple[int, ...] | None = None
        self.check_fold, self.call = Toggle("Check/fold"), Toggle()
        self.check_fold.setToolTip("On your turn, check if that is free, else fold (Shift+F)")
        self.call.setToolTip("On your turn, call this much (Shift+C)")
        self.check_fold.clicked.connect(lambda: self.call.setChecked(False))
        self.call.clicked.connect(lambda: self.check_fold.setChecked(False))
        self.setLayout(row(self.check_fold, self.call, STRETCH, gap=24))

    @property
    def available(self) -> bool:
        return self._terms is not None

    def follow(self) -> None:
        """Keep up with the view on screen."""
        view, terms = self._model.view, None
        if (
            view
            and view.state.phase is Phase.BETTING
            and betting.still_to_act(view.state, view.seat)
        ):
            price = betting.price(view.state, view.seat)
            terms = (self._model.hand_number, view.state.street, view.state.round.to_match)
            # An all-in always asks first, so it cannot be chosen ahead.
            self.call.setVisible(0 < price < view.player.stack)
            self.call.setText(f"Call {self._model.words.amount(price)}")
        if terms != self._terms:
            self._terms = terms
            self._clear()

    def take(self, options: BettingOptions) -> Action | None:
        fold, call = self.check_fold.isChecked(), self.call.isChecked()
        self._clear()
        return options.check_or_fold if fold else options.check_or_call if call else None

    def _clear(self) -> None:
        for toggle in (self.check_fold, self.call):
            toggle.setDown(False)
            toggle.setChecked(False)
