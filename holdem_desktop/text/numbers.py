"""Numbers and dates as the user's locale writes them. Babel is slow to load, so it loads late."""

from datetime import datetime
from decimal import Decimal

DEFAULT_LOCALE = "en_US"
_locale = DEFAULT_LOCALE


def locale() -> str:
    return _locale


def set_locale(name: str) -> None:
    """For this process. A name such as `de_CH`; one that Babel lacks counts as its language."""
    global _locale
    _locale = DEFAULT_LOCALE
    if name not in ("C", DEFAULT_LOCALE):
        from babel.localedata import exists

        _locale = next(filter(exists, (name, name.partition("_")[0])), DEFAULT_LOCALE)


def number(value: float | Decimal, decimals: int = 0, *, signed: bool = False) -> str:
    """With exactly so many decimals. What rounds to nothing has no sign."""
    rounded = round(Decimal(value), decimals) + 0
    sign = "+" * (signed and rounded > 0)
    if _locale == DEFAULT_LOCALE:  # Python's own format, which needs no locale data to be loaded.
        return f"{sign}{rounded:,.{decimals}f}"  # not translated
    from babel.numbers import format_decimal

    pattern = "#,##0" + f".{'0' * decimals}" * bool(decimals)
    return sign + format_decimal(rounded, pattern, _locale)


def short_number(value: float | Decimal, most_decimals: int, *, signed: bool = False) -> str:
    """Without zeros at the end of its decimals."""
    rounded = round(Decimal(value), most_decimals)
    decimals = len(f"{rounded:f}".partition(".")[2].rstrip("0"))
    return number(rounded, decimals, signed=signed)


def percent(share: float, decimals: int = 0) -> str:
    digits = number(100 * share, decimals)
    if _locale == DEFAULT_LOCALE:
        return f"{digits}%"
    from babel.core import Locale

    pattern = Locale.parse(_locale).percent_formats[None]
    return f"{pattern.prefix[0]}{digits}{pattern.suffix[0]}"


def chance(share: float) -> str:
    """A percentage that is never rounded to a certainty that it is not."""
    if 0 < share < 0.005:
        return f"<{percent(0.01)}"
    return f">{percent(0.99)}" if 0.995 <= share < 1 else percent(share)


def date_and_time(moment: datetime) -> str:
    from babel.dates import format_datetime

    return format_datetime(moment, "short", locale=_locale)


def date_alone(moment: datetime) -> str:
    from babel.dates import format_date

    return format_date(moment, "medium", locale=_locale)


def list_separator() -> str:
    """Between the cells of a CSV file, as spreadsheets expect it in this locale."""
    return ";" if "," in number(0.5, 1) else ","
