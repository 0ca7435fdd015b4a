"""The oldest system that a build runs on, read from its binaries."""

import re
import struct
from collections.abc import Iterable, Iterator
from pathlib import Path

from steps import run

Version = tuple[int, ...]

_FAT, _MACH_O = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"
_VERSION_AT = {0x24: 8, 0x32: 12}
"""In the load commands LC_VERSION_MIN_MACOSX and LC_BUILD_VERSION."""
_QT_BINDING = re.compile(r"(Qt\w+|Shiboken|libpyside6\w*|libshiboken6)\.abi3\.")
"""Every PySide6 marks these with a far newer macOS than the Qt that it wraps: 26 in 6.12."""


def spelt(version: Version) -> str:
    return ".".join(map(str, version))


def glibc_floor(files: Iterable[Path]) -> Version:
    headers = run("objdump", "-p", *(file for file in files if _magic(file) == b"\x7fELF"))
    found = re.findall(r"\bGLIBC_(\d+)\.(\d+)", headers)
    found += [(2, 36)] * ("GLIBC_ABI_DT_RELR" in headers)
    return max((int(major), int(minor)) for major, minor in found)


def macos_floor(files: Iterable[Path]) -> Version:
    """A wheel's name does not give it: Qt 6.12.1's says 14.0, and its libraries 14.4."""
    files = (file for file in files if not _QT_BINDING.match(file.name))
    images = (file.read_bytes() for file in files if _magic(file) in (_FAT, _MACH_O))
    return max(version for image in images for version in _least_systems(image))


def _magic(file: Path) -> bytes:
    if not file.is_file():
        return b""
    with file.open("rb") as opened:
        return opened.read(4)


def _least_systems(image: bytes, start: int = 0) -> Iterator[Version]:
    """One for each kind of processor that the file holds code for."""
    if image.startswith(_FAT, start):
        for number in range(struct.unpack_from(">I", image, 4)[0]):
            yield from _least_systems(image, struct.unpack_from(">I", image, 16 + 20 * number)[0])
    elif image.startswith(_MACH_O, start):
        place = start + 32
        for _ in range(struct.unpack_from("<I", image, start + 16)[0]):
            command, size = struct.unpack_from("<II", image, place)
            if command in _VERSION_AT:
                packed = struct.unpack_from("<I", image, place + _VERSION_AT[command])[0]
                yield packed >> 16, packed >> 8 & 0xFF
            place += size
