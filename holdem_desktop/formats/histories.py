"""A hand history in either format, told apart by what it holds and read in flat memory."""

from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from holdem_desktop.formats.lines import LARGEST_HAND, Entry, Unread, read_lines
from holdem_desktop.formats.phh.reader import HAND_FIELD, cut_phh
from holdem_desktop.formats.pokerstars.reader import cut_pokerstars, is_pokerstars
from holdem_desktop.game.record import RecordError


def read_hands(path: Path) -> Iterator[Entry]:
    """A bad hand is an entry like any other; a bad file raises `RecordError`."""
    return (read() for read in cut_hands(path))


def cut_hands(path: Path, on_progress: Callable[[int], None] | None = None) -> Iterator[Unread]:
    lines, above, size = read_lines(path, on_progress), [], 0
    for line in lines:
        above.append(line)
        size += len(line) + 1
        if is_pokerstars(line):
            yield from cut_pokerstars(chain(above, lines))
            return
        if HAND_FIELD.match(line):
            yield from cut_phh(chain(above, lines))
            return
        if size > LARGEST_HAND:
            raise RecordError(f"no hand begins in its first {LARGEST_HAND:,} characters")
    if any(map(str.strip, above)):
        raise RecordError("it holds no PHH hand and no PokerStars hand in English")
    raise RecordError("the file is empty")
