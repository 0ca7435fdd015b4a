"""Amounts as people type them: `1,250`, `$12.50`, `12,50`, `3bb`, `2k`."""

import re
import unicodedata
from decimal import Decimal

_FORMS = (
    # The thousands mark, the decimal mark, and what a number with those looks like.
    ("", ".", r"\d+\.?\d*|\.\d+"),
    (",", ".", r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
    ("", ",", r"\d*,\d{1,2}|\d+,"),
    (".", ",", r"[1-9]\d{0,2}((\.\d{3})+,\d*|(\.\d{3}){2,})"),
    (" ", ".", r"[1-9]\d{0,2}( \d{3})+(\.\d*)?"),
    (" ", ",", r"[1-9]\d{0,2}( \d{3})+,\d*"),
)
_LONGEST = 20
_LARGEST = 10**15
"""So that any sum or remainder stays within the 28 digits that `Decimal` holds."""


class AmountError(ValueError):
    """Its text is fit to show beside the field."""


def parse_amount(
    text: str, big_blind: Decimal | None = None, *, in_big_blinds: bool = False
) -> Decimal:
    """The value typed. With `in_big_blinds`, a bare number counts big blinds."""
    if len(text) > 50 * _LONGEST:
        raise AmountError("That is too long to be an amount")
    typed = unicodedata.normalize("NFKC", text).strip().lower().replace("'", " ")
    if not typed:
        raise AmountError("Type an amount")
    number = typed.removesuffix("bb").removesuffix("k").strip("$€£ ")
    counts_blinds = typed.endswith("bb") or (in_big_blinds and number == typed)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", number) and not counts_blinds:
        whole = number.replace(".", "")
        raise AmountError(f"{number} is unclear: type {whole}, or use at most two decimals")
    value = _number(number) if len(number) <= _LONGEST else None
    if value is None or (counts_blinds and big_blind is None):
        example = "1,250, 12.50 or 3bb" if big_blind else "1,250 or 12.50"
        raise AmountError(f"“{text.strip()[:_LONGEST]}” is not an amount. Try {example}")
    if typed.removesuffix("bb").endswith("k"):
        value *= 1000
    if counts_blinds and big_blind:
        value *= big_blind
    if value >= _LARGEST:
        raise AmountError("That is more than any table holds")
    return value


def _number(text: str) -> Decimal | None:
    for thousands, decimal, pattern in _FORMS:
        if re.fullmatch(pattern, text):
            return Decimal(text.replace(thousands, "").replace(decimal, "."))
    return None
