"""Cuts the text of a range into its terms, each with its weight."""

import re
from collections.abc import Iterator

from holdem_desktop.engine.cards import RANK_LETTERS, plain_spelling
from holdem_desktop.text.translation import tr

_NUMBER = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e-?[0-9]+)?"
_GROUP_MARK = re.compile(r"\[ ?(/?) ?([-+]?[0-9.,]+) ?%? ?\]")
_CARD = rf"(?:10|[{RANK_LETTERS}])[shdc\u2660-\u2667][\ufe0e\ufe0f]?"
# Two cards may stand apart ("As, Kd") without being two terms.
_CARDS_APART = re.compile(rf"(?<![\w.:])({_CARD})[ ,]+({_CARD})(?!\w)", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"\[ ?([^\[\]]*?) ?\](:?)")
_DECIMAL_COMMA = re.compile(r":(0,[0-9]+)(?![^ ,])")
_PERCENT_WITH_COMMA = re.compile(r"(?<![^ ,:])[0-9]+,[0-9]%")


class RangeError(ValueError):
    """Text that is no hand or range."""


def weighted_terms(text: str) -> Iterator[tuple[str, float]]:
    """Each term in `plain_spelling`, but for a share such as `10%`, which keeps its digits."""
    spaced = " ".join(text.lower().replace("\u2013", "-").split())
    for part, group_weight in _groups(re.sub(r" ?([-:]) ?| (%)", r"\1\2", spaced)):
        bare = _IN_BRACKETS.sub(lambda found: f" {found[1]}{found[2] or ' '}", part)
        if found := _DECIMAL_COMMA.search(bare) or _PERCENT_WITH_COMMA.search(bare):
            raise RangeError(
                tr(
                    "write {number} with a point: a comma separates hands",
                    number=repr(found[0].lstrip(":")[:40]),
                )
            )
        for word in filter(None, re.split(r"[ ,]+", _CARDS_APART.sub(r"\1\2", bare))):
            term, colon, weight = word.partition(":")
            own_weight = _weight(weight, word) if colon else 1
            yield term if term.endswith("%") else plain_spelling(term), group_weight * own_weight


def share_of(percentage: str) -> float | None:
    """From 0 to 1, for a number from 0 to 100 with or without its `%`. Otherwise None."""
    digits = percentage.removesuffix("%")
    return float(digits) / 100 if re.fullmatch(_NUMBER, digits) and float(digits) <= 100 else None


def _weight(text: str, word: str) -> float:
    if text.endswith("%") and (share := share_of(text)) is not None:
        return share
    if re.fullmatch(_NUMBER, text) and float(text) <= 1:
        return float(text)
    raise RangeError(
        tr(
            "{term}: a weight is a number from 0 to 1, as in {example}",
            term=repr(word[:40]),
            example="QQ:0.25",
        )
    )


def _groups(text: str) -> Iterator[tuple[str, float]]:
    """The parts of the text inside and outside marks such as `[50]` and `[/50]`."""
    marks, start = _GROUP_MARK.finditer(text), 0
    for opening in marks:
        closing, share = next(marks, None), share_of(opening[2])
        if share is None:
            raise RangeError(
                tr(
                    "{mark}: a weight in brackets is a number from 0 to 100",
                    mark=repr(opening[0][:40]),
                )
            )
        if opening[1] or not (closing and closing[1] and share_of(closing[2]) == share):
            raise RangeError(
                tr(
                    "{mark}: a weight in brackets needs a start and an end, as in {example}",
                    mark=repr(opening[0][:40]),
                    example="[50]AA,KK[/50]",
                )
            )
        yield text[start : opening.start()], 1
        yield text[opening.end() : closing.start()], share
        start = closing.end()
    yield text[start:], 1
