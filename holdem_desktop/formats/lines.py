"""Text as people's programs really save it, a line at a time, and the limits on its size."""

import codecs
import io
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from holdem_desktop.game.record import HandRecord, RecordError

LARGEST_FILE = 2 * 2**30
LONGEST_LINE = 250_000
LARGEST_HAND = 1_000_000
"""The file in bytes, the others in characters."""

_NOT_UTF_8 = re.compile("[\udc80-\udcff]")
# Not `str.isprintable`, which would drop the joiners and spaces that many scripts are spelt with.
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Entry:
    """One hand of a file, read or not."""

    name: str
    line: int
    record: HandRecord | RecordError


Unread = Callable[[], Entry]
"""One hand's text, cut out of its file. It pickles, so another process can do the reading."""


def hand_too_large(line: int) -> RecordError:
    return RecordError(f"the hand at line {line} is longer than {LARGEST_HAND:,} characters")


def read_lines(path: Path, on_progress: Callable[[int], None] | None = None) -> Iterator[str]:
    """Without their ends. `on_progress` is told, now and then, how many bytes have been read."""
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > LARGEST_FILE:
                raise _file_too_large()
            yield from _lines(file, on_progress if file.seekable() else None)
    except OSError as error:
        cause = "it is a folder" if os.path.isdir(path) else error.strerror or str(error)  # noqa: PTH112
        raise RecordError(f"cannot read the file: {cause.lower()}") from None


def decode(data: bytes) -> str:
    return "\n".join(_lines(io.BufferedReader(io.BytesIO(data)), None))


def _lines(file: io.BufferedReader, on_progress: Callable[[int], None] | None) -> Iterator[str]:
    """UTF-8, UTF-16 or Windows-1252, with any line ends."""
    encoding = _encoding(file.peek(64))
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    number = size = 0
    with io.TextIOWrapper(file, encoding, errors) as text:
        while line := text.readline(LONGEST_LINE + 1):
            number, size, line = number + 1, size + len(line), line.removesuffix("\n")
            if "\0" in line:
                raise RecordError(f"this is not a text file (see line {number})")
            if len(line) > LONGEST_LINE:
                raise RecordError(f"line {number} is longer than {LONGEST_LINE:,} characters")
            if size > LARGEST_FILE:  # A pipe has no size to ask for beforehand.
                raise _file_too_large()
            if on_progress and not number % 1024:
                on_progress(file.tell())
            if not line.isascii():
                # Files that were joined together have a byte-order mark at each seam, and may
                # differ in their encoding.
                line = line.replace("\ufeff", "")
                if _NOT_UTF_8.search(line):
                    line = line.encode("utf-8", errors).decode("cp1252", "replace")
            yield line.removesuffix("\x1a")


def printable(text: str) -> str:
    """Other people's text, without what would break its line or be obeyed by a terminal."""
    return _CONTROLS.sub(" ", text)


def _file_too_large() -> RecordError:
    return RecordError(f"the file is larger than {LARGEST_FILE >> 30} GB: split it")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a byte-order mark, UTF-16 shows in the zero half of each Latin letter.
    for encoding, halves in (("utf-16-le", data[1:64:2]), ("utf-16-be", data[0:64:2])):
        if halves.count(0) * 2 > len(halves):
            return encoding
    return "utf-8"
