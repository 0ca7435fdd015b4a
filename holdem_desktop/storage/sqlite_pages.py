"""The pages of an SQLite file with its write-ahead log applied, read without SQLite.

The layout is that of https://sqlite.org/fileformat2.html. On POSIX, closing a file drops all of a
process's locks on it, so only a process with no connection to the file may use this.
"""

import errno
import io
import struct
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

MAGIC = b"SQLite format 3\0"  # not translated
HEADER_SIZE = 100
_USUAL_PAGE_SIZE = 4096
_PAGE_SIZES = {1 << power for power in range(9, 16)}
_LOG_HEADER, _FRAME_HEADER = struct.Struct(">4I8s2I"), struct.Struct(">2I8s2I")
_BYTE_ORDERS = {0x377F0682: "<", 0x377F0683: ">"}


class PageFile:
    """Pages count from 1. One that is missing or cannot be read comes as zeros."""

    def __init__(self, path: Path) -> None:
        with ExitStack() as files:
            self._file = files.enter_context(_opened(path))
            self._log = files.enter_context(_opened(Path(f"{path}-wal")))
            header = _read(self._file, 0, HEADER_SIZE)
            size = int.from_bytes(header[16:18])
            sound = header.startswith(MAGIC) and size in _PAGE_SIZES
            self.page_size = size if sound else _USUAL_PAGE_SIZE
            self.count = -(-self._file.seek(0, io.SEEK_END) // self.page_size)
            self._logged: dict[int, int] = {}
            self._read_log()
            self.close = files.pop_all().close

    def page(self, number: int) -> bytes:
        if number in self._logged:
            return _read(self._log, self._logged[number], self.page_size)
        if 0 < number <= self.count:
            return _read(self._file, (number - 1) * self.page_size, self.page_size)
        return bytes(self.page_size)

    def header_field(self, offset: int) -> int:
        """Zero if the header is lost."""
        header = self.page(1)
        return int.from_bytes(header[offset : offset + 4]) if header.startswith(MAGIC) else 0

    def image(self) -> bytearray:
        """The whole database, marked as one without a log, for `Connection.deserialize`."""
        image = bytearray()
        for number in range(1, self.count + 1):
            image += self.page(number)
        if image.startswith(MAGIC):
            image[18:20] = b"\1\1"
        return image

    def _read_log(self) -> None:
        """As in SQLite, the log ends at the last commit before a frame that is wrong."""
        header = _read(self._log, 0, _LOG_HEADER.size)
        magic, _, page_size, _, salt, *sums = _LOG_HEADER.unpack(header)
        order = _BYTE_ORDERS.get(magic)
        if not order or page_size != self.page_size or _summed(header[:24], order, [0, 0]) != sums:
            return
        pending, step = {}, _FRAME_HEADER.size + page_size
        for offset in range(_LOG_HEADER.size, self._log.seek(0, io.SEEK_END) - step + 1, step):
            frame = _read(self._log, offset, step)
            number, count, frame_salt, *expected = _FRAME_HEADER.unpack_from(frame)
            sums = _summed(frame[:8] + frame[_FRAME_HEADER.size :], order, sums)
            if (frame_salt, expected) != (salt, sums):
                return
            pending[number] = offset + _FRAME_HEADER.size
            if count:
                self._logged |= pending
                self.count, pending = count, {}


def _opened(path: Path) -> BinaryIO:
    try:
        return path.open("rb", buffering=0)
    except FileNotFoundError:
        return io.BytesIO()


def _read(file: BinaryIO, offset: int, size: int) -> bytes:
    file.seek(offset)
    try:
        return file.read(size).ljust(size, b"\0")
    except OSError as error:
        if error.errno != errno.EIO:  # A bad sector.
            raise
        return bytes(size)


def _summed(data: bytes, order: str, sums: list[int]) -> list[int]:
    first, second = sums
    for one, other in struct.iter_unpack(f"{order}2I", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return [first, second]
