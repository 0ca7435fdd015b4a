"""A hand history in either format, told apart by what it holds and read in flat memory."""

from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from holdem_desktop.formats.phh import HAND_FIELD, read_phh_lines
from holdem_desktop.formats.pokerstars import is_pokerstars, read_pokerstars
from holdem_desktop.formats.text import LARGEST_HAND, Entry, read_lines
from holdem_desktop.game.record import RecordError


def read_hands(path: Path, on_progress: Callable[[int], None] | None = None) -> Iterator[Entry]:
    """A bad hand is an entry like any other; a bad file raises `RecordError`."""
    lines, above, size = read_lines(path, on_progress), [], 0
    for line in lines:
        above.append(line)
        size += len(line) + 1
        if is_pokerstars(line):
            yield from read_pokerstars(chain(above, lines))
            return
        if HAND_FIELD.match(line):
            yield from read_phh_lines(chain(above, lines))
            return
        if size > LARGEST_HAND:
            raise RecordError(f"no hand begins in its first {LARGEST_HAND:,} characters")
    if any(map(str.strip, above)):
        raise RecordError("it holds no PHH hand and no PokerStars hand in English")
    raise RecordError("the file is empty")
