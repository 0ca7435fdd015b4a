"""What a build must be to be published, beyond passing its self-test."""

import plistlib
import sqlite3
from pathlib import Path

from floors import Version, glibc_floor, spelt
from steps import require

OLDEST_GLIBC = (2, 36)
OLDEST_MACOS = (14, 4)
"""As docs/install.md promises."""
_SOUND_SQLITE = (3, 51, 3)
"""Before it, a checkpoint could lose what another connection was writing."""


def check_sqlite() -> None:
    require(
        sqlite3.sqlite_version_info >= _SOUND_SQLITE,
        f"this Python has SQLite {sqlite3.sqlite_version}, "
        f"and a release needs {spelt(_SOUND_SQLITE)} or newer",
    )


def check_linux(folder: Path) -> None:
    _check_floor("glibc", glibc_floor(folder.rglob("*")), OLDEST_GLIBC)


def check_macos(app: Path) -> None:
    info = plistlib.loads((app / "Contents" / "Info.plist").read_bytes())
    _check_floor("macOS", tuple(map(int, info["LSMinimumSystemVersion"].split("."))), OLDEST_MACOS)


def _check_floor(system: str, needed: Version, promised: Version) -> None:
    require(
        needed <= promised,
        f"this build needs {system} {spelt(needed)}, and {spelt(promised)} is promised",
    )
