"""A hand history in any format, told apart by what it holds and read in flat memory."""

from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from holdem_desktop.formats.lines import LARGEST_HAND, Entry, Unread, read_lines
from holdem_desktop.formats.registry import FORMATS
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.sentences import listed
from holdem_desktop.text.translation import tr


def read_hands(path: Path) -> Iterator[Entry]:
    """A bad hand is an entry like any other; a bad file raises `RecordError`."""
    return (read() for read in cut_hands(path))


def cut_hands(path: Path, on_progress: Callable[[int], None] | None = None) -> Iterator[Unread]:
    lines, above, size = read_lines(path, on_progress), [], 0
    for line in lines:
        above.append(line)
        size += len(line) + 1
        for history_format in FORMATS:
            if history_format.recognises(line):
                yield from history_format.cut(chain(above, lines))
                return
        if size > LARGEST_HAND:
            raise RecordError(
                tr("no hand begins in its first {most} characters", most=LARGEST_HAND)
            )
    if any(map(str.strip, above)):
        not_found = listed([tr(history_format.not_found) for history_format in FORMATS])
        raise RecordError(tr("it holds {no_hand}", no_hand=not_found))
    raise RecordError(tr("the file is empty"))
