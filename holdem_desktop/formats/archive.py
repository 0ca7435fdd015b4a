"""The files in a zip file, read without unpacking them."""

import io
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import cast
from zipfile import BadZipFile, ZipFile, ZipInfo

from holdem_desktop.formats.lines import LARGEST_FILE
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.translation import Message, tr

_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, UnicodeError)
_ENCRYPTED = 1


@contextmanager
def opened_archive(file: io.BufferedReader) -> Iterator[ZipFile]:
    with _reporting_damage(), ZipFile(file) as archive:
        yield archive


def members(archive: ZipFile) -> list[ZipInfo]:
    """Without folders and hidden files. `zipfile` never unpacks more than a member declares."""
    if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
        text = Message("the zip file unpacks to more than {size} GB: split it")
        raise RecordError(tr(text, size=LARGEST_FILE >> 30))
    listed = [
        each for each in archive.infolist() if not (each.filename.endswith("/") or _is_hidden(each))
    ]
    if not listed:
        raise RecordError(tr("the zip file holds no files"))
    return listed


@contextmanager
def opened_member(archive: ZipFile, member: ZipInfo) -> Iterator[io.BufferedReader]:
    if member.flag_bits & _ENCRYPTED:
        raise RecordError(tr("it needs a password: unpack it first"))
    with _reporting_damage(), archive.open(member) as packed:
        yield io.BufferedReader(cast(io.RawIOBase, packed))


def _is_hidden(member: ZipInfo) -> bool:
    parts = PurePosixPath(member.filename).parts
    return any(part == "__MACOSX" or (part.startswith(".") and part != "..") for part in parts)


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = str(error) or type(error).__name__
        raise RecordError(tr("the zip file cannot be unpacked: {cause}", cause=cause)) from None
