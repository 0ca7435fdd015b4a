"""Making the standalone folder with build.spec, and trying a copy of it."""

import json
import re
import sys
from collections.abc import Callable
from pathlib import Path

from contents import font, is_for_translators
from product import LICENCES, NAME, ROOT, RUNTIME, TOOLS, VERSION
from steps import Word, emptied, require, run, say

from holdem_desktop.fonts import UPRIGHT

Runner = Callable[..., str]


def freeze(into: Path, runner: Runner = run, python: Word = sys.executable) -> Path:
    say("freezing the program")
    # Relative paths mean the same under wine.
    place = emptied(into).relative_to(ROOT)
    options = ("--noconfirm", "--distpath", place, "--workpath", place / "work")
    runner(python, "-m", "PyInstaller", *options, "build.spec", cwd=ROOT)
    return into / NAME


def smoke_test(folder: Path, runner: Runner = run, ending: str = "") -> None:
    """Both programs, run in their own folder so that they cannot lean on the checkout."""

    def ask(program: str, *arguments: str) -> str:
        return runner(folder / f"{program}{ending}", *arguments, cwd=folder, minutes=3)

    require(f"{NAME} {VERSION}" in ask(NAME, "--version"), "the game is of another version")
    said = ask(NAME, "--self-test")
    require("Traceback" not in said, f"{said}\nthe game or its worker failed")
    passed = re.search(r"The self-test passed in \S+ s", said)
    require(passed, "the self-test did not say that it passed")
    equity = json.loads(ask(TOOLS, "equity", "AhAs", "KdKc", "--json"))["equity"]
    require(equity == [0.812555, 0.187445], f"aces against kings came to {equity}")
    require("equity" in ask(TOOLS, "--help"), "the tools give no help")
    say(f"{passed and passed[0]}, and the tools work")


def check_contents(folder: Path) -> None:
    package = folder / RUNTIME / "holdem_desktop"
    require(not (package / "training").exists(), "the training code is in the bundle")
    for file in (ROOT / "resources").rglob("*"):
        name = file.relative_to(ROOT / "resources")
        needed = file.is_file() and not is_for_translators(file)
        require(not needed or (package / "_resources" / name).exists(), f"{name} is missing")
    require(list(folder.rglob("qtbase_de.qm")), "Qt's own translations are missing")
    licences = (folder / LICENCES).read_text("utf-8")
    require("GNU LESSER" in licences, "Qt's licence is missing")
    require("\npyqtgraph " in licences, "pyqtgraph's licence is missing")
    require((folder / RUNTIME / font()[1] / UPRIGHT).exists(), "the font is missing")
    require("SIL OPEN FONT LICENSE" in licences, "the font's licence is missing")
