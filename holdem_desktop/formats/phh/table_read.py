"""The fields that tell the coach about the players and the prizes."""

from decimal import Decimal
from typing import Any

from holdem_desktop.formats.phh.values import Fields, amount_of, amounts_of, list_of, strings_of
from holdem_desktop.game.record import HandRecord, RecordError
from holdem_desktop.players.character_tendencies import tendencies_of
from holdem_desktop.players.characters import CHARACTERS, Level, Opponent
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.players.tendencies import BALANCED, STRANGER, TRAITS, Tendencies
from holdem_desktop.text.translation import Message, tr

_KEYS = frozenset({"_ranges", "_styles", "_tendencies", "_prizes", "_other_stacks"})
_CHARACTERS = {character.name.lower(): character for character in CHARACTERS}
_MOST_ENTRANTS = 10_000
_LEAST_ODDS = Decimal("0.000001")


def read_table_read(fields: Fields, players: int, chip: Decimal) -> dict[str, Any]:
    """The record's own fields. A fault in them leaves the hand itself readable."""
    if _KEYS.isdisjoint(fields):
        return {}
    try:
        ranges = _texts(fields, "_ranges", players)
        others = [max(1, round(stack / chip)) for stack in _many(fields, "_other_stacks") if stack]
        read = TableRead(_tendencies(fields, ranges), ranges * any(ranges), tuple(others))
        return {"read": read, "prizes": _prizes(fields)}
    except RecordError as error:
        return {"read_fault": str(error)}


def table_read_fields(record: HandRecord) -> dict[str, object]:
    """Ranges are not written: they belong to one question, and not to the hand."""
    read, money = record.read, record.setup.rules.money
    return {
        "_tendencies": [[Decimal(str(number)) for number in each] for each in read.tendencies],
        "_prizes": list(record.prizes),
        "_other_stacks": [money.value(stack) for stack in read.other_stacks],
    }


def _texts(fields: Fields, key: str, players: int) -> tuple[str, ...]:
    if key not in fields:
        return ("",) * players
    list_of(fields, key, players)
    return tuple(text.strip() for text in strings_of(fields, key))


def _many(fields: Fields, key: str) -> list[Decimal]:
    if key in fields and len(list_of(fields, key)) > _MOST_ENTRANTS:
        raise RecordError(tr("{field} has over {most} entries", field=key, most=_MOST_ENTRANTS))
    return amounts_of(fields, key) if key in fields else []


def _prizes(fields: Fields) -> tuple[Decimal, ...]:
    prizes = _many(fields, "_prizes")
    if prizes != sorted(prizes, reverse=True):
        raise RecordError(tr("_prizes must be listed largest first"))
    return tuple(prizes)


def _tendencies(fields: Fields, ranges: tuple[str, ...]) -> tuple[Tendencies, ...]:
    if "_tendencies" in fields and "_styles" not in fields:
        return tuple(map(_numbers, list_of(fields, "_tendencies", len(ranges))))
    if "_styles" not in fields and not any(ranges):
        return ()
    return tuple(map(_named, _texts(fields, "_styles", len(ranges)), ranges))


def _named(style: str, given_range: str) -> Tendencies:
    if style.lower() == "balanced" or (given_range and not style):
        return BALANCED
    if not style:
        return STRANGER
    if style.lower() not in _CHARACTERS:
        text = Message(
            "_styles holds {style}. Use 'balanced', '' for a stranger, or one of {names}"
        )
        names = ", ".join(character.name for character in CHARACTERS)
        raise RecordError(tr(text, style=repr(style[:40]), names=names))
    return tendencies_of(Opponent(_CHARACTERS[style.lower()], Level.CLUB))


def _numbers(entry: object) -> Tendencies:
    numbers = [amount_of(each, "_tendencies") for each in entry] if isinstance(entry, list) else []
    *odds, by_habit = numbers or [Decimal(0)]
    in_range = all(_LEAST_ODDS <= each <= 1 / _LEAST_ODDS for each in odds)
    if len(odds) != len(TRAITS) or not in_range or by_habit > 1:
        text = Message("each entry of _tendencies must be {traits} odds and one share")
        raise RecordError(tr(text, traits=len(TRAITS)))
    return Tendencies(*map(float, numbers))
