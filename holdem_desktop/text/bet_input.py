"""Bets typed as a share of the pot or a multiple of the bet faced: `1/2 pot`, `50%`, `3x`."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from holdem_desktop.text.translation import Message, tr

_POT = Message("pot", "typed as a bet")
# Translators: any words that may stand before "pot" in "2/3 of the pot", with spaces between them.
_OF_THE = Message("of the", "typed as a bet")
_SHARES = {
    Message("quarter", "typed as a bet"): Fraction(1, 4),
    Message("third", "typed as a bet"): Fraction(1, 3),
    Message("half", "typed as a bet"): Fraction(1, 2),
}
_LONGEST = 40
_TIMES = "x\N{MULTIPLICATION SIGN}"
_VULGAR = re.compile("[\u00bc-\u00be\u2150-\u215e]")
_DECIMAL = re.compile(r"\d+[.,]?|\d*[.,]\d{1,2}|0?[.,]\d+")
"""Not `1,250`, which is another number in each locale."""
_FRACTION = re.compile(r"(?:(\d+) )?(\d+) ?/ ?(\d+)")


class RelativeBet(NamedTuple):
    factor: Fraction
    of_the_pot: bool
    """Or else of the bet faced."""


def parse_relative_bet(text: str) -> RelativeBet | None:
    """None for any other text. The English words work in every language."""
    if len(text) > _LONGEST:
        return None
    typed = _normalised(text)
    pot = "|".join(map(re.escape, _spellings(_POT)))
    links = "|".join(re.escape(word) for words in _spellings(_OF_THE) for word in words.split())
    if found := re.fullmatch(rf"(.*?)[ {_TIMES}-]*(?:(?:{links}) )*(?:{pot})", typed):
        factor = (_share(found[1]) or _decimal(found[1])) if found[1] else Fraction(1)
        return None if factor is None else RelativeBet(factor, of_the_pot=True)
    if found := re.fullmatch(rf"(.+?) ?[{_TIMES}]|[{_TIMES}] ?(.+)", typed):
        figure = found[1] or found[2]
        factor = _fraction(figure) or _decimal(figure)
        return None if factor is None else RelativeBet(factor, of_the_pot=False)
    share = _share(typed)
    return None if share is None else RelativeBet(share, of_the_pot=True)


def _normalised(text: str) -> str:
    apart = _VULGAR.sub(r" \g<0>", text)  # Or 2½ would become 21/2.
    plain = unicodedata.normalize("NFKC", apart).casefold()
    return " ".join(plain.replace("\N{FRACTION SLASH}", "/").split())


def _spellings(word: Message) -> set[str]:
    return {word.text, _normalised(tr(word))}


def _share(text: str) -> Fraction | None:
    """What needs no word after it to mean a share of the pot."""
    if text.endswith("%"):
        per_cent = _decimal(text[:-1].rstrip())
        return None if per_cent is None else per_cent / 100
    named = (share for word, share in _SHARES.items() if text in _spellings(word))
    return next(named, None) or _fraction(text)


def _fraction(text: str) -> Fraction | None:
    if (found := _FRACTION.fullmatch(text)) and int(found[3]):
        return int(found[1] or 0) + Fraction(int(found[2]), int(found[3]))
    return None


def _decimal(text: str) -> Fraction | None:
    return Fraction(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None
