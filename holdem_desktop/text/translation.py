"""Translating whole sentences through gettext. docs/translating.md has the rules."""

import gettext
from typing import NamedTuple

from holdem_desktop.paths import resource
from holdem_desktop.text.numbers import number

ENGLISH, PSEUDO = "en", "pseudo"
DOMAIN = "holdem"

_language = ENGLISH
_catalogue = gettext.NullTranslations()


class Message(NamedTuple):
    """A text in a table, marked for the catalogue. `tr` translates it when it is shown."""

    text: str
    context: str = ""


def languages() -> list[str]:
    """The codes that `set_language` takes."""
    files = resource("locales").glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [ENGLISH, *sorted(file.parts[-3].replace("_", "-") for file in files), PSEUDO]


def language() -> str:
    return _language


def set_language(code: str) -> None:
    """For this process. Raises `ValueError` if there is no such translation."""
    global _language, _catalogue
    if code not in languages():
        text = Message("there is no translation for “{code}”; the languages are {codes}")
        raise ValueError(tr(text, code=code[:20], codes=", ".join(languages())))
    if code == PSEUDO:
        from holdem_desktop.text.pseudo import PseudoTranslations

        _catalogue = PseudoTranslations()
    elif code == ENGLISH:
        _catalogue = gettext.NullTranslations()
    else:
        _catalogue = gettext.translation(DOMAIN, resource("locales"), [code.replace("-", "_")])
    _language = code


def tr(message: str | Message, /, **places: object) -> str:
    """The translation, with its named places filled. Whole numbers are written by locale."""
    if isinstance(message, str):
        return _fill(message and _catalogue.gettext(message), places)
    if message.context:
        return pgettext(message.context, message.text, **places)
    return tr(message.text, **places)


def pgettext(context: str, message: str, /, **places: object) -> str:
    """For words with two meanings, such as "Check" and "Turn"."""
    return _fill(_catalogue.pgettext(context, message), places)


def ngettext(one: str, many: str, count: int, /, **places: object) -> str:
    """The form that goes with `count`, which also fills the place `{count}`."""
    return _fill(_catalogue.ngettext(one, many, count), {"count": count, **places})


def _fill(text: str, places: dict[str, object]) -> str:
    if not places:
        return text
    return text.format_map({name: _as_text(value) for name, value in places.items()})


def _as_text(value: object) -> object:
    if isinstance(value, Message):
        return tr(value)
    return number(value) if type(value) is int else value
