"""The controls under the table: a message, a row of options, and three buttons."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from holdem_desktop.engine.actions import FOLD, MUCK, Action, BettingOptions, Kind
from holdem_desktop.engine.betting import why_no_raise
from holdem_desktop.engine.rules import Structure
from holdem_desktop.engine.view import SeatView
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.choices import Toggle
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, row, set_tone
from holdem_desktop.ui.table.controls.action_button import ActionButton
from holdem_desktop.ui.table.controls.bet_sizer import BetSizer
from holdem_desktop.ui.table.controls.bet_sizing import BetSizing
from holdem_desktop.ui.table.controls.pre_action import PreActions
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.prompt import Offer, Offers
from holdem_desktop.ui.theme import art

_OUT_OF_TURN: Offers = (Offer("Fold"), Offer("Check or call"), Offer("Bet or raise"))


class BettingControls(QWidget):
    about_to_change = Signal()

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self._turn = -1
        self._doubted: Action | None = None
        """A costly action that was asked for once, and is taken if asked for again."""
        self._complaint = self._spoken = ""
        self.message = ElidedLabel("message", art.CENTRE)
        self.sizer, self.ahead = BetSizer(), PreActions(model)
        self.always_muck = Toggle("Always muck when beaten")
        self._mucking, self._nothing = frame(row(STRETCH, self.always_muck)), QWidget()
        self._options = QStackedWidget()
        self._options.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for widget in (self._nothing, self.sizer, self.ahead, self._mucking):
            self._options.addWidget(widget)
        self.buttons = (ActionButton(), ActionButton(), ActionButton())
        self.setLayout(column(self.message, self._options, row(*self.buttons), gap=6))

        for button in self.buttons:
            button.taken.connect(self._take)
        self.sizer.changed.connect(self._sized)
        self.sizer.entered.connect(lambda: self.press("R"))
        self.sizer.all_in_pressed.connect(self.go_all_in)
        for toggle in (self.ahead.check_fold, self.ahead.call):
            toggle.toggled.connect(partial(self._chose_ahead, toggle))
        self.always_muck.clicked.connect(self._muck_always)
        model.prompted.connect(self._prompted)
        model.changed.connect(self._view_changed)
        model.refused.connect(self._complain)

    @property
    def sizing(self) -> bool:
        return self._options.currentWidget() is self.sizer

    @property
    def doubting(self) -> bool:
        return self._doubted is not None

    def keep_room_for_sizing(self, keep: bool) -> None:
        self._options.setVisible(keep)

    def press(self, key: str) -> bool:
        """Do what the button marked with this key does; False if none is."""
        for offer in (button.offer for button in self.buttons):
            if offer and offer.key == key:
                if offer.choice:
                    self._take(offer)
                else:
                    self._complain(self.sizer.objection if self.sizing else offer.why_not)
                return True
        return False

    def go_all_in(self) -> None:
        view, options = self._model.view, self._model.prompt.betting
        if view and options and options.call == view.player.stack:
            self.press("C")
        elif view and options and self.sizing:
            everything = view.player.bet + view.player.stack
            if not self.sizer.all_in.isEnabled():
                self._complain(self.sizer.all_in.toolTip())
                return
            if self.sizer.amount != everything:
                self.sizer.set_amount(everything)
            self.press("R")

    def never_mind(self) -> None:
        self._doubted, self._complaint = None, ""
        self._refresh()

    def _prompted(self) -> None:
        self.about_to_change.emit()
        self._turn, options = self._model.turn, self._model.prompt.betting
        if options and (action := self.ahead.take(options)):
            self._model.submit(action, self._turn)
            return
        self._begin_sizing()
        self.never_mind()
        offers = (button.offer for button in self.buttons)
        offered = ", ".join(offer.label for offer in offers if offer and offer.choice)
        spoken = "\n".join(filter(None, (self.message.text(), offered)))
        spoken *= self._model.waiting_for_user or self._model.paused
        if spoken != self._spoken:  # A lesson asks afresh at every move of its pointer.
            self._spoken = spoken
            announce(self, spoken)

    def _sized(self) -> None:
        self.never_mind()
        if self.sizing and not self.sizer.field.hasFocus():
            announce(self, self.buttons[-1].text())

    def _chose_ahead(self, toggle: Toggle, chosen: bool) -> None:
        if not toggle.hasFocus() and not self._model.waiting_for_user:
            announce(self, f"{toggle.text()}: {'chosen' if chosen else 'cleared'}")

    def _view_changed(self) -> None:
        self.ahead.follow()
        self._begin_sizing()
        self._refresh()

    def _begin_sizing(self) -> None:
        view, options = self._model.view, self._model.prompt.betting
        if view and options and options.raise_to:
            self.sizer.begin(BetSizing(view, options, *options.raise_to, self._model.words))

    def _complain(self, reason: str) -> None:
        self._complaint = reason
        self._refresh()
        announce(self, reason)

    def _muck_always(self, always: bool) -> None:
        self._model.profile.update(always_muck=always)
        if always:
            self.press("M")

    def _take(self, offer: Offer) -> None:
        choice = offer.choice
        if isinstance(choice, Action) and choice != self._doubted and self._doubt(choice):
            self._doubted, self._complaint = choice, ""
            self._refresh()
            announce(self, self.message.text())
        elif choice:
            self._model.submit(choice, self._turn)

    def _doubt(self, action: Action) -> str:
        """The question to put before this action is taken, if it needs one."""
        view, options = self._model.view, self._model.prompt.betting
        if not view or not options:
            return ""
        if action == FOLD and not options.call:
            return "Checking is free. Fold anyway? Press Fold again."
        paid = options.call if action.kind is Kind.CALL else action.to - view.player.bet
        if paid == view.player.stack:
            return (
                f"All in, for your last {self._model.words.amount(paid)}? Press again to confirm."
            )
        return ""

    def _refresh(self) -> None:
        view, prompt = self._model.view, self._model.prompt
        text, options, offers = prompt.text, self._nothing, prompt.offers or _OUT_OF_TURN
        if view and prompt.betting:
            sized = prompt.betting.raise_to and view.state.rules.structure is not Structure.LIMIT
            options = self.sizer if sized else self._nothing
            text, offers = "Your turn", self._betting_offers(view, prompt.betting)
        elif any(offer and offer.choice == MUCK for offer in offers):
            options = self._mucking
            self.always_muck.setChecked(self._model.profile.settings.always_muck)
        elif prompt.offers is None and self.ahead.available:
            options = self.ahead
        self._options.setCurrentWidget(options)
        for button, offer in zip(self.buttons, offers, strict=True):
            if offer and offer.choice and offer.choice == self._doubted:
                offer = replace(offer, label="Yes, fold" if offer.choice == FOLD else "Yes, all in")
            button.set_offer(offer, self._turn)
        objection = self._complaint or (self.sizer.objection if self.sizing else "")
        doubt = self._doubt(self._doubted) if self._doubted else ""
        self.message.setText(objection or doubt or text)
        set_tone(self.message, "loss" if objection else "accent" if doubt else "")

    def _betting_offers(self, view: SeatView, options: BettingOptions) -> Offers:
        amount = self._model.words.amount
        call = f"Call {amount(options.call)}" if options.call else "Check"
        verb = "Bet" if options.opening else "Raise to"
        if options.no_raise:
            reason = why_no_raise(options.no_raise, view.state.rules)
            wager = Offer(verb.split()[0], "R", why_not=reason)
        elif self.sizer.amount is None:
            wager = Offer(verb.split()[0], "R", why_not=self.sizer.objection.split(". ")[0])
        else:
            to = self.sizer.amount
            wager = Offer(f"{verb} {amount(to)}", "R", options.bet_or_raise(to))
        return Offer("Fold", "F", FOLD), Offer(call, "C", options.check_or_call), wager
