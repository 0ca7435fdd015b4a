"""The formats of hand history that can be imported. A new format needs one row here."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from holdem_desktop.formats.lines import Unread
from holdem_desktop.formats.phh.reader import HAND_FIELD, cut_phh
from holdem_desktop.formats.pokerstars.reader import cut_pokerstars, is_pokerstars
from holdem_desktop.text.translation import Message


class HistoryFormat(NamedTuple):
    suffixes: tuple[str, ...]
    recognises: Callable[[str], object]
    """True for a line that only this format has, at or near the start of a file."""
    cut: Callable[[Iterable[str]], Iterator[Unread]]
    """Cuts all the lines of a file into hands."""
    not_found: Message
    """Completes the error "it holds …" for a file that no format recognises."""


FORMATS = (
    HistoryFormat((".phh", ".phhs"), HAND_FIELD.match, cut_phh, Message("no PHH hand")),
    HistoryFormat(
        (".txt",), is_pokerstars, cut_pokerstars, Message("no PokerStars hand in English")
    ),
)


def history_suffixes() -> list[str]:
    return list(dict.fromkeys(suffix for row in FORMATS for suffix in row.suffixes))
