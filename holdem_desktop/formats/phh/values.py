"""The values of PHH fields, each checked for its type."""

from collections.abc import Mapping
from decimal import Decimal

from holdem_desktop.engine.cards import CardError, Cards, parse_cards
from holdem_desktop.game.record import RecordError

Fields = Mapping[str, object]

# These two keep every sum within the 28 digits that `Decimal` holds exactly.
LARGEST_AMOUNT = 10**15
FINEST_PLACE = 8


def refusal(error: ValueError) -> RecordError:
    """Python raises errors of its own too: over a number too long to print, for one."""
    if isinstance(error, RecordError):
        return error
    return RecordError(f"it holds a value that cannot be read: {str(error).partition(';')[0]}")


def required(fields: Fields, key: str) -> object:
    if key not in fields:
        raise RecordError(f"the field {key} is missing")
    return fields[key]


def list_of(fields: Fields, key: str, count: int | None = None) -> list[object]:
    values = required(fields, key)
    if not isinstance(values, list):
        raise RecordError(f"{key} must be a list")
    if count is not None and len(values) != count:
        raise RecordError(f"{key} has {len(values)} entries for {count} players")
    return values


def strings_of(fields: Fields, key: str) -> list[str]:
    values = list_of(fields, key)
    texts = [value for value in values if isinstance(value, str)]
    if len(texts) < len(values):
        raise RecordError(f"every entry of {key} must be text in quotes")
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
        raise RecordError(f"{key} holds {str(value)[:40]!r}, which is not a number")
    amount = Decimal(value)
    if amount.is_nan() or (amount.is_infinite() and not infinite):
        raise RecordError(f"{key} holds {value}, which is not an amount")
    if amount < 0 and not signed:
        raise RecordError(f"{key} holds {value}, which is negative")
    if amount.is_finite() and (
        amount.copy_abs() >= LARGEST_AMOUNT or amount != round(amount, FINEST_PLACE)
    ):
        raise RecordError(
            f"{key} holds an amount of over 15 digits or {FINEST_PLACE} decimal places"
        )
    return amount


def cards_of(fields: Fields, key: str) -> Cards:
    try:
        return parse_cards(str(fields[key])) if key in fields else ()
    except CardError as error:
        raise RecordError(f"{key}: {error}") from None
