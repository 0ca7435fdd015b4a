"""Reads bytes as lines of text, whatever its encoding and line ends, within size limits."""

import io
import os
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path

from holdem_desktop.game.record import RecordError
from holdem_desktop.text.translation import Message, tr

LARGEST_FILE = 2 * 2**30
LONGEST_LINE = 250_000
LARGEST_HAND = 1_000_000
"""The file in bytes, the others in characters."""

_BLOCK = 2**16
_NARROW_ENCODINGS = ["ascii", "utf_8", "cp1252"]
_WIDE_ENCODINGS = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
# Not `str.isprintable`, which would drop the joiners and spaces that many scripts are spelt with.
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def hand_too_large(line: int) -> RecordError:
    text = Message("the hand at line {line} is longer than {most} characters")
    return RecordError(tr(text, line=str(line), most=LARGEST_HAND))


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedReader]:
    """What the system raises, on opening or on reading, becomes a `RecordError`."""
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > LARGEST_FILE:
                raise _file_too_large()
            yield file
    except OSError as error:
        folder = os.path.isdir(path)  # noqa: PTH112 (it never raises)
        cause = tr("it is a folder") if folder else (error.strerror or str(error)).lower()
        raise RecordError(tr("cannot read the file: {cause}", cause=cause)) from None


def decode(data: bytes) -> str:
    return "\n".join(read_lines(io.BufferedReader(io.BytesIO(data))))


def read_lines(
    file: io.BufferedReader, on_block: Callable[[], None] = lambda: None
) -> Iterator[str]:
    """Without their ends. `on_block` is called each time that more of the file has been read."""
    number = size = 0
    for block in _blocks(file):
        if (size := size + len(block)) > LARGEST_FILE:  # A pipe has no size to ask for beforehand.
            raise _file_too_large()
        on_block()
        # Files that were joined together have a byte-order mark at each seam.
        for line in block.replace("\ufeff", "").removesuffix("\n").split("\n"):
            number += 1
            if "\0" in line:
                raise RecordError(tr("this is not a text file (see line {line})", line=str(number)))
            if len(line) > LONGEST_LINE:
                text = Message("line {line} is longer than {most} characters")
                raise RecordError(tr(text, line=str(number), most=LONGEST_LINE))
            yield line.removesuffix("\x1a")


def _blocks(file: io.BufferedReader) -> Iterator[str]:
    """Blocks of whole lines. Latin-1 only carries the bytes while the line ends are found."""
    start = file.peek(256)[:256]
    may_be_wide = start.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) or start.count(0) > len(start) / 4
    wide = may_be_wide and _encoding(start[: len(start) // 4 * 4], _WIDE_ENCODINGS)
    with io.TextIOWrapper(file, wide or "latin-1", "replace") as text:
        while block := text.read(_BLOCK) + text.readline(4 * LONGEST_LINE):
            # The last line is decoded by itself, since a file may be cut off inside a character.
            yield block if wide else "".join(map(_decoded, block.rpartition("\n")))


def _decoded(block: str) -> str:
    if block.isascii() or "\0" in block:
        return block
    data = block.encode("latin-1")
    encoding = _encoding(data, _NARROW_ENCODINGS)
    if encoding is None or (encoding != "utf_8" and any(map(_is_utf_8, data.split(b"\n")))):
        raise RecordError(
            tr("it mixes encodings, or has one that we do not read: save it as UTF-8")
        )
    return data.decode(encoding)


def _encoding(data: bytes, encodings: list[str]) -> str | None:
    from charset_normalizer import from_bytes  # Slow to load, and most files are ASCII.

    # Players' names look like noise to the library, so nothing is ruled out for its looks.
    matches = from_bytes(data, threshold=inf, cp_isolation=encodings, preemptive_behaviour=False)
    best_first = [match.encoding for match in matches]
    return "utf_8" if "utf_8" in best_first else next(iter(best_first), None)


def _is_utf_8(line: bytes) -> bool:
    return not line.isascii() and line.decode(errors="ignore").encode() == line


def printable(text: str) -> str:
    """Other people's text, without what would break its line or be obeyed by a terminal."""
    return _CONTROLS.sub(" ", text)


def _file_too_large() -> RecordError:
    return RecordError(tr("the file is larger than {size} GB: split it", size=LARGEST_FILE >> 30))
