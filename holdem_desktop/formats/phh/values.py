"""The values of PHH fields, each checked for its type."""

from collections.abc import Mapping
from decimal import Decimal

from holdem_desktop.engine.cards import CardError, Cards, parse_cards
from holdem_desktop.game.hand_builder import FINEST_PLACE
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.translation import Message, ngettext, tr

Fields = Mapping[str, object]

LARGEST_AMOUNT = 10**15
"""With `FINEST_PLACE`, it keeps every sum within the 28 digits that `Decimal` holds exactly."""
_FLOAT_DIGITS = 17


def refusal(error: ValueError) -> RecordError:
    """Python raises errors of its own too: over a number too long to print, for one."""
    if isinstance(error, RecordError):
        return error
    cause = error_text(error).partition(";")[0]
    return RecordError(tr("it holds a value that cannot be read: {cause}", cause=cause))


def required(fields: Fields, key: str) -> object:
    if key not in fields:
        raise RecordError(tr("the field {field} is missing", field=key))
    return fields[key]


def list_of(fields: Fields, key: str, count: int | None = None) -> list[object]:
    values = required(fields, key)
    if not isinstance(values, list):
        raise RecordError(tr("{field} must be a list", field=key))
    if count is not None and len(values) != count:
        raise RecordError(
            ngettext(
                "{field} has {count} entry for {players} players",
                "{field} has {count} entries for {players} players",
                len(values),
                field=key,
                players=count,
            )
        )
    return values


def strings_of(fields: Fields, key: str) -> list[str]:
    values = list_of(fields, key)
    texts = [value for value in values if isinstance(value, str)]
    if len(texts) < len(values):
        raise RecordError(tr("every entry of {field} must be text in quotes", field=key))
    return texts


def amounts_of(
    fields: Fields,
    key: str,
    count: int | None = None,
    *,
    signed: bool = False,
    infinite: bool = False,
) -> list[Decimal]:
    values = list_of(fields, key, count)
    return [amount_of(value, key, signed=signed, infinite=infinite) for value in values]


def amount_of(value: object, key: str, *, signed: bool = False, infinite: bool = False) -> Decimal:
    if type(value) is int and 0 <= value < LARGEST_AMOUNT:
        return Decimal(value)
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        text, value = Message("{field} holds {value}, which is not a number"), repr(str(value)[:40])
    elif (amount := without_float_noise(Decimal(value))).is_nan() or (
        amount.is_infinite() and not infinite
    ):
        text = Message("{field} holds {value}, which is not an amount")
    elif amount < 0 and not signed:
        text = Message("{field} holds {value}, which is negative")
    elif amount.is_finite() and (
        amount.copy_abs() >= LARGEST_AMOUNT or amount != round(amount, FINEST_PLACE)
    ):
        text, value = Message("{field} holds an amount of over 15 digits or 8 decimal places"), ""
    else:
        return amount
    raise RecordError(tr(text, field=key, value=str(value)))


def without_float_noise(amount: Decimal) -> Decimal:
    """10.299999999999999 is 10.3, as written by a program that counts in binary fractions."""
    _, digits, exponent = amount.as_tuple()
    if not isinstance(exponent, int) or not -400 < exponent < 0 or len(digits) > _FLOAT_DIGITS:
        return amount
    if (-exponent <= FINEST_PLACE and len(digits) < _FLOAT_DIGITS - 1) or amount.adjusted() > 10:
        return amount
    noise = max(Decimal("1e-10"), abs(amount) * Decimal("1e-14"))
    rounded = (round(amount, places) + 0 for places in range(FINEST_PLACE + 1))
    return next((each for each in rounded if abs(each - amount) <= noise), amount)


def cards_of(fields: Fields, key: str) -> Cards:
    try:
        return parse_cards(str(fields[key])) if key in fields else ()
    except CardError as error:
        raise RecordError(f"{key}: {error_text(error)}") from None
