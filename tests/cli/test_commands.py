import os
import subprocess
import sys

import pytest

from holdem_desktop import __version__, system_libraries
from holdem_desktop.system_libraries import SystemLibrary

on_linux = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="about Linux")


def desktop(*arguments, **environment):
    command = [sys.executable, "-m", "holdem_desktop", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_the_documented_equity_line(holdem):
    assert holdem("equity", "AhAs", "--json", "KdKc").out == (
        '{"equity": [0.812555, 0.187445], "exact": true, "trials": 1712304}\n'
    )


def test_trials_force_sampling(holdem):
    arguments = ("equity", "QQ+,AKs", "random", "--board", "10d 9♠ 2C", "--trials", 999, "--json")
    (line,) = holdem(*arguments, "--seed", 1).lines
    assert (line["exact"], line["trials"], sum(line["equity"])) == (False, 999, pytest.approx(1))
    assert holdem(*arguments, "--seed", 1).lines == [line]


def test_equity_for_people(holdem):
    assert holdem("equity", "AhAs", "KdKc").out.split()[:4] == ["AhAs", "81.26%", "KdKc", "18.74%"]


@pytest.mark.parametrize(
    "arguments",
    [
        "equity AsKs",
        "equity AsKs AsQs",
        "equity AsKs XX",
        "equity AA KK --board 2c",
        "equity AA KK --trials 0",
        "equity AA KK --trials many",
        "equity",
        "replay",
        "juggle",
        "replay --nonsense",
    ],
)
def test_bad_input_gets_one_line(holdem, arguments):
    result = holdem(*arguments.split())
    assert result.code
    assert (result.out, result.err.count("\n")) == ("", 1)


def test_the_version(holdem):
    assert holdem("--version").out == f"holdem {__version__}\n"
    assert desktop("--version").stdout == f"holdem-desktop {__version__}\n"


def test_the_self_test_passes_in_another_language_and_saves_what_it_saw(tmp_path):
    """`.ci/run` runs it in English, from the wheel and from the frozen program."""
    folder = tmp_path / "new folder"
    result = desktop("--self-test", "--language", "de", "--screenshots", folder)
    assert (result.returncode, result.stderr) == (0, "")
    assert len(list(folder.glob("*.png"))) == result.stdout.count("ok  ") > 10


def test_the_self_test_fails_if_the_worker_does():
    broken = (
        "from holdem_desktop import __main__; from holdem_desktop.tasks import priorities;"
        "vars(priorities.OPPONENT.lane)['tries'] = 0; __main__.main()"
    )
    result = subprocess.run(
        [sys.executable, "-c", broken, "--self-test"], capture_output=True, text=True
    )
    assert result.returncode == 1
    assert "process keeps stopping" in result.stderr


def test_a_profile_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    result = desktop("--profile", tmp_path / "file")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "it is a file" in result.stderr


def test_a_file_that_is_not_there_gets_one_line(tmp_path):
    result = desktop("--profile", tmp_path, tmp_path / "absent.phh")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "no file or folder" in result.stderr


@on_linux
@pytest.mark.parametrize(
    ("platform", "cause"), [("", "no display"), ("nonsense", "cannot open a window")]
)
def test_no_way_to_draw_gets_one_line(tmp_path, platform, cause):
    result = desktop(
        "--profile", tmp_path, QT_QPA_PLATFORM=platform, DISPLAY="", WAYLAND_DISPLAY=""
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr


@on_linux
@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-icccm.so.4"])
def test_a_library_that_will_not_load_is_named(tmp_path, library):
    (tmp_path / library).write_text("not a library")
    result = desktop("--profile", tmp_path, QT_QPA_PLATFORM="xcb", LD_LIBRARY_PATH=str(tmp_path))
    assert result.returncode == 1
    assert library in result.stderr.splitlines()[0]
    assert "Install them" in result.stderr


def test_the_advice_is_the_command_that_installs_a_library(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    advice = system_libraries.advice([SystemLibrary("libabsent.so.9", "libabsent9", "")])
    assert advice.endswith("apt-get install -y --no-install-recommends libabsent9")
