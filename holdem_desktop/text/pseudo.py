"""The pseudo-language: English, accented and 35% longer, to find unmarked and cut-off text."""

import gettext
import re
from functools import cache
from itertools import count
from string import ascii_letters

GROWTH = 0.35
_ACCENTED = str.maketrans(ascii_letters, "áƀçďéḟĝĥíĵķĺṁñöṗɋŕšťüṽŵẋýžÁƁÇĎÉḞĜĤÍĴĶĹṀÑÖṖǪŔŠŤÜṼŴẊÝŽ")
_TERM = r"((?:\d-)?[A-Za-z][\w '-]*)"  # not translated
_GLOSSARY_MARK = re.compile(rf"(?<!\[)\[{_TERM}\]|\*{_TERM}\*")
_KEPT = re.compile(r"(\{[^{}]*\}|\|[\w '-]+[\]*])")
"""A named place, and the id of the term in a glossary mark."""


class PseudoTranslations(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        return pseudo(message)

    def pgettext(self, context: str, message: str) -> str:
        return pseudo(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return pseudo(msgid1 if n == 1 else msgid2)


@cache
def pseudo(text: str) -> str:
    """Letters are doubled at even steps, so that lines still break between words."""
    with_ids = _GLOSSARY_MARK.sub(lambda m: f"{m[0][:-1]}|{m[1] or m[2]}{m[0][-1]}", text)
    parts = _KEPT.split(with_ids)
    words = "".join(parts[::2])
    step = GROWTH * len(words) / max(1, len(re.findall("[A-Za-z]", words)))
    letters = count()

    def lengthened(letter: re.Match[str]) -> str:
        place = next(letters)
        return letter[0] + letter[0].lower() * (round(step * (place + 1)) - round(step * place))

    parts[::2] = [re.sub("[A-Za-z]", lengthened, p).translate(_ACCENTED) for p in parts[::2]]
    return "".join(parts)
