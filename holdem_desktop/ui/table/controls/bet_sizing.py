"""The size of the bet that the user is about to make."""

from dataclasses import dataclass
from fractions import Fraction

from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.view import SeatView
from holdem_desktop.text.amount_input import parse_amount
from holdem_desktop.ui.table.table_text import TableText


@dataclass(frozen=True, slots=True)
class BetSizing:
    """One turn's range of round totals."""

    view: SeatView
    options: BettingOptions
    least: int
    most: int
    words: TableText

    @property
    def everything(self) -> int:
        return self.view.player.stack + self.view.player.bet

    @property
    def presets(self) -> list[tuple[str, int]]:
        """Not kept within the range: one that is outside it is shown as off."""
        state = self.view.state
        price, pot = state.round.to_match, state.pot + self.options.call
        if state.street is Street.PREFLOP:
            blinds = " bb" if price == state.rules.big_blind else "×"  # noqa: RUF001
            middle = [(f"2½{blinds}", Fraction(5, 2) * price), (f"3{blinds}", Fraction(3 * price))]
        else:
            middle = [("½ pot", price + Fraction(pot, 2)), ("¾ pot", price + Fraction(3 * pot, 4))]
        sized = [(name, int(to + Fraction(1, 2))) for name, to in middle]
        return [("Min", self.least), *sized, ("Pot", price + pot)]

    def nearest(self, to: int) -> int:
        return max(self.least, min(self.most, to))

    def objection(self, to: int) -> str:
        """Why this total is not allowed, or nothing if it is."""
        amount, wager = self.words.amount, "bet is" if self.options.opening else "raise is to"
        if to < self.least:
            return f"The least {wager} {amount(self.least)}"
        if to > self.most == self.everything:
            return f"You have only {amount(self.everything)}"
        return f"The largest {wager} {amount(self.most)}, the pot" if to > self.most else ""

    def read(self, text: str) -> int:
        """The total typed. Raises `ValueError` with the reason if it cannot be bet as it is."""
        money, big_blind = self.words.rules.money, self.words.rules.unit
        value = parse_amount(text, money.value(big_blind), in_big_blinds=self.words.in_big_blinds)
        if objection := self.objection(int(value / money.chip)):
            raise ValueError(objection)
        return money.chips(value)
