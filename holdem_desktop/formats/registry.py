"""The formats of hand history that are recognised. A new format needs one row here."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from holdem_desktop.formats import other_rooms
from holdem_desktop.formats.entry import Line, Unread
from holdem_desktop.formats.ohh import reader as ohh
from holdem_desktop.formats.phh import reader as phh
from holdem_desktop.formats.pokernow import reader as pokernow
from holdem_desktop.formats.pokerstars import reader as pokerstars


class HistoryFormat(NamedTuple):
    """The patterns are matched at the start of a line, after its spaces."""

    names: tuple[str, ...]
    suffixes: tuple[str, ...]
    cut: Callable[[Iterable[Line]], Iterator[Unread]]
    """Cuts a stretch of this format's lines into hands, and reports what is left over."""
    mark: str
    """A line that only this format has, at or near the start of a hand."""
    trace: str = ""
    """A line from inside one of its hands."""
    lead_in: str = ""
    """A line that may stand above the mark, and belongs with it."""
    names_keeper: bool = True
    """If not, a log gives its keeper's cards without saying who that is."""
    trace_is_common: bool = False
    """Rooms that are not read write such lines too."""


OTHER_ROOMS = HistoryFormat((), (), other_rooms.cut_other_rooms, other_rooms.MARK)
PHH = HistoryFormat(("PHH",), (".phh", ".phhs"), phh.cut_phh, phh.MARK, phh.TRACE, phh.LEAD_IN)
FORMATS = (  # not translated
    PHH,
    HistoryFormat(
        ("PokerStars", "GGPoker"),
        (".txt",),
        pokerstars.cut_pokerstars,
        pokerstars.MARK,
        pokerstars.TRACE,
        trace_is_common=True,
    ),
    HistoryFormat(
        ("PokerNow",),
        (".csv",),
        pokernow.cut_pokernow,
        pokernow.MARK,
        pokernow.TRACE,
        names_keeper=False,
    ),
    HistoryFormat(
        ("Open Hand History",), (".ohh", ".json"), ohh.cut_ohh, ohh.MARK, ohh.TRACE, ohh.LEAD_IN
    ),
    OTHER_ROOMS,
)


def history_suffixes() -> list[str]:
    return [*dict.fromkeys(suffix for row in FORMATS for suffix in row.suffixes), ".zip"]


def format_names() -> list[str]:
    return [name for row in FORMATS for name in row.names]
