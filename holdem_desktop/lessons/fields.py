"""Reading the keys of one table in a lesson file."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from holdem_desktop.engine.cards import CardError, Cards, parse_cards
from holdem_desktop.guide.glossary import look_up, terms

Value = TypeVar("Value")
_KINDS = {str: "text in quotes", int: "a whole number", bool: "true or false", dict: "a table"}
LONGEST_TEXT = 2000


class FieldError(ValueError):
    """Something wrong with one key, or with the table as a whole if that is empty."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(problem)
        self.key = key


def suggestion(word: str, known: Iterable[str]) -> str:
    known = list(known)
    close = get_close_matches(word, known, n=1)
    return f"Did you mean {close[0]}?" if close else f"Use one of: {', '.join(known)}"


class Fields:
    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def allow(self, keys: Iterable[str]) -> None:
        keys = list(keys)
        for key in self._values:
            if key not in keys:
                raise FieldError(key, f"there is no such key here. {suggestion(key, keys)}")

    def get(self, key: str, kind: type[Value], default: Value | None = None) -> Value:
        """Without a default, the key must be there."""
        if key not in self._values and default is None:
            raise FieldError("", f"{key} is missing")
        return _checked(key, self._values.get(key, default), kind, "it")

    def text(self, key: str, default: str | None = None) -> str:
        """Line breaks count as spaces, and an empty line starts a paragraph."""
        lines = [line.strip() for line in self.get(key, str, default).strip().splitlines()]
        for word in re.findall(r"\[([\w -]{3,30})\]", " ".join(lines)):
            meant = get_close_matches(word.lower(), [t.name.lower() for t in terms()], 1, 0.8)
            if meant and not look_up(word):
                raise FieldError(key, f"[{word}] is not in the glossary. Did you mean {meant[0]}?")
        return "\n".join(" ".join(part.split()) for part in "\n".join(lines).split("\n\n"))

    def each(self, key: str, kind: type[Value]) -> list[Value]:
        values = self._values.get(key, [])
        if not isinstance(values, list):
            how = f"written [[{key}]]" if kind is dict else "a list in square brackets"
            raise FieldError(key, f"it must be {how}")
        return [_checked(key, value, kind, "each entry") for value in values]

    def one_of(self, key: str, choices: Mapping[str, Value], default: str | None = None) -> Value:
        return chosen(key, self.text(key, default), choices)

    def cards(self, key: str) -> Cards:
        return cards_in(key, self.text(key, ""))


def chosen(key: str, word: str, choices: Mapping[str, Value]) -> Value:
    for name, value in choices.items():
        if name.lower() == word.strip().lower():
            return value
    raise FieldError(key, f"{word[:40]!r} is not known. {suggestion(word, choices)}")


def cards_in(key: str, text: str) -> Cards:
    try:
        return parse_cards(text)
    except CardError as error:
        raise FieldError(key, str(error)) from None


def _checked(key: str, value: object, kind: type[Value], what: str) -> Value:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise FieldError(key, f"{what} must be {_KINDS[kind]}")
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise FieldError(key, f"it is longer than {LONGEST_TEXT:,} characters")
    return value
