import platform
import subprocess
import sys
from pathlib import Path

import pytest

from holdem_desktop.kernel import library


@pytest.mark.parametrize("contents", [None, b"no library"])
def test_a_missing_or_damaged_library_is_one_clear_error(contents, tmp_path, monkeypatch):
    if contents:
        for suffix in ("so", "dll", "dylib"):
            (tmp_path / f"kernel-baseline.{suffix}").write_bytes(contents)
    monkeypatch.setattr(library, "FOLDER", tmp_path)
    with pytest.raises(library.KernelError, match=r"missing or damaged: .*kernel-baseline"):
        library.load.__wrapped__()


def test_loading_needs_no_numpy():
    script = "import sys, holdem_desktop.kernel.library as k; k.load(); print(*sys.modules)"
    assert "numpy" not in subprocess.check_output([sys.executable, "-c", script], text=True).split()


@pytest.mark.skipif((sys.platform, platform.machine()) != ("linux", "x86_64"), reason="no cpuinfo")
def test_avx2_is_chosen_where_the_system_reports_it():
    flags = set(Path("/proc/cpuinfo").read_text().split())
    assert ("avx2" in library.variants()) == ({"avx2", "fma", "bmi2", "movbe", "abm"} <= flags)
