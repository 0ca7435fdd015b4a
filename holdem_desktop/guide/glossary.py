"""The glossary, and the marks by which a text points to it: `[term]`, or `*term*` if it is new."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import tomli

from holdem_desktop.paths import resource

_MARKED = re.compile(r"\[([^\[\]\n\0]+)\]|\*(\w[^*\n\0]*)\*")


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    meaning: str
    forms: tuple[str, ...]
    """Every way in which a text may write it, in lower case."""


class Run(NamedTuple):
    """A stretch of text."""

    text: str
    term: Term | None = None
    stressed: bool = False


@cache
def terms() -> tuple[Term, ...]:
    entries = tomli.loads(resource("glossary.toml").read_text(encoding="utf-8"))
    found = []
    for names, meaning in entries.items():
        forms = names.lower().split(", ")
        found.append(Term(names.split(", ")[0], meaning, (*forms, *(f"{f}s" for f in forms))))
    return tuple(sorted(found, key=lambda term: term.name.lower()))


def look_up(word: str) -> Term | None:
    return next((term for term in terms() if word.lower() in term.forms), None)


def verbatim(text: str) -> str:
    """For a player's name: nothing in it is taken for a mark."""
    return re.sub(r"[\[\]*]", "\0\\g<0>\0", text)


def runs(text: str) -> list[Run]:
    """Brackets round anything but a term are left as they are."""
    found, done = [], 0
    for mark in _MARKED.finditer(text):
        word = mark[1] or mark[2]
        if (term := look_up(word)) or mark[2]:
            found += [Run(text[done : mark.start()]), Run(word, term, bool(mark[2]))]
            done = mark.end()
    return [run._replace(text=run.text.replace("\0", "")) for run in (*found, Run(text[done:]))]


def unmarked(text: str) -> str:
    return "".join(run.text for run in runs(text))
