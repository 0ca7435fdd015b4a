import shutil
from pathlib import Path

import build_kernel
import contents
import notices
import pytest

from holdem_desktop.kernel import library


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A copy of the kernel's folder, where compiling only makes an empty file."""
    sources = shutil.copytree(build_kernel.SOURCES, tmp_path / "kernel")
    shutil.rmtree(sources / "lib")
    monkeypatch.setattr(build_kernel, "SOURCES", sources)
    monkeypatch.setattr(build_kernel, "IN_PLACE", sources / "lib")
    monkeypatch.setattr(build_kernel, "_STAMP", sources / "lib" / "stamp")
    monkeypatch.setattr(build_kernel, "_compile", lambda *given: Path(given[2], given[-1]).touch())
    return sources


@pytest.mark.parametrize("changed", ["ranking.c", "kernel.h", "new.c"])
def test_a_change_to_the_c_calls_for_a_new_build(checkout, changed):
    build_kernel.build_in_place()
    assert build_kernel.is_current()
    (checkout / changed).write_text("// Changed.")
    assert not build_kernel.is_current()


def test_a_lost_library_calls_for_a_new_build(checkout):
    build_kernel.build_in_place()
    next((checkout / "lib").glob("kernel-*")).unlink()
    assert not build_kernel.is_current()


def test_a_bundle_gets_each_build_where_the_loader_looks():
    entries = [
        (f"{folder}/{Path(file).name}", file, "BINARY")
        for file, folder in contents.kernel_libraries()
    ]
    places = {Path(entry[0]).with_suffix("") for entry in contents.trimmed(entries, lambda _: [])}
    folder = library.FOLDER.relative_to(library.FOLDER.parents[2])
    assert places >= {folder / f"kernel-{variant}" for variant in library.variants()}


def test_only_a_dll_brings_another_licence():
    assert notices._of_library(build_kernel.IN_PLACE / "kernel-avx2.so") is None
    assert "mingw-w64" in notices._of_library(build_kernel.IN_PLACE / "kernel-avx2.dll").text
