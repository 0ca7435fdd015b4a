"""Frozen values to and from what JSON holds, by their declared types."""

from dataclasses import fields, is_dataclass
from datetime import datetime
from decimal import Decimal
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from holdem_desktop.engine.cards import Cards, parse_cards, spell
from holdem_desktop.players.characters import CHARACTERS, Character


def to_plain(value: Any, kind: Any) -> Any:
    if isinstance(kind, UnionType):
        return to_plain(value, _member(kind, value is None, is_dataclass(value)))
    if kind == Cards:
        return spell(value)
    if get_origin(kind) is tuple:
        item = get_args(kind)[0]
        return list(value) if item is int else [to_plain(each, item) for each in value]
    if kind is Character:  # By name, so that a saved opponent gains any better play.
        return value.name
    if isinstance(value, Enum):
        return value.value
    if kind in (Decimal, datetime):
        return str(value)
    if parts := _parts(kind):
        return {name: to_plain(getattr(value, name), part) for name, part in parts.items()}
    return value


def from_plain(plain: Any, kind: Any) -> Any:
    """Raises `ValueError`, `TypeError`, `LookupError` or `ArithmeticError` if it is not one."""
    if isinstance(kind, UnionType):
        return from_plain(plain, _member(kind, plain is None, isinstance(plain, dict)))
    if kind == Cards:
        return parse_cards(from_plain(plain, str))
    if get_origin(kind) is tuple:
        return tuple(from_plain(each, get_args(kind)[0]) for each in plain)
    if kind is Character:
        return {character.name: character for character in CHARACTERS}[plain]
    if kind is datetime:
        return datetime.fromisoformat(plain)
    if kind is Decimal or issubclass(kind, Enum):
        return kind(plain)
    if (parts := _parts(kind)) and isinstance(plain, dict):
        return kind(**{name: from_plain(each, parts[name]) for name, each in plain.items()})
    if type(plain) is not kind:
        raise TypeError(f"{str(plain)[:40]} is not a {kind.__name__}")
    return plain


def _member(union: UnionType, is_none: bool, has_parts: bool) -> Any:
    members = [member for member in get_args(union) if (member is NoneType) == is_none]
    return next((member for member in members if is_dataclass(member) == has_parts), members[0])


@cache
def _parts(kind: Any) -> dict[str, Any]:
    """The fields of a dataclass or a named tuple."""
    names = [f.name for f in fields(kind) if f.init] if is_dataclass(kind) else []
    return {name: get_type_hints(kind)[name] for name in names or getattr(kind, "_fields", [])}
