"""The NSIS installer and the portable .zip, made on Windows or under wine."""

import os
import shutil
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

import icons
import product
from freeze import Runner, check_contents, freeze, smoke_test
from installer_texts import nsis_languages
from product import BUILD, HERE, NAME, TOOLS, download
from stamps import FOUR_NUMBERS
from steps import Failure, Word, require, run, say

WORK = BUILD / "windows"
KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
_WINDOWED, _CONSOLE = 2, 3


def installer_file() -> Path:
    return download("windows-x64-setup.exe")


def installers(
    runner: Runner = run, python: Word = sys.executable, spelt: Callable[[Path], str] = str
) -> list[Path]:
    """`spelt` gives a path as the programs that `runner` runs would write it."""
    makensis = _makensis()
    folder = freeze(WORK, runner, python)
    check_contents(folder)
    # The worker is the game's own program run again, so it opens no console either.
    require(_subsystem(folder / f"{NAME}.exe") == _WINDOWED, "the game would open a console")
    require(_subsystem(folder / f"{TOOLS}.exe") == _CONSOLE, "the tools could not print")
    portable, installer = _portable(folder), _installer(folder, makensis)
    with tempfile.TemporaryDirectory() as scratch:
        say(f"trying {portable.name}")
        shutil.unpack_archive(portable, scratch)
        smoke_test(Path(scratch, NAME), runner, ".exe")
        if is_installed(runner):
            say(f"not trying {installer.name}: it would replace the copy that is installed")
        else:
            say(f"trying {installer.name}")
            home = Path(scratch, "a folder, Папка, 文件夹")
            # NSIS takes the rest of the line as the folder, and will not have it quoted.
            runner(installer, "/S", *f"/D={spelt(home)}".split(" "))
            smoke_test(home, runner, ".exe")
            uninstall(home, runner)
    return [installer, portable]


def is_installed(runner: Runner) -> bool:
    try:
        runner("reg", "query", KEY)
    except Failure:
        return False
    return True


def uninstall(home: Path, runner: Runner) -> None:
    runner(home / "uninstall.exe", "/S")
    deadline = time.monotonic() + 60  # It hands over to a copy of itself, and returns at once.
    while home.exists() and time.monotonic() < deadline:
        time.sleep(0.2)
    require(not home.exists(), f"the uninstaller left {home}")
    require(not is_installed(runner), "the uninstaller left its key in the registry")


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if found is None:
        raise Failure("this needs NSIS. Install it with:\n  winget install NSIS.NSIS")
    return found


def _subsystem(program: Path) -> int:
    image = program.read_bytes()
    header = int.from_bytes(image[0x3C:0x40], "little")
    return image[header + 0x5C]


def _portable(folder: Path) -> Path:
    file = download("windows-x64.zip")
    say(f"packing {file.name}")
    with zipfile.ZipFile(
        file, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False
    ) as archive:
        for each in sorted(folder.rglob("*")):
            archive.write(each, each.relative_to(folder.parent))
    return file


def _installer(folder: Path, makensis: str) -> Path:
    say(f"packing {installer_file().name}")
    shared = ("NAME", "TOOLS", "TITLE", "VERSION", "AUTHORS", "COPYRIGHT", "RUNTIME", "LICENCES")
    languages = WORK / "work" / "languages.nsh"
    languages.write_text(nsis_languages(), encoding="utf-8-sig")
    names = {name: getattr(product, name) for name in shared} | {
        # NSIS for Windows makes only 32-bit installers, which 64-bit wine alone cannot run.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
        "FOUR_NUMBERS": ".".join(map(str, FOUR_NUMBERS)),
        "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
        "ICON": icons.several_in_one(WORK / "work" / "installer.ico"),
        "LANGUAGES": languages,
        "FILES": folder / "*",
        "OUTPUT": installer_file(),
    }
    defined = (f"-D{name}={value}" for name, value in names.items())
    run(makensis, "-V2", "-WX", *defined, HERE / "templates" / "installer.nsi")
    return installer_file()
