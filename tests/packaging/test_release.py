import platform
import plistlib
import shutil
import sqlite3
import struct
import sys
from pathlib import Path

import floors
import product
import pytest
import release
import stamps
from steps import Failure


def mach_o(major, minor, *, old_style=False):
    version = major << 16 | minor << 8
    other = struct.pack("<II16x", 0x1B, 24)
    command = (0x24, 16, version, 26 << 16) if old_style else (0x32, 24, 1, version, 26 << 16, 0)
    return struct.pack(f"<I12xI12x24s{len(command)}I", 0xFEEDFACF, 2, other, *command)


def universal(*images):
    places = [struct.pack(">8xII4x", 512 * (n + 1), len(each)) for n, each in enumerate(images)]
    header = struct.pack(">II", 0xCAFEBABE, len(images)) + b"".join(places)
    return b"".join(part.ljust(512, b"\0") for part in (header, *images))


def app_of(folder, *binaries):
    (folder / "Contents").mkdir()
    for number, image in enumerate(binaries):
        (folder / "Contents" / str(number)).write_bytes(image)
    info = stamps.macos_info(floors.macos_floor(folder.rglob("*")))
    (folder / "Contents" / "Info.plist").write_bytes(plistlib.dumps(info))
    return info


def test_the_app_asks_for_the_newest_macos_that_its_libraries_need(tmp_path):
    (tmp_path / "QtGui.abi3.so").write_bytes(mach_o(26, 0))
    both = universal(mach_o(10, 15, old_style=True), mach_o(14, 4))
    info = app_of(tmp_path, mach_o(11, 0), both, b"no program")
    assert info["LSMinimumSystemVersion"] == "14.4"
    assert {"phh", "txt", "toml"} <= set(info["CFBundleDocumentTypes"][0]["CFBundleTypeExtensions"])
    release.check_macos(tmp_path)


def test_a_release_that_needs_a_newer_macos_than_is_promised_is_refused(tmp_path):
    app_of(tmp_path, mach_o(14, 10, old_style=True))
    with pytest.raises(Failure, match=r"needs macOS 14\.10, and 14\.4 is promised"):
        release.check_macos(tmp_path)


def test_glibc_versions_are_compared_as_numbers(monkeypatch, tmp_path):
    monkeypatch.setattr(floors, "run", lambda *_: "GLIBC_2.9\nGLIBC_2.38\nGLIBCXX_3.4.29")
    with pytest.raises(Failure, match=r"needs glibc 2\.38, and 2\.36 is promised"):
        release.check_linux(tmp_path)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("objdump"), reason="no objdump")
def test_the_glibc_floor_is_read_from_real_programs():
    floor = floors.glibc_floor([Path(shutil.which("objdump")), Path(__file__)])
    assert (2, 2) <= floor <= tuple(map(int, platform.libc_ver()[1].split(".")))


def test_a_release_needs_a_sqlite_without_the_wal_reset_bug(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 51, 3))
    release.check_sqlite()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 45, 1))
    with pytest.raises(Failure, match=r"needs 3\.51\.3"):
        release.check_sqlite()


def test_the_guide_promises_the_systems_that_a_release_is_checked_for():
    guide = (product.ROOT / "docs" / "install.md").read_text("utf-8")
    assert f"| glibc {floors.spelt(release.OLDEST_GLIBC)}," in guide
    assert f"| macOS {floors.spelt(release.OLDEST_MACOS)} |" in guide
