"""The size of the bet that the user is about to make."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.view import SeatView
from holdem_desktop.text.amount_input import parse_amount
from holdem_desktop.text.amounts import format_big_blinds, format_chips
from holdem_desktop.text.translation import Message, pgettext, tr
from holdem_desktop.ui.table.table_text import TableText


@dataclass(frozen=True, slots=True)
class BetSizing:
    """One turn's range of round totals."""

    view: SeatView
    options: BettingOptions
    least: int
    most: int
    table_text: TableText

    @property
    def everything(self) -> int:
        return self.view.player.stack + self.view.player.bet

    @property
    def presets(self) -> list[tuple[str, int]]:
        """Not kept within the range: one that is outside it is shown as off."""
        state = self.view.state
        price, pot = state.round.to_match, state.pot + self.options.call
        if state.street is Street.PREFLOP:
            opening = price == state.rules.big_blind
            names = [format_big_blinds(n) if opening else f"{n}×" for n in ("2½", "3")]  # noqa: RUF001
            sizes = [Fraction(5, 2) * price, Fraction(3 * price)]
        else:
            names = [tr("½ pot"), tr("¾ pot")]
            sizes = [price + Fraction(pot, 2), price + Fraction(3 * pot, 4)]
        middle = zip(names, (int(to + Fraction(1, 2)) for to in sizes), strict=True)
        return [
            (pgettext("bet size", "Min"), self.least),
            *middle,
            (pgettext("bet size", "Pot"), price + pot),
        ]

    def nearest(self, to: int) -> int:
        return max(self.least, min(self.most, to))

    def total_at(self, share: float) -> int:
        """At this share of the slider. Squared, since most bets are small beside the stack."""
        if share in (0, 1):
            return self.most if share else self.least
        wanted, unit = (
            self.least + (self.most - self.least) * share**2,
            self.table_text.rules.small_blind or 1,
        )
        return self.nearest(round(wanted / unit) * unit)

    def share_at(self, to: int) -> float:
        return sqrt((to - self.least) / max(1, self.most - self.least))

    def error_for(self, to: int) -> str:
        """Why this total is not allowed, or nothing if it is."""
        least, most, opening = (
            self.table_text.amount(self.least),
            self.table_text.amount(self.most),
            self.options.opening,
        )
        if to < self.least:
            text = (
                Message("The least bet is {amount}")
                if opening
                else Message("The least raise is to {amount}")
            )
            return tr(text, amount=least)
        if to <= self.most:
            return ""
        if self.most == self.everything:
            return tr("You have only {amount}", amount=most)
        if opening:
            return tr("The largest bet is {amount}, the pot", amount=most)
        return tr("The largest raise is to {amount}, the pot", amount=most)

    def read(self, text: str) -> int:
        """The total typed. Raises `ValueError` with the reason if it cannot be bet as it is."""
        money, big_blind = self.table_text.rules.money, self.table_text.rules.unit
        value = parse_amount(
            text, money.value(big_blind), in_big_blinds=self.table_text.in_big_blinds
        )
        if error := self.error_for(int(value / money.chip)):
            raise ValueError(error)
        if value % money.chip:
            chip = format_chips(1, money)
            raise ValueError(tr("The smallest chip at this table is {amount}", amount=chip))
        return money.chips(value)
