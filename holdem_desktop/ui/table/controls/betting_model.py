"""What the betting controls offer: the three buttons, the bet's size, and the line above them."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from holdem_desktop.engine.actions import FOLD, Action, BettingOptions, Kind
from holdem_desktop.engine.rules import Structure
from holdem_desktop.engine.view import SeatView
from holdem_desktop.text.errors import no_raise_text
from holdem_desktop.text.translation import Message, pgettext, tr
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.table.controls.bet_sizing import BetSizing
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.prompt import Offer, Offers


class BettingModel(QObject):
    changed = Signal()
    said = Signal(str)
    """A refusal or a question, for a screen reader."""

    def __init__(self, game: GameModel) -> None:
        super().__init__(game)
        self._game, self._turn = game, -1
        self.sizing: BetSizing | None = None
        """The range of the bet, on a turn on which the user may bet or raise."""
        self._sized_view: SeatView | None = None
        self.amount: int | None = None
        """None while what is typed cannot be bet; `amount_error` says why."""
        self.amount_error = self._refusal = ""
        self.unconfirmed: Action | None = None
        """A costly action that was asked for once, and is taken if asked for again."""
        game.refused.connect(self.refuse)

    @property
    def has_slider(self) -> bool:
        return (
            self.sizing is not None
            and self.sizing.table_text.rules.structure is not Structure.LIMIT
        )

    @property
    def offers(self) -> Offers:
        view, prompt = self._game.view, self._game.prompt
        if view and prompt.betting:
            fold, call, wager = map(self._as_shown, self._betting_offers(view, prompt.betting))
            return fold, call, wager
        idle = (Command.FOLD, Command.CHECK_OR_CALL, Command.BET_OR_RAISE)
        fold, call, wager = (Offer(tr(command.text)) for command in idle)
        return prompt.offers or (fold, call, wager)

    @property
    def message(self) -> tuple[str, str]:
        """The line above the buttons, and its tone."""
        if error := self._refusal or (self.amount_error if self.has_slider else ""):
            return error, "loss"
        if self.unconfirmed:
            return self._confirmation(self.unconfirmed), "accent"
        return tr("Your turn") if self._game.prompt.betting else self._game.prompt.text, ""

    def begin_turn(self) -> None:
        self._turn = self._game.turn
        self.update_sizing()
        self.cancel()

    def update_sizing(self) -> None:
        """The amount stays if this is still the same turn, after a pause too."""
        view, options = self._game.view, self._game.prompt.betting
        self.sizing = None
        if view and options and options.raise_to:
            self.sizing = BetSizing(view, options, *options.raise_to, self._game.table_text)
            kept = self.amount if self._sized_view is view else None
            self._sized_view = view
            self.amount, self.amount_error = kept or self.sizing.least, ""

    def set_amount(self, to: int | None, error: str = "") -> None:
        self.amount, self.amount_error = to, error
        self.cancel()

    def cancel(self) -> None:
        """Drop a question or a refusal."""
        self.unconfirmed, self._refusal = None, ""
        self.changed.emit()

    def refuse(self, reason: str) -> None:
        self._refusal = reason
        self.changed.emit()
        self.said.emit(reason)

    def press(self, command: Command) -> bool:
        """Do what the button for this command does; False if there is none."""
        offer = next((each for each in self.offers if each and each.command is command), None)
        if offer and offer.choice:
            self.take(offer)
        elif offer:
            self.refuse(self.amount_error if self.has_slider else offer.why_not)
        return offer is not None

    def take(self, offer: Offer) -> None:
        choice = offer.choice
        if isinstance(choice, Action) and choice != self.unconfirmed and self._confirmation(choice):
            self.unconfirmed, self._refusal = choice, ""
            self.changed.emit()
            self.said.emit(self._confirmation(choice))
        elif choice:
            self._game.submit(choice, self._turn)

    def go_all_in(self) -> None:
        view, options, sizing = self._game.view, self._game.prompt.betting, self.sizing
        if view and options and options.call == view.player.stack:
            self.press(Command.CHECK_OR_CALL)
        elif sizing and self.has_slider:
            if error := sizing.error_for(sizing.everything):
                self.refuse(error)
                return
            if self.amount != sizing.everything:
                self.set_amount(sizing.everything)
            self.press(Command.BET_OR_RAISE)

    def _confirmation(self, action: Action) -> str:
        """The question to ask before this action is taken, if it needs one."""
        view, options = self._game.view, self._game.prompt.betting
        if not view or not options:
            return ""
        if action == FOLD and not options.call:
            return tr("Checking is free. Fold anyway? Press Fold again.")
        paid = options.call if action.kind is Kind.CALL else action.to - view.player.bet
        if paid != view.player.stack:
            return ""
        amount = self._game.table_text.amount(paid)
        return tr("All in, for your last {amount}? Press again to confirm.", amount=amount)

    def _as_shown(self, offer: Offer) -> Offer:
        if offer.choice is None or offer.choice != self.unconfirmed:
            return offer
        return replace(offer, label=tr("Yes, fold") if offer.choice == FOLD else tr("Yes, all in"))

    def _betting_offers(self, view: SeatView, options: BettingOptions) -> list[Offer]:
        price = self._game.table_text.amount(options.call)
        call = tr("Call {amount}", amount=price) if options.call else pgettext("action", "Check")
        return [
            Offer(pgettext("action", "Fold"), Command.FOLD, FOLD),
            Offer(call, Command.CHECK_OR_CALL, options.check_or_call),
            self._wager_offer(view, options),
        ]

    def _wager_offer(self, view: SeatView, options: BettingOptions) -> Offer:
        command, to = Command.BET_OR_RAISE, self.amount
        verb = pgettext("action", "Bet") if options.opening else pgettext("action", "Raise")
        if options.no_raise:
            return Offer(verb, command, why_not=no_raise_text(options.no_raise, view.state.rules))
        if to is None:
            return Offer(verb, command, why_not=self.amount_error.split(". ")[0])
        text = Message("Bet {amount}") if options.opening else Message("Raise to {amount}")
        return Offer(
            tr(text, amount=self._game.table_text.amount(to)), command, options.bet_or_raise(to)
        )
