"""The size of the bet that the user is about to make."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import takewhile
from math import sqrt

from holdem_desktop.engine.actions import BettingOptions, Kind
from holdem_desktop.engine.errors import Refusal
from holdem_desktop.engine.rules import Structure
from holdem_desktop.engine.view import SeatView
from holdem_desktop.text.amount_input import NotAnAmountError, parse_amount
from holdem_desktop.text.amounts import format_chips
from holdem_desktop.text.bet_input import parse_relative_bet
from holdem_desktop.text.bet_preset import BetPreset, BetUnit
from holdem_desktop.text.translation import Message, pgettext, tr
from holdem_desktop.ui.table.controls.presets import QUOTED, PresetRow, Presets, WagerKind
from holdem_desktop.ui.table.table_text import TableText

_MOST_TO_START = Fraction(4, 5)
"""Of the stack. A larger bet is as good as all in, and would be made without the question."""
_ROUND_STEPS = [lead * Fraction(10) ** power for power in range(9, -3, -1) for lead in (5, 1)]
_CLOSE = Fraction(3, 100)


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
    own_presets: Presets

    @property
    def everything(self) -> int:
        return self.view.player.stack + self.view.player.bet

    @property
    def presets(self) -> list[tuple[str, int]]:
        """Not kept within the range: one that is outside it is shown as off."""
        presets = map(self._with_callers, self._row.presets)
        return [(each.title, self._total_for(each)) for each in presets]

    @property
    def start(self) -> int:
        """Always allowed. It is all in, or nearly, only if the least is."""
        if self._row.start is None:
            return self.least
        to, player = self.nearest(self.presets[self._row.start][1]), self.view.player
        if to - player.bet > _MOST_TO_START * player.stack:
            to = self.nearest(self._round_figure(player.bet + player.stack // 2))
        return to

    @property
    def _row(self) -> PresetRow:
        return self.own_presets.rows[WagerKind.in_state(self.view.state)]

    def _with_callers(self, preset: BetPreset) -> BetPreset:
        """One more of the bet faced for each player who has called it."""
        state = self.view.state
        opening = WagerKind.in_state(state) is WagerKind.OPEN
        grows = preset.unit is BetUnit.BET_FACED or (opening and preset.unit is BetUnit.BIG_BLIND)
        if not (grows and self.own_presets.add_for_callers):
            return preset
        latest = (acted.action for acted in reversed(state.history) if acted.street is state.street)
        since_the_bet = takewhile(lambda action: not action.aggressive, latest)
        callers = sum(action.kind is Kind.CALL for action in since_the_bet)
        return replace(preset, factor=preset.factor + callers)

    def _total_for(self, preset: BetPreset) -> int:
        if preset.unit is BetUnit.LEAST:
            return self.least
        if preset.unit is BetUnit.BIG_BLIND:
            return _rounded(preset.factor * self.table_text.rules.unit)
        if preset.unit is BetUnit.BET_FACED:
            return self.times_the_bet(preset.factor)
        exact = self.share_of_pot(preset.factor)
        tidy = self._round_figure(exact)
        return tidy if preset.factor != 1 and self.least <= tidy < self.most else exact

    def _round_figure(self, chips: int) -> int:
        """The roundest sum of money that is close: $100 for $98, and $11 for $11.25."""
        chip = Fraction(self.table_text.rules.money.chip)
        for step in _ROUND_STEPS:
            size = step / chip
            near = _rounded(chips / size) * size
            if near.denominator == 1 and abs(near - chips) <= _CLOSE * chips:
                return int(near)
        return chips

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
        """For the least, all in, a share of the pot, or a multiple of the bet."""
        named = (
            ("min", self.least),
            (pgettext("bet size", "Min"), self.least),
            (pgettext("bet size", "Pot"), self.share_of_pot(Fraction(1))),
            (pgettext("action", "All in"), self.everything),
        )
        for name, to in named:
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
            raise ValueError(tr(cause, text=text.strip()[:QUOTED], amount=least)) from None
        if error := self.error_for(int(value / money.chip)):
            raise ValueError(error)
        if value % money.chip:
            chip = format_chips(1, money)
            raise ValueError(tr("The smallest chip at this table is {amount}", amount=chip))
        return money.chips(value)
