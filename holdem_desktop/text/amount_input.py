"""Amounts as people type them: `1,250`, `$12.50`, `12,50`, `3bb`, `2k`."""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal

from holdem_desktop.text.amounts import format_big_blinds
from holdem_desktop.text.numbers import locale, number
from holdem_desktop.text.translation import Message, tr

_LONGEST = 20
_LARGEST = 10**15
"""So that any sum or remainder stays within the 28 digits that `Decimal` holds."""
_LOCALE_BY_DECIMAL_POINT = {".": "en_US", ",": "de_DE"}
_GROUPING_SPACE = re.compile(r"(?<=\d)[ '\u2019\u060c\u2e41](?=\d{3}(?!\d))")
"""Before a group of three digits: a space, an apostrophe, or the comma of another script."""


class AmountError(ValueError):
    """Its text is fit to show beside the field."""


class NotAnAmountError(AmountError):
    """The text holds no number that can be read."""


def parse_amount(
    text: str, big_blind: Decimal | None = None, *, in_big_blinds: bool = False
) -> Decimal:
    """The value typed. With `in_big_blinds`, a bare number counts big blinds."""
    from babel.numbers import get_group_symbol

    if len(text) > 50 * _LONGEST:
        raise AmountError(tr("That is too long to be an amount"))
    typed = unicodedata.normalize("NFKC", text).strip().lower().replace("\u066b", ".")
    if not typed:
        raise AmountError(tr("Type an amount"))
    typed = typed.replace(format_big_blinds("").strip().lower(), "bb")
    currencies = "".join(c for c in typed if unicodedata.category(c) == "Sc")  # not translated
    digits = typed.removesuffix("bb").removesuffix("k").strip(f"{currencies} '")
    counts_blinds = typed.endswith("bb") or (in_big_blinds and digits == typed)
    grouped = re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}", digits)
    if grouped and grouped[1] != get_group_symbol(locale()) and not counts_blinds:
        cause = Message("{text} is unclear: type {whole}, or use at most two decimals")
        raise AmountError(tr(cause, text=digits, whole=digits.replace(grouped[1], "")))
    value = _number(digits) if len(digits) <= _LONGEST else None
    if value is None or (counts_blinds and big_blind is None):
        cause = Message("“{text}” is not an amount. Try {whole} or {decimal}")
        if big_blind:
            cause = Message("“{text}” is not an amount. Try {whole}, {decimal} or 3bb")
        shown = text.strip()[:_LONGEST]
        raise NotAnAmountError(tr(cause, text=shown, whole=1250, decimal=number(12.5, 2)))
    if typed.removesuffix("bb").endswith("k"):
        value *= 1000
    if counts_blinds and big_blind:
        value *= big_blind
    if value >= _LARGEST:
        raise AmountError(tr("That is more than any table holds"))
    return value


def _number(text: str) -> Decimal | None:
    """In the user's locale, or with the other decimal point where only that can be meant."""
    from babel.numbers import NumberFormatError, get_decimal_symbol, parse_decimal

    locales = [locale(), _LOCALE_BY_DECIMAL_POINT.get(get_decimal_symbol(locale()), locale())]
    if re.search(r"[.,]\d{0,2}$|\D.*\D", text):  # Up to two decimals, or several separators.
        locales += _LOCALE_BY_DECIMAL_POINT.values()
    if re.fullmatch(r"[\d.,]+", plain := _GROUPING_SPACE.sub("", text)):
        for name in locales:
            with suppress(NumberFormatError):
                return parse_decimal(plain, name, strict=True)
    return None
