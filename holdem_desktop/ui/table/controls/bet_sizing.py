"""The size of the bet that the user is about to make."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.errors import Refusal
from holdem_desktop.engine.rules import Street, Structure
from holdem_desktop.engine.view import SeatView
from holdem_desktop.text.amount_input import NotAnAmountError, parse_amount
from holdem_desktop.text.amounts import format_big_blinds, format_chips
from holdem_desktop.text.bet_input import parse_relative_bet
from holdem_desktop.text.translation import Message, pgettext, tr
from holdem_desktop.ui.table.table_text import TableText

_QUOTED = 16
"""So many letters of a text that cannot be read are shown again."""


def _rounded(chips: Fraction) -> int:
    return int(chips + Fraction(1, 2))


def _squeezed(text: str) -> str:
    return "".join(text.casefold().replace("-", "").split())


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
        if state.street is Street.PREFLOP:
            opening = state.round.to_match == state.rules.big_blind
            names = [format_big_blinds(n) if opening else f"{n}×" for n in ("2½", "3")]  # noqa: RUF001
            sizes = [self.times_the_bet(Fraction(5, 2)), self.times_the_bet(Fraction(3))]
        else:
            names = [tr("½ pot"), tr("¾ pot")]
            sizes = [self.share_of_pot(Fraction(1, 2)), self.share_of_pot(Fraction(3, 4))]
        return [
            (pgettext("bet size", "Min"), self.least),
            *zip(names, sizes, strict=True),
            (pgettext("bet size", "Pot"), self.share_of_pot(Fraction(1))),
        ]

    def share_of_pot(self, share: Fraction) -> int:
        """A call, and then this share of the pot that the call makes."""
        state = self.view.state
        return state.round.to_match + _rounded(share * (state.pot + self.options.call))

    def times_the_bet(self, factor: Fraction) -> int:
        return _rounded(factor * self.view.state.round.to_match)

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
        if to != self.least and self.table_text.rules.structure is Structure.LIMIT:
            return tr((Refusal.LIMIT_BET if opening else Refusal.LIMIT_RAISE).value, amount=least)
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
        to = self._named_total(text)
        if to is None:
            return self._read_figure(text)
        if error := self.error_for(to):
            raise ValueError(error)
        return to

    def _named_total(self, text: str) -> int | None:
        """For a button's own words, a share of the pot, or a multiple of the bet."""
        for name, to in (*self.presets, (pgettext("action", "All in"), self.everything)):
            if _squeezed(name) == _squeezed(text):
                return to
        if (bet := parse_relative_bet(text)) is None:
            return None
        if bet.of_the_pot:
            return self.share_of_pot(bet.factor)
        if not self.view.state.round.to_match:
            raise ValueError(tr("There is no bet to multiply. Try 1/2 pot or 3bb"))
        return self.times_the_bet(bet.factor)

    def _read_figure(self, text: str) -> int:
        money, big_blind = self.table_text.rules.money, self.table_text.rules.unit
        try:
            value = parse_amount(
                text, money.value(big_blind), in_big_blinds=self.table_text.in_big_blinds
            )
        except NotAnAmountError:
            cause = Message("“{text}” is not an amount. Try {amount}, 3bb or 1/2 pot")
            least = self.table_text.amount(self.least)
            raise ValueError(tr(cause, text=text.strip()[:_QUOTED], amount=least)) from None
        if error := self.error_for(int(value / money.chip)):
            raise ValueError(error)
        if value % money.chip:
            chip = format_chips(1, money)
            raise ValueError(tr("The smallest chip at this table is {amount}", amount=chip))
        return money.chips(value)
