"""The glossary, and the marks by which a text links to it.

`[term]` is a link, and `*term*` a bold one. `[words|term]` and `*words|term*` link any words.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

import tomli

from holdem_desktop.paths import resource
from holdem_desktop.text.translation import Message, language, tr

_MARKED = re.compile(r"\[([^\[\]\n\0]+)\]|\*(\w[^*\n\0]*)\*")


@dataclass(frozen=True, slots=True)
class Term:
    id: str
    """The English name, in lower case."""
    name: str
    meaning: str
    forms: tuple[str, ...]
    """Every way to write it, in lower case: in the user's language, and in English."""
    english_forms: tuple[str, ...]


class Run(NamedTuple):
    """A stretch of text with one style and at most one link."""

    text: str
    term: Term | None = None
    stressed: bool = False


def glossary_entries() -> list[tuple[Message, Message]]:
    """Each term's names, between commas, and its meaning."""
    entries = tomli.loads(resource("glossary.toml").read_text(encoding="utf-8"))
    return [(Message(key, "glossary"), Message(entries[key], "glossary")) for key in entries]


def terms() -> tuple[Term, ...]:
    """In the user's language, in alphabetical order."""
    return _terms(language())


@lru_cache(maxsize=1)
def _terms(_language: str) -> tuple[Term, ...]:
    found = []
    for names, meaning in glossary_entries():
        english = names.text.lower().split(", ")
        english += [f"{form}s" for form in english]
        shown = re.split(r"\s*,\s*", tr(names))
        forms = dict.fromkeys([*map(str.lower, shown), *english])
        found.append(Term(english[0], shown[0], tr(meaning), tuple(forms), tuple(english)))
    return tuple(sorted(found, key=lambda term: normalize("NFKD", term.name.lower())))


def look_up(word: str) -> Term | None:
    """English comes first, so that no translated name can take over another term's links."""
    word = word.lower()
    english = next((term for term in terms() if word in term.english_forms), None)
    return english or next((term for term in terms() if word in term.forms), None)


def verbatim(text: str) -> str:
    """Escapes the marks in a text, such as a player's name."""
    return re.sub(r"[\[\]*]", "\0\\g<0>\0", text)


def runs(text: str) -> list[Run]:
    """Brackets round anything but a term are left as they are."""
    found, done = [], 0
    for mark in _MARKED.finditer(text):
        words, _, term_id = (mark[1] or mark[2]).partition("|")
        if (term := look_up(term_id or words)) or mark[2]:
            found += [Run(text[done : mark.start()]), Run(words, term, bool(mark[2]))]
            done = mark.end()
    return [run._replace(text=run.text.replace("\0", "")) for run in (*found, Run(text[done:]))]


def unmarked(text: str) -> str:
    return "".join(run.text for run in runs(text))
