"""The formats of hand history that can be read. A new format needs one row here."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from holdem_desktop.formats.lines import Unread
from holdem_desktop.formats.phh.reader import HAND_FIELD, cut_phh
from holdem_desktop.formats.pokerstars.reader import cut_pokerstars, is_pokerstars
from holdem_desktop.text.translation import Message, tr


class HistoryFormat(NamedTuple):
    title: Message
    suffixes: tuple[str, ...]
    recognises: Callable[[str], object]
    """True for a line that only this format has, at or near the start of a file."""
    cut: Callable[[Iterable[str]], Iterator[Unread]]
    """Cuts all the lines of a file into hands."""
    not_found: Message
    """As it stands after "it holds", for a file that no format recognises."""


FORMATS = (
    HistoryFormat(
        Message("PHH"), (".phh", ".phhs"), HAND_FIELD.match, cut_phh, Message("no PHH hand")
    ),
    HistoryFormat(
        Message("PokerStars text"),
        (".txt",),
        is_pokerstars,
        cut_pokerstars,
        Message("no PokerStars hand in English"),
    ),
)


def file_dialog_filter() -> str:
    """For a file dialog: every format together, each alone, and all files."""
    every = dict.fromkeys(suffix for row in FORMATS for suffix in row.suffixes)
    kinds = [(tr("Hand histories"), [*every]), *[(tr(f.title), [*f.suffixes]) for f in FORMATS]]
    filters = [
        f"{title} (*{' *'.join([*suffixes, *map(str.upper, suffixes)])})"
        for title, suffixes in kinds
    ]
    return ";;".join([*filters, tr("All files (*)")])
