"""The cattrs converter between the program's values and JSON's. It is slow to import."""

from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from typing import Any, TypeVar

from cattrs import Converter, cols
from cattrs.errors import CattrsError

from holdem_desktop.engine.cards import Cards, parse_cards, spell
from holdem_desktop.game.button import Positions
from holdem_desktop.game.event.entrants import Entrant
from holdem_desktop.players.characters import CHARACTERS_BY_NAME, Character, Level, Opponent

Value = TypeVar("Value")
INVALID = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError, CattrsError)
"""What `converter.structure` raises for a damaged value."""
converter = Converter(forbid_extra_keys=True, detailed_validation=False)


def structure_or(default: Value, stored: object, kind: Any = None) -> Value:
    """The stored value as `kind`, or as the default's type. A damaged one gives the default."""
    try:
        value: Value = converter.structure(stored, kind or type(default))
    except INVALID:
        return default
    return value


def _exactly(stored: Any, kind: type) -> Any:
    """By itself cattrs converts, and would read "maybe" as True."""
    if type(stored) is not kind:
        raise TypeError(f"not a {kind.__name__}")
    return stored


def _amount(text: str) -> Decimal:
    if not (amount := Decimal(text)).is_finite() or abs(amount.adjusted()) > 24:
        raise ValueError(text)
    return amount


def _store_as_text(kind: Any, write: Callable[[Any], str], read: Callable[[str], object]) -> None:
    converter.register_unstructure_hook_func(lambda it: it == kind, write)
    converter.register_structure_hook_func(
        lambda it: it == kind, lambda stored, _: read(_exactly(stored, str))
    )


def _entrant_text(entrant: Entrant) -> str:
    """Short, since a thousand are written with every action."""
    opponent, number = entrant
    return f"{opponent.character.name} {opponent.level.value} {number}" if opponent else ""


def _entrant(text: str) -> Entrant:
    if not text:
        return Entrant(None)
    name, level, number = text.split()
    return Entrant(Opponent(CHARACTERS_BY_NAME[name], Level(level)), int(number))


for _kind in (bool, int, str, dict):
    converter.register_structure_hook(_kind, _exactly)
converter.register_structure_hook_factory(
    cols.is_namedtuple, cols.namedtuple_dict_structure_factory
)
converter.register_unstructure_hook_factory(
    cols.is_namedtuple, cols.namedtuple_dict_unstructure_factory
)
converter.register_structure_hook(
    Positions | int, lambda it, _: converter.structure(it, Positions if type(it) is dict else int)
)
_store_as_text(Cards, spell, parse_cards)
_store_as_text(Decimal, str, _amount)
_store_as_text(datetime, str, datetime.fromisoformat)
# Only the id is stored, so that a saved opponent plays as this version's character does.
_store_as_text(Character, lambda it: it.name, CHARACTERS_BY_NAME.__getitem__)
_store_as_text(Entrant, _entrant_text, _entrant)
