"""Text as people's programs really save it."""

import codecs
from pathlib import Path

from holdem_desktop.game.record import RecordError

LARGEST_FILE = 256 * 2**20


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else (error.strerror or str(error)).lower()
        raise RecordError(f"cannot read the file: {cause}") from None
    if len(data) > LARGEST_FILE:
        raise RecordError(f"the file is larger than {LARGEST_FILE >> 20} MB")
    return decode(data)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ends."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise RecordError("this is not a text file")
    # Files that were joined together have a byte-order mark at each seam.
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a byte-order mark, UTF-16 shows in the zero half of each Latin letter.
    for encoding, halves in (("utf-16-le", data[1:64:2]), ("utf-16-be", data[0:64:2])):
        if halves.count(0) * 2 > len(halves):
            return encoding
    return "utf-8"
