"""A Windows Python under wine, for building and trying the Windows program on Linux."""

import hashlib
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import metadata
from pathlib import Path
from typing import Any

from product import BUILD, NAME
from steps import Failure, Word, emptied, provide, require, require_linux, run, say, virtual_screen

WORK = BUILD / "wine"
PYTHON = WORK / "python"
EXE = PYTHON / "python.exe"
_COMPILER = "x86_64-w64-mingw32-gcc"
_LACKING = ("icuuc.dll", "mscms.dll")
"""Windows 10 has these whole. Qt imports from them, and the game does without."""
_RANDOM = """
int SystemFunction036(void *, unsigned);
__declspec(dllexport) int ProcessPrng(void *to, unsigned size) {return SystemFunction036(to, size);}
"""
"""bcryptprimitives.dll, which pydantic calls, in terms of an older function that wine has."""


def spelt(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """A prefix of its own. What old wine lacks is put there, and never in the bundle."""

    def __init__(self, prefix: Path, user: str, screen: dict[str, str]) -> None:
        self.prefix, self.home = prefix, prefix / "drive_c" / "users" / user
        self.environment = {
            "DISPLAY": screen["DISPLAY"],
            "LC_ALL": "C.UTF-8",
            "USER": user,
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # Qt warns that wine cannot scale a title bar, and a warning fails the self-test.
            "WINEQT_QPA_PLATFORM": "windows:dpiawareness=1",
            # Nothing is to be downloaded, or added to the real desktop's menu.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase,mscms,icuuc=n,b",
        }

    def run(self, *command: Word, **how: Any) -> str:
        """Only the build sees Python's libraries, so that the bundle is tried without them."""
        libraries = {"WINEPATH": spelt(PYTHON / "Library" / "bin")} if command[0] == EXE else {}
        return run("wine", *command, env=self.environment | libraries, **how)

    def stop(self) -> None:
        """Every program of this prefix, and of no other."""
        with suppress(Failure):
            run("wineserver", "--kill", env=self.environment)
        run("wineserver", "--wait", env=self.environment)


@contextmanager
def fresh_wine(user: str) -> Iterator[Wine]:
    require_linux("wine")
    provide({"wine": "wine", _COMPILER: "gcc-mingw-w64-x86-64-win32", "objdump": "binutils"})
    _provide_python()
    say("making a wine prefix")
    with virtual_screen() as screen:
        wine = Wine(emptied(WORK / "prefix"), user, screen)
        try:
            wine.run("wineboot", "--init")
            wine.run("winecfg", "-v", "win10")
            # Or wine would overrule the `dpiawareness` above.
            scaling = ("/v", "DpiScalingVer", "/t", "REG_DWORD", "/d", "1", "/f")
            wine.run("reg", "add", r"HKCU\Control Panel\Desktop", *scaling)
            wine.stop()
            system = wine.prefix / "drive_c" / "windows" / "system32"
            shutil.copy(PYTHON / "ucrtbase.dll", system)  # Wine's lacks what NumPy calls.
            for library in _LACKING:
                _compile(_stand_in(library), system / library)
            _compile(_RANDOM, system / "bcryptprimitives.dll")
            yield wine
        finally:
            wine.stop()


def _provide_python() -> None:
    """With the versions of the packages that this checkout's own environment has."""
    needs = [need for need in metadata.requires(NAME) or () if ";" not in need]
    names = [re.split(r"[^\w.-]", need)[0] for need in needs] + ["pillow", "pyinstaller"]
    wanted = [f"{name}=={metadata.version(name)}" for name in names]
    # pip judges "only on Windows" by the system that it runs on.
    wanted += ["colorama", "pefile", "pywin32-ctypes"]
    stamp = PYTHON / hashlib.sha256(repr(wanted).encode()).hexdigest()
    packages = PYTHON / "Lib" / "site-packages"
    if not stamp.exists():
        require(shutil.which("micromamba"), "this needs micromamba, to fetch Python for Windows")
        say("fetching Python and the packages for Windows")
        shutil.rmtree(PYTHON, ignore_errors=True)
        place = ("--prefix", PYTHON, "--platform", "win-64")
        source = ("--override-channels", "--channel", "conda-forge", "python=3.11")
        run("micromamba", "create", "--yes", *place, *source, env={"CONDA_OVERRIDE_WIN": "10"})
        system = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:")
        pip = (sys.executable, "-m", "pip", "install", "--no-compile", "--upgrade")
        run(*pip, *system, "--target", packages, *wanted)
        stamp.touch()
    # The spec reads the project's licence from its record of installation.
    for old in packages.glob("holdem_desktop-*.dist-info"):
        shutil.rmtree(old)
    ours = metadata.distribution(NAME)
    record = next(file.parent for file in ours.files or () if file.name == "METADATA")
    shutil.copytree(str(ours.locate_file(record)), packages / record.name)


def _stand_in(library: str) -> str:
    """Exports each name that Qt imports from it, as a function that returns failure."""
    names: set[str] = set()
    qt = PYTHON / "Lib" / "site-packages" / "PySide6"
    for file in ("Qt6Core.dll", "Qt6Gui.dll", "plugins/platforms/qwindows.dll"):
        for table in run("objdump", "-p", qt / file).split("DLL Name: ")[1:]:
            if table.lower().startswith(library):
                names.update(re.findall(r"(?m)^\s+[0-9a-f]+\s.*\s(\w+)$", table.split("\n\n")[0]))
    return "".join(f"__declspec(dllexport) void *{name}() {{return 0;}}\n" for name in names)


def _compile(source: str, library: Path) -> None:
    file = WORK / f"{library.stem}.c"
    file.write_text(source)
    run(_COMPILER, "-shared", "-o", library, file)
