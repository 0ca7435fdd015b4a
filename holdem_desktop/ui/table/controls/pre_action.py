"""Choosing an action ahead of your turn."""

from functools import partial

from PySide6.QtWidgets import QWidget

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import Action, BettingOptions
from holdem_desktop.engine.state import Phase
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.actions import with_key
from holdem_desktop.ui.common.choices import Toggle
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.layouts import STRETCH, row
from holdem_desktop.ui.table.game_model import GameModel


class PreActions(QWidget):
    """The choice holds for one price in one round, and clears when either changes."""

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self._price_key: tuple[int, ...] | None = None
        self.check_fold, self.call = Toggle(tr("Check/fold")), Toggle()
        free_or_fold = tr("On your turn, check if that is free, else fold")
        self.check_fold.setToolTip(with_key(free_or_fold, Command.FOLD_AHEAD))
        self.call.setToolTip(with_key(tr("On your turn, call this much"), Command.CALL_AHEAD))
        self.check_fold.clicked.connect(lambda: self.call.setChecked(False))
        self.call.clicked.connect(lambda: self.check_fold.setChecked(False))
        for toggle in (self.check_fold, self.call):
            toggle.toggled.connect(partial(self._announce, toggle))
        self.setLayout(row(self.check_fold, self.call, STRETCH, gap=24))

    @property
    def available(self) -> bool:
        return self._price_key is not None

    def refresh(self) -> None:
        view, price_key = self._model.view, None
        if (
            view
            and view.state.phase is Phase.BETTING
            and betting.still_to_act(view.state, view.seat)
        ):
            price = betting.price(view.state, view.seat)
            price_key = (self._model.hand_number, view.state.street, view.state.round.to_match)
            # An all-in always asks first, so it cannot be chosen ahead.
            self.call.setVisible(0 < price < view.player.stack)
            self.call.setText(tr("Call {amount}", amount=self._model.table_text.amount(price)))
        if price_key != self._price_key:
            self._price_key = price_key
            self._clear()

    def take(self, options: BettingOptions) -> Action | None:
        fold, call = self.check_fold.isChecked(), self.call.isChecked()
        self._clear()
        return options.check_or_fold if fold else options.check_or_call if call else None

    def _announce(self, toggle: Toggle, chosen: bool) -> None:
        if not toggle.hasFocus() and not self._model.waiting_for_user:
            text = Message("{action}: chosen") if chosen else Message("{action}: cleared")
            announce(self, tr(text, action=toggle.text()))

    def _clear(self) -> None:
        for toggle in (self.check_fold, self.call):
            toggle.setDown(False)
            toggle.setChecked(False)
