"""A bet size that suits any stakes, as it is typed, stored and named: `2.5bb`, `3x`, `2/3 pot`."""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction

from holdem_desktop.text.amounts import format_big_blinds
from holdem_desktop.text.bet_input import parse_relative_bet
from holdem_desktop.text.numbers import short_number
from holdem_desktop.text.translation import pgettext, tr

_FRACTION_SIGNS = {"1/4": "¼", "1/3": "⅓", "1/2": "½", "2/3": "⅔", "3/4": "¾"}


class BetUnit(Enum):
    LEAST = auto()
    BIG_BLIND = auto()
    BET_FACED = auto()
    POT = auto()


@dataclass(frozen=True, slots=True)
class BetPreset:
    unit: BetUnit
    factor: Fraction = Fraction(1)

    @property
    def notation(self) -> str:
        """The same in every language and locale. `parse_preset` reads it."""
        if self.unit is BetUnit.LEAST:
            return "min"
        if self.unit is not BetUnit.POT:
            return _plain(self.factor) + ("bb" if self.unit is BetUnit.BIG_BLIND else "x")
        if self._in_per_cent:
            return f"{_plain(100 * self.factor)}%"
        share = self.factor if self.factor < 1 else _plain(self.factor)
        return "pot" if share == "1" else f"{share} pot"  # not translated

    @property
    def title(self) -> str:
        """For its button."""
        figure = short_number(_decimal(self.factor), 2)
        if self.unit is BetUnit.LEAST:
            return pgettext("bet size", "Min")
        if self.unit is BetUnit.BIG_BLIND:
            return format_big_blinds(figure)
        if self.unit is BetUnit.BET_FACED:
            return f"{figure}\N{MULTIPLICATION SIGN}"
        if self.factor == 1:
            return pgettext("bet size", "Pot")
        if self._in_per_cent:
            return f"{short_number(_decimal(100 * self.factor), 2)}%"
        return tr("{share} pot", share=_FRACTION_SIGNS.get(str(self.factor), figure))

    @property
    def _in_per_cent(self) -> bool:
        return self.factor < 1 and str(self.factor) not in _FRACTION_SIGNS


def parse_preset(text: str) -> BetPreset | None:
    """None for any other text, an amount of money included."""
    typed = text.strip().casefold()
    if typed in ("min", BetPreset(BetUnit.LEAST).title.casefold()):
        return BetPreset(BetUnit.LEAST)
    suffixes = ("bb", format_big_blinds("").strip().casefold())
    blinds = next((typed.removesuffix(each) for each in suffixes if typed.endswith(each)), None)
    bet = parse_relative_bet(typed if blinds is None else f"{blinds}x")
    if bet is None:
        return None
    if bet.of_the_pot:
        unit = BetUnit.POT
    else:
        unit = BetUnit.BET_FACED if blinds is None else BetUnit.BIG_BLIND
    # Rounded as it will be written, so that what is stored reads back the same.
    if unit is not BetUnit.POT or bet.factor >= 1:
        return BetPreset(unit, round(bet.factor, 2))
    simple = str(bet.factor) in _FRACTION_SIGNS
    return BetPreset(unit, bet.factor if simple else round(bet.factor, 4))


def _decimal(factor: Fraction) -> Decimal:
    return Decimal(factor.numerator) / factor.denominator


def _plain(factor: Fraction) -> str:
    return f"{_decimal(factor):f}"
