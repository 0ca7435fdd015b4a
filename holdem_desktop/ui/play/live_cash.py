"""A live cash game between hands: joining, sitting out, topping up and rebuying."""

from PySide6.QtCore import Signal

from holdem_desktop.game.cash import CashTable
from holdem_desktop.game.roster import HERO
from holdem_desktop.game.table import TableError
from holdem_desktop.ui.play.live_game import LiveGame
from holdem_desktop.ui.table.prompt import NEXT_HAND, Offer, Prompt, Request


class LiveCashGame(LiveGame):
    wishes_changed = Signal()
    """`sitting_out` or `topping_up` is another."""

    table: CashTable

    @property
    def topping_up(self) -> bool:
        return self.table.topping_up

    @property
    def sitting_out(self) -> bool:
        return self.table.seats[HERO].presence.sitting_out and not self._joining

    def toggle_sitting_out(self) -> None:
        if self._joining:
            self.model.refused.emit("You have not joined the game yet")
        elif self.sitting_out:
            self._sit_in(posting=False)
        else:
            self.table.sit_out()
            self._save()
            self.model.noticed.emit("You sit out from the next hand")
            self._reconsider()
        self.wishes_changed.emit()

    def toggle_top_up(self) -> None:
        """Now if no hand is being played, else when this one ends."""
        if self._dealer_waits:
            if self._top_up():
                self._reconsider()
        else:
            self.table.topping_up = not self.topping_up
            self._save()
            if self.topping_up:
                self.model.noticed.emit("You will top up when this hand ends")
        self.wishes_changed.emit()

    @property
    def _joining(self) -> bool:
        presence = self.table.seats[HERO].presence
        return presence.sitting_out and presence.owes and not self.table.hands_dealt

    @property
    def _dealer_waits(self) -> bool:
        return self.model.waiting_for_user and not self.table.in_play

    def _open(self) -> None:
        if not self._joining:
            super()._open()
            return
        text = "This game is under way. Post a big blind to play now, or wait until it reaches you."
        self.model.ask(Prompt(text, (None, Offer("Wait", "Space", Request.WAIT), self._post())))

    def _between_hands(self) -> None:
        if self.topping_up:
            self.table.topping_up = False
            if not self._top_up():
                self._save()
            self.wishes_changed.emit()
        if not self.table.seats[HERO].stack:
            self.model.ask(self._broke())
        elif self.table.can_deal:
            self._offer_next_hand()
        else:
            back = Offer("Deal me in", "B", Request.WAIT)
            self.model.ask(Prompt("You are sitting out, so the game waits.", (None, back, None)))

    def _deal(self) -> None:
        if self.table.can_deal:
            super()._deal()
        else:
            self._between_hands()

    def _requested(self, request: Request) -> None:
        match request:
            case Request.POST | Request.WAIT:
                self._sit_in(posting=request is Request.POST)
            case Request.REBUY | Request.FRESH_BANKROLL:
                if request is Request.FRESH_BANKROLL:
                    self.model.profile.reset_bankroll()
                if self._top_up():
                    self._deal()
            case _:
                super()._requested(request)

    def _onlooker(self) -> Prompt:
        presence, owes = self.table.seats[HERO].presence, any(self.table.owed)
        if presence.sitting_out and owes:
            wait = Offer("Wait for big blind", "W", Request.WAIT)
            return Prompt(
                "You are sitting out, and have missed a blind.", (wait, self._post(), NEXT_HAND)
            )
        if presence.sitting_out:
            back = Offer("Deal me in", "B", Request.WAIT)
            return Prompt("You are sitting out.", (None, back, NEXT_HAND))
        if owes and presence.posting:
            text = (
                "You post in the next hand, unless the button or small blind has yet to pass you."
            )
            return Prompt(text, (None, None, NEXT_HAND))
        if owes:
            return Prompt(
                "You are dealt in when the big blind reaches you.", (None, self._post(), NEXT_HAND)
            )
        return super()._onlooker()

    def _post(self) -> Offer:
        live, dead = self.table.owed
        amount = self.model.words.amount
        parts = [amount(live)] * bool(live) + [f"{amount(dead)} dead"] * bool(dead)
        return Offer(f"Post {' + '.join(parts)}", "B", Request.POST)

    def _broke(self) -> Prompt:
        leave = Offer("Leave table", "", Request.LEAVE)
        if amount := self.table.top_up_amount(self.model.profile.bankroll):
            rebuy = Offer(f"Rebuy {self.model.words.amount(amount)}", "Space", Request.REBUY)
            return Prompt("You are out of chips.", (None, leave, rebuy))
        fresh = Offer("Reset and rebuy", "Space", Request.FRESH_BANKROLL)
        return Prompt("Your bankroll is empty. It is play money: reset it?", (None, leave, fresh))

    def _sit_in(self, *, posting: bool) -> None:
        joining = self._joining
        self.table.sit_in(posting=posting)
        self._save()
        self.wishes_changed.emit()
        if joining:
            self._deal()
        else:
            self._reconsider()

    def _top_up(self) -> bool:
        try:
            self.table.top_up(self.model.profile.bankroll)
        except TableError as reason:
            self.model.noticed.emit(str(reason))
            self.model.refused.emit(str(reason))
            return False
        self._save()
        self.model.clear_table(self.table.roster)
        self._report()
        return True

    def _reconsider(self) -> None:
        """Ask again, now that the user's standing at the table is another."""
        if self._dealer_waits:
            self.model.cancel_timer()
            self._between_hands()
        elif self.table.hand and not self.model.waiting_for_user:
            self._watch()
