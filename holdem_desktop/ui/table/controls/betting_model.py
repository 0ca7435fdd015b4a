"""What the betting controls offer: the three buttons, the bet's size, and the line above them."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from holdem_desktop.engine.actions import FOLD, Action, BettingOptions, Kind
from holdem_desktop.engine.rules import Structure
from holdem_desktop.engine.view import SeatView
from holdem_desktop.text.errors import no_raise_text
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import Message, ngettext, pgettext, tr
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.table.controls.bet_sizing import BetSizing
from holdem_desktop.ui.table.controls.presets import LESSON_PRESETS, Presets
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.prompt import Offer, Offers


class BettingModel(QObject):
    changed = Signal()
    said = Signal(str)
    """A refusal or a question, for a screen reader."""
    stepped = Signal()
    """The amount was changed by anything but typing."""
    typing_ended = Signal()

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
        self.confirms = True
        """Whether a costly action has to be asked for twice."""
        self.typing = False
        """Only the user ends it, so that it outlasts the turn on which it began."""
        self.typed: str | None = None
        """The field's text, if the user wrote it. Each new turn reads it afresh."""
        self._before_typing: int | None = None
        self.in_lesson = False
        self._start: int | None = None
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
        leave = tr("Esc stops typing") if self.typing else ""
        if error := self._refusal or (self._typing_error() if self.typing else ""):
            return dotted(error, leave), "loss"
        if self.unconfirmed:
            return self._confirmation(self.unconfirmed), "accent"
        if self.typing and self.sizing and self.amount:
            opening = self.sizing.options.opening
            text = (
                Message("Enter bets {amount}") if opening else Message("Enter raises to {amount}")
            )
            return dotted(tr(text, amount=self.sizing.table_text.amount(self.amount)), leave), ""
        if seconds := 0 if self._game.paused else self._game.seconds_left:
            coming = ngettext(
                "Next hand in {count} second", "Next hand in {count} seconds", seconds
            )
            return dotted(self._game.prompt.text, coming), ""
        prompt = self._game.prompt
        return prompt.text or (tr("Your turn") if prompt.betting else ""), ""

    @property
    def may_go_all_in(self) -> bool:
        return self.has_slider or self._calls_all_in

    @property
    def _calls_all_in(self) -> bool:
        view, options = self._game.view, self._game.prompt.betting
        return bool(view and options and options.call == view.player.stack)

    def offer_for(self, command: Command) -> Offer | None:
        return next((each for each in self.offers if each and each.command is command), None)

    def begin_turn(self) -> None:
        self._turn = self._game.turn
        self.update_sizing()
        self.cancel()

    def update_sizing(self) -> None:
        """The amount stays if this is still the same turn, after a pause too."""
        view, options = self._game.view, self._game.prompt.betting
        self.sizing = None
        if view and options and options.raise_to:
            settings, text = self._game.settings.values, self._game.table_text
            presets = LESSON_PRESETS if self.in_lesson else Presets.from_settings(settings)
            self.sizing = BetSizing(view, options, *options.raise_to, text, presets)
            if self._sized_view is not view:
                self.amount = self._before_typing = None
            elif self.amount == self._start:  # Not yet changed, so it follows the settings.
                self.amount = None
            self._sized_view, self._start = view, self.sizing.start
            self.amount, self.amount_error = self.amount or self._start, ""
            self._read_typed()

    def use_preset(self, place: int) -> None:
        if sizing := self.sizing:
            _, to = sizing.presets[place]
            if error := sizing.error_for(to):
                self.refuse(error)
            else:
                self.set_amount(to)

    def set_amount(self, to: int) -> None:
        self.amount, self.amount_error, self.typed = to, "", None
        self.cancel()
        self.stepped.emit()

    def step(self, big_blinds: int) -> None:
        if big_blinds and self.has_slider and (sizing := self.sizing):
            change = big_blinds * sizing.table_text.rules.unit
            self.set_amount(sizing.nearest((self.amount or sizing.start) + change))

    def start_typing(self) -> None:
        if not self.typing:
            self.typing, self._before_typing = True, self.amount
            self.changed.emit()

    def type_amount(self, text: str) -> None:
        self.start_typing()
        self.typed = text
        self._read_typed()
        self.cancel()

    def stop_typing(self) -> None:
        """What could not be read gives way to the amount that was there before."""
        if self.typing:
            self.typing, self.typed = False, None
            self.amount = self.amount or self._before_typing
            self.typing_ended.emit()
            self.update_sizing()
            self.cancel()

    def enter(self) -> None:
        """Bet what the field holds."""
        if error := self._typing_error():
            self.refuse(error)
        else:
            self.press(Command.BET_OR_RAISE)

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
        offer = self.offer_for(command)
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
            self.stop_typing()
            self._game.submit(choice, self._turn)

    def go_all_in(self) -> None:
        if self._calls_all_in:
            self.press(Command.CHECK_OR_CALL)
        elif self.has_slider and (sizing := self.sizing):
            if error := sizing.error_for(sizing.everything):
                self.refuse(error)
                return
            if self.amount != sizing.everything:
                self.set_amount(sizing.everything)
            self.press(Command.BET_OR_RAISE)

    def _read_typed(self) -> None:
        if self.sizing and self.typed is not None:
            try:
                self.amount, self.amount_error = self.sizing.read(self.typed), ""
            except ValueError as reason:
                self.amount, self.amount_error = None, str(reason)

    def _typing_error(self) -> str:
        """Why Enter would bet nothing."""
        view, options = self._game.view, self._game.prompt.betting
        if self.sizing:
            return self.amount_error
        if view and options and options.no_raise:
            return no_raise_text(options.no_raise, view.state.rules)
        return tr("The game is paused") if self._game.paused else tr("It is not your turn to bet")

    def _confirmation(self, action: Action) -> str:
        """The question to ask before this action is taken, if it needs one."""
        view, options = self._game.view, self._game.prompt.betting
        if not (view and options and self.confirms):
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
