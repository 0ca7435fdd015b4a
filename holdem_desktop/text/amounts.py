"""Amounts of money, of chips and of big blinds, in words."""

from decimal import Decimal

from holdem_desktop.engine.money import Money
from holdem_desktop.text.numbers import number
from holdem_desktop.text.translation import pgettext, tr


def format_money(value: Decimal, symbol: str = "$", *, signed: bool = False) -> str:
    """`$1,250` or `$12.50`: decimals only where there are any."""
    decimals = len(f"{value:f}".partition(".")[2].rstrip("0"))
    digits = number(abs(value), decimals and max(2, decimals))
    sign = "-" if value < 0 else "+" if signed and value else ""
    if not symbol:
        return sign + digits
    return pgettext("money", "{sign}{symbol}{digits}", sign=sign, symbol=symbol, digits=digits)


def format_chips(chips: int, money: Money) -> str:
    return format_money(money.value(chips), money.symbol)


def format_big_blinds(figure: str) -> str:
    return tr("{figure} bb", figure=figure)
